package nodes

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

var tryCatchTypes = types{
	"TryCatch": control(graph.FromBTCPP,
		"A Sequence of all its children but the last. If one fails, it runs the last child to clean up, and then fails.",
		ports{"catch_on_halt": optional(graph.TypeBool, value.Bool(false),
			"Also gives the last child one tick when the sequence is halted.")},
		traits{
			New:         stateful(tryCatch{}),
			Role:        func(position, count int) int { return (position + 1) / count },
			Description: graph.Description{MinChildren: 2, MaxChildren: -1},
		}),
}

type tryCatch struct{ catching bool }

func (t *tryCatch) Tick(n *interp.Node) interp.Status {
	last := n.Len() - 1
	if n.Status() != interp.Running {
		t.catching = false
		n.SetPlace(0)
	}
	if !t.catching {
		if answer := (series{goOn: interp.Success, count: last}).advance(n); answer != interp.Failure {
			return answer
		}
		n.ResetChildren()
		t.catching = true
	}
	if n.Child(last).Tick() == interp.Running {
		return interp.Running
	}
	t.catching = false
	return interp.Failure
}

func (t *tryCatch) Halt(n *interp.Node) {
	wasCatching := t.catching
	t.catching = false
	if !wasCatching && !n.HandsOver() && n.Lookup("catch_on_halt").Bool() {
		cleanup := n.Child(n.Len() - 1)
		cleanup.Tick()
		cleanup.Reset()
	}
}

func (t *tryCatch) Adopt(n *interp.Node, child int) { t.catching = child == n.Len()-1 }
