package interp

import "time"

// Suspend stops the outside actions of a branch, and its timers, while its controls and counters keep their place.
// The branch goes on when it is next ticked. Only its parent's Behavior may call Suspend.
func (n *Node) Suspend() {
	if n.status == Idle || n.flags&suspended != 0 {
		return
	}
	run := n.run
	run.halting++
	for i := range n.children {
		n.children[i].Suspend()
	}
	if n.status == Running && n.def.typ.Outside {
		n.guard((*Node).callHalt)
	}
	n.flags |= suspended
	n.shift(-run.now)
	run.endHalt()
}

func (n *Node) resume() {
	if n.flags&suspended == 0 {
		return
	}
	n.flags &^= suspended
	n.shift(n.run.now)
	if n.def.typ.Outside && n.status == Running {
		n.status = Idle
		n.callReset()
	}
}

func (n *Node) shift(by time.Duration) {
	n.started += by
	if shifter, ok := n.behavior.(Shifter); ok {
		shifter.Shift(by)
	}
}
