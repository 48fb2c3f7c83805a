package nodes

import (
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp"
)

var repeatTypes = types{
	"Retry": decorator(graph.FromGraft,
		"Runs its child again after a failure, on the next tick, until it succeeds or the attempts are used up.",
		ports{"n": required(graph.TypeInt, "Attempts in all. Negative: no limit.")},
		traits{New: stateful(repeater{again: interp.Failure})}),
	"RetryUntilSuccessful": decorator(graph.FromBTCPP,
		"A Retry that starts a child that had been running again within the same tick.",
		ports{"num_attempts": required(graph.TypeInt, "Attempts in all. Negative: no limit.")},
		traits{New: stateful(repeater{again: interp.Failure, eagerPort: "num_attempts"})}),
	"Repeat": decorator(graph.FromBTCPP,
		"Runs its child again after each success, until it has succeeded often enough. A failure fails it.",
		ports{
			"num_cycles": optional(graph.TypeInt, none,
				"Successes needed; negative: for ever. A child that had been running starts again within the same tick."),
			"n": optional(graph.TypeInt, none, "In place of num_cycles: the child always starts again on the next tick."),
		},
		traits{
			New:         stateful(repeater{again: interp.Success, eagerPort: "num_cycles"}),
			Description: graph.Description{Check: oneOf("num_cycles", "n")},
		}),
	"KeepRunningUntilFailure": decorator(graph.FromBTCPP, "Runs its child again and again, and fails when that fails.",
		nil, traits{New: stateless(tickUntilFailure), Description: never(interp.Success, interp.Skipped)}),
}

// oneOf checks that a node sets exactly one of two ports.
func oneOf(first, second string) func(graph.Use) error {
	return func(use graph.Use) error {
		isSet := func(port string) bool { return use.Node.Ports[port].Key != "" || !use.Literal(port).IsZero() }
		switch {
		case isSet(first) && isSet(second):
			return fmt.Errorf("%s takes either %s or %s; clear one of them", use.Node.Type, first, second)
		case !isSet(first) && !isSet(second):
			return fmt.Errorf("%s needs its port %s, or else %s; give it a value or a key", use.Node.Type, first, second)
		}
		return nil
	}
}

// repeater runs its child until that has given the answer again a number of times, or gives another.
type repeater struct {
	again interp.Status
	// eagerPort is the port that, in place of n, gives the number and lets the child restart within a tick.
	eagerPort    string
	count, limit int
}

func (r *repeater) Tick(n *interp.Node) interp.Status {
	if n.Starting() {
		r.count = 0
	}
	port, eager := "n", n.Has(r.eagerPort)
	if eager {
		port = r.eagerPort
	}
	for r.limit = n.Int(port); r.remains(); {
		restartsNow := eager && n.Child(0).Status() == interp.Running
		if answer := n.TickChild(); answer != r.again {
			return answer
		}
		if r.count++; r.remains() && !restartsNow {
			return interp.Running
		}
	}
	return r.again
}

func (r *repeater) remains() bool { return r.limit < 0 || r.count < r.limit }

func (r *repeater) Report(*interp.Node) interp.Extent {
	return interp.Extent{At: r.count + 1, Of: max(r.limit, 0)}
}

func tickUntilFailure(n *interp.Node) interp.Status { return untilFailure(n.TickChild()) }

func untilFailure(answer interp.Status) interp.Status {
	if answer == interp.Failure {
		return interp.Failure
	}
	return interp.Running
}
