package interp

// Reset returns the node to Idle, and halts it first if it is running. Only its parent's Behavior may call it.
func (n *Node) Reset() {
	if n.status == Running || n.flags&resets != 0 {
		n.resetWithCare()
	}
	n.status = Idle
}

// ResetChildren resets each child, first to last.
func (n *Node) ResetChildren() { n.ResetChildrenBut(-1) }

// ResetChildrenBut resets each child but the one at a position.
func (n *Node) ResetChildrenBut(position int) {
	for i := range n.children {
		if i != position {
			n.children[i].Reset()
		}
	}
}

// resetWithCare always completes. An error in a hook is kept, and raised once the outermost halt is over.
func (n *Node) resetWithCare() {
	if n.status == Idle {
		return
	}
	run := n.run
	run.halting++
	if n.status == Running {
		n.ResetChildren()
		n.haltAlone()
	}
	n.status = Idle
	n.guard((*Node).callReset)
	run.endHalt()
}

func (in *Interpreter) endHalt() {
	if in.halting--; in.halting == 0 {
		in.raiseHookError()
	}
}

// haltAlone halts a running node whose children have been dealt with.
func (n *Node) haltAlone() {
	if n.flags&suspended == 0 || !n.def.typ.Outside {
		n.guard((*Node).callHalt)
	}
	n.guard(func(n *Node) { n.runCondition(onHalted) })
	if n.behavior == nil {
		n.place = 0
	}
	n.status = Idle
	n.flags &^= carried | adopted | suspended | resuming
	if n.mark.Answer() != Errored {
		n.mark = n.mark&recentMarks | answerMarks[Halted]
	}
}

func (n *Node) callHalt() {
	if halter, ok := n.behavior.(Halter); ok {
		halter.Halt(n)
	}
}

func (n *Node) callReset() {
	if n.flags&resets != 0 {
		n.behavior.(Resetter).Reset(n)
	}
}

// guard calls a hook, and keeps its error for later. A hook may tick children, and an error must stop those too.
func (n *Node) guard(hook func(*Node)) {
	run := n.run
	defer func() {
		if cause := recover(); cause != nil {
			if err := run.explain(cause); run.hookError == nil {
				run.hookError = err
			}
			if culprit := run.current; culprit != n.index {
				run.markBusy(culprit, n.index)
				n.ResetChildren()
			}
		}
	}()
	run.current = n.index
	hook(n)
}
