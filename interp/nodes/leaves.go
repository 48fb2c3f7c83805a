package nodes

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp"
)

var leafTypes = types{
	"AlwaysSuccess": action(graph.FromBTCPP, "Succeeds.", nil,
		traits{New: stateful(always(interp.Success)), Description: never(interp.Failure)}),
	"AlwaysFailure": action(graph.FromBTCPP, "Fails.", nil,
		traits{New: stateful(always(interp.Failure)), Description: never(interp.Success)}),
	"AlwaysRunning": action(graph.FromGraft, "Runs until it is halted.", nil,
		traits{New: stateful(always(interp.Running)), Description: never(interp.Success, interp.Failure)}),
	"Script": action(graph.FromBTCPP, "Runs a script, and succeeds.",
		ports{"code": required(graph.TypeScript, "The script, such as count += 1.")},
		traits{New: stateful(scriptAction{}), Description: never(interp.Failure)}),
	"ScriptCondition": define(graph.KindCondition, graph.FromBTCPP, "Succeeds if a script is true, and fails if not.",
		ports{"code": required(graph.TypeScript, "The script, such as battery > 20.")},
		traits{New: stateful(scriptCondition{})}),
	"WaitForEvent": action(graph.FromGraft, "Runs until it is ticked in the step in which an event arrives.",
		ports{
			"event":   required(graph.TypeString, "The event's name."),
			"payload": output("", "What the event carried."),
		},
		traits{New: stateless(tickWaitForEvent)}),
	"Log": action(graph.FromGraft, "Adds a line to the run's log, and succeeds.",
		ports{"message": optional(graph.TypeString, none, "The line. Unset, it is the node's name.")},
		traits{New: stateless(tickLog)}),
}

type always interp.Status

func (a *always) Tick(*interp.Node) interp.Status { return interp.Status(*a) }

// These two have types of their own, where a function would do, because that saves a call in trees full of scripts.
type (
	scriptAction    struct{}
	scriptCondition struct{}
)

func (*scriptAction) Tick(n *interp.Node) interp.Status {
	n.Run()
	return interp.Success
}

func (*scriptCondition) Tick(n *interp.Node) interp.Status { return interp.StatusOf(n.Test()) }

func tickWaitForEvent(n *interp.Node) interp.Status {
	payload, sent := n.Event(n.Value("event").Text())
	if !sent {
		return interp.Running
	}
	if !payload.IsZero() {
		n.Set("payload", payload)
	}
	return interp.Success
}

func tickLog(n *interp.Node) interp.Status {
	if n.Has("message") {
		n.Log(n.Value("message").Text())
	} else {
		n.Log(n.Source().Label())
	}
	return interp.Success
}
