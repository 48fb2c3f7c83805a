package nodes

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

var (
	forceSuccess = decorator(graph.FromBTCPP, "Succeeds when its child finishes, whatever the result.",
		nil, force(interp.Success, interp.Failure))
	forceFailure = decorator(graph.FromBTCPP, "Fails when its child finishes, whatever the result.",
		nil, force(interp.Failure, interp.Success))
)

var decoratorTypes = types{
	"Inverter": decorator(graph.FromBTCPP, "Turns its child's success into failure, and failure into success.",
		nil, traits{Builtin: interp.Inverter}),
	"ForceSuccess": forceSuccess,
	"Succeeder":    alias("ForceSuccess", forceSuccess),
	"ForceFailure": forceFailure,
	"Failer":       alias("ForceFailure", forceFailure),
	"RunOnce": decorator(graph.FromBTCPP, "Lets its child finish once in the whole run.",
		ports{"then_skip": optional(graph.TypeBool, value.Bool(true),
			"Afterwards it is skipped. Otherwise it repeats the child's result.")},
		traits{New: stateful(runOnce{})}),
	"SingleTrigger": decorator(graph.FromNav2, "Lets its child finish once, and then fails until it is reset.",
		nil, traits{New: stateless(tickSingleTrigger)}),
}

func force(result, insteadOf interp.Status) traits {
	return traits{Description: never(insteadOf), New: stateless(func(n *interp.Node) interp.Status {
		if answer := n.TickChild(); !answer.Finished() {
			return answer
		}
		return result
	})}
}

// attempt remembers that a decorator's child has started and not finished. The child's status cannot tell, since an
// edit may have halted or replaced it, and it must then start again without waiting for another turn.
type attempt struct{ unfinished bool }

func (a *attempt) isUnderWay(n *interp.Node) bool {
	if n.Starting() {
		a.unfinished = n.Child(0).Status() == interp.Running
	}
	return a.unfinished
}

func (a *attempt) tickChild(n *interp.Node) interp.Status {
	answer := n.TickChild()
	a.unfinished = answer == interp.Running
	return answer
}

type runOnce struct{ result interp.Status }

func (r *runOnce) Tick(n *interp.Node) interp.Status {
	switch {
	case !r.result.Finished():
		r.result = n.TickChild()
	case n.Bool("then_skip"):
		return interp.Skipped
	}
	return r.result
}

func tickSingleTrigger(n *interp.Node) interp.Status {
	if n.Status().Finished() {
		return interp.Failure
	}
	return n.TickChild()
}
