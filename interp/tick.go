package interp

// VisitBudget is the most node visits that one tick may make. A visit to a node counts its children too.
const VisitBudget = 10_000_000

// Tick ticks the node and returns its answer. Only its parent's Behavior may call it.
func (n *Node) Tick() Status { return n.tick(n.flags) }

// tick is the hot path. Whatever is unusual about a node shows in its flags, and is left to tickWithCare.
func (n *Node) tick(care flags) Status {
	if care != 0 {
		return n.tickWithCare()
	}
	run, children := n.run, n.children
	if run.visits += 1 + len(children); run.visits > VisitBudget {
		n.Raise(errBudget)
	}
	var answer Status
	switch n.builtin {
	case behaviorLeaf, behaviorParent:
		run.current = n.index
		answer = n.behavior.Tick(n)
	case Inverter:
		answer = inverted[children[0].Tick()&7]
	default:
		// A sequence goes on after a success, and a fallback after a failure.
		goOn, reactive := Success+Status(n.builtin-Sequence)&1, n.builtin >= ReactiveSequence
		first := int(n.place)
		if reactive {
			first = 0
		}
		answer, n.place = Skipped, 0
		for i := first; i < len(children); i++ {
			child := &children[i]
			var got Status
			if flags(child.builtin)|child.flags == 0 { // A plain leaf, for which this saves a call.
				run.current = child.index
				got = child.behavior.Tick(child)
				child.record(got)
			} else {
				got = child.Tick()
			}
			if got == Skipped {
				continue
			}
			if answer = got; got == goOn {
				continue
			}
			if got == Running {
				n.place = int32(i)
				if reactive {
					n.ResetChildrenBut(i)
				}
			}
			break
		}
		if answer == Skipped && !n.AllSkipped(first) {
			answer = goOn
		}
	}
	if answer != Running {
		for i := range children {
			children[i].Reset()
		}
	}
	n.record(answer)
	return answer
}

var inverted = [8]Status{Running: Running, Success: Failure, Failure: Success, Skipped: Skipped}

// record keeps a node's answer as its status, which for Skipped is Idle.
func (n *Node) record(answer Status) {
	if answer == Running && n.status != Running {
		n.started = n.run.now
	}
	n.status = answer & 3
	n.mark = n.mark&recentMarks | answerMarks[answer&7]
}
