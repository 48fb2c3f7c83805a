package interp

import "github.com/graft/graft/graph"

// conditions holds a node's conditions in the order of graph.Conditions.
type conditions [len(graph.Conditions)]boundScript

const (
	failureIf = iota
	successIf
	skipIf
	while
	onSuccess
	onFailure
	onHalted
	post
)

// tickWithCare ticks a node that has flags.
func (n *Node) tickWithCare() Status {
	n.flags &^= carried
	if n.flags&suspended != 0 && n.status == Running {
		n.flags |= resuming
	}
	answer := n.answerInPlace()
	switch {
	case answer == Idle:
		n.resume()
		answer = n.tick(0)
	case n.flags&adopted != 0:
		n.place = 0
		n.ResetChildren()
		n.record(answer)
	default:
		n.Reset()
		n.record(answer)
	}
	n.flags &^= adopted | resuming
	switch answer {
	case Running:
		if n.IsCondition() {
			n.Raise(errRunningCondition)
		}
	case Skipped:
		n.callReset()
	case Success:
		n.runCondition(onSuccess)
		n.runCondition(post)
	case Failure:
		n.runCondition(onFailure)
		n.runCondition(post)
	}
	return answer
}

// answerInPlace returns the answer that a node's conditions give for it, or Idle if they let it run.
func (n *Node) answerInPlace() Status {
	if n.def.source.Disabled {
		return Skipped
	}
	c := n.def.conditions
	if c == nil {
		return Idle
	}
	if n.status == Idle || n.Rechecking() {
		for i, answer := range [...]Status{failureIf: Failure, successIf: Success, skipIf: Skipped} {
			if c[i].code != nil && n.test(c[i]) {
				return answer
			}
		}
	}
	if c[while].code != nil && !n.status.Finished() && !n.test(c[while]) {
		return Skipped
	}
	return Idle
}

func (n *Node) runCondition(which int) {
	if c := n.def.conditions; c != nil && c[which].code != nil {
		c[which].code.Run(n.frame(c[which]))
	}
}

func (n *Node) test(s boundScript) bool { return s.code.Test(n.frame(s)) }
