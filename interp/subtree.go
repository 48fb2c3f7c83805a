package interp

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/check"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
)

var subTreeType = &Type{
	Description: graph.Description{
		Source: graph.FromBTCPP,
		NodeType: graph.NodeType{
			Kind: graph.KindSubTree,
			Help: "Runs another tree, with its own state and its own keys. A port bound to a key shares that key; " +
				"a port given a value starts a key of the subtree's own.",
			Ports: map[string]graph.Port{graph.AutoremapPort: {
				Direction: graph.In, Type: graph.TypeBool, Default: value.Bool(false),
				Help: "Shares every other key whose name does not start with an underscore.",
			}},
		},
	},
	New: func() Behavior { return Func(tickSubTree) },
}

// bindSelections keeps, of a SubTree node's ports, those that select part of a key, since no alias can do that. Each
// is followed by the subtree's own key that the part is copied to.
func (l *lowering) bindSelections(d *def, inner *check.Scope) {
	var pairs []port
	for _, p := range d.ports {
		if len(p.path) > 0 {
			pairs = append(pairs, p, port{key: p.name, ref: l.ref(inner, p.name)})
		}
	}
	d.ports = pairs
}

func tickSubTree(n *Node) Status {
	for pair := n.def.ports; len(pair) > 0; pair = pair[2:] {
		if part, copied := n.read(&pair[0]), n.run.cells[pair[1].ref]; !part.Equal(copied.Get()) {
			copied.Set(part)
		}
	}
	return n.Child(0).Tick()
}

// Resolve returns the slot that a key stands for in a scope, which is an outer scope's if the key is shared. In a
// scope that the program lacks, a key stands for itself.
func (p *Program) Resolve(scope, key string) blackboard.Slot {
	if scope == "" || !p.HasScope(scope) {
		return blackboard.Slot{Scope: scope, Key: key}
	}
	return slotOf(p.defs[p.defs[p.index[scope]].firstChild].scope, key)
}
