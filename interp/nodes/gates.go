package nodes

import (
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

func gateTypes() types {
	failure := value.String(interp.Failure.String())
	all := types{
		"Guard": decorator(graph.FromGraft,
			"Checks a script on every tick. While that is false, it halts its child and fails.",
			ports{"if": required(graph.TypeScript, "What must hold.")},
			traits{New: stateless(tickGuard)}),
		"Precondition": decorator(graph.FromBTCPP,
			"Checks a script before its child starts, and not while that runs.",
			ports{
				"if":   required(graph.TypeScript, "What must hold."),
				"else": optional(graph.TypeStatus, failure, "The answer when it does not."),
			},
			traits{New: stateless(tickPrecondition)}),
	}
	for name, compared := range map[string]string{
		"Int": graph.TypeInt, "Double": graph.TypeNumber, "String": graph.TypeString, "Bool": graph.TypeBool,
	} {
		all["BlackboardCheck"+name] = decorator(graph.FromBTCPP3,
			fmt.Sprintf("Ticks its child while two values of type %s are equal. Otherwise it halts the child.", compared),
			ports{
				"value_A":            required(compared, "One value."),
				"value_B":            required(compared, "The other."),
				"return_on_mismatch": optional(graph.TypeStatus, failure, "The answer when they differ, or one is not set."),
			},
			traits{New: stateless(tickBlackboardCheck), Description: graph.Description{
				Compared: map[string][]string{"value_A": {"value_B"}, "value_B": {"value_A"}},
			}})
	}
	return all
}

func tickGuard(n *interp.Node) interp.Status {
	if !n.Test() {
		return interp.Failure
	}
	return n.TickChild()
}

func tickPrecondition(n *interp.Node) interp.Status {
	if (n.Child(0).Status() != interp.Running || n.Rechecking()) && !n.Test() {
		n.ResetChildren()
		return n.Answer("else")
	}
	return n.TickChild()
}

func tickBlackboardCheck(n *interp.Node) interp.Status {
	if a := n.Lookup("value_A"); a.IsZero() || !a.Same(n.Lookup("value_B")) {
		n.ResetChildren()
		return n.Answer("return_on_mismatch")
	}
	return n.TickChild()
}
