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

// bindCopies keeps, of a SubTree node's ports, those that no alias can serve: the ones with links, or that select part
// of a key. Each is followed by the subtree's key of the same name.
func (l *lowering) bindCopies(d *def, inner *check.Scope) {
	var pairs []port
	for _, p := range d.ports {
		if len(p.path)+len(p.inbound)+len(p.outbound) > 0 {
			if p.portType == "" {
				p.literal = p.literal.Scalar()
			}
			pairs = append(pairs, p, port{key: p.name, ref: l.ref(inner, p.name)})
		}
	}
	d.ports = pairs
}

func tickSubTree(n *Node) Status { return tickBetweenCopies(n, n.def.ports) }

// tickBetweenCopies copies the first pair's port in, ticks the subtree with the rest, and sends on what that wrote.
func tickBetweenCopies(n *Node, pairs []port) Status {
	if len(pairs) == 0 {
		return n.Child(0).Tick()
	}
	outer, inner := &pairs[0], n.run.cells[pairs[1].ref]
	if len(outer.path)+len(outer.inbound) > 0 {
		if v := n.read(outer); !v.Equal(inner.Get()) {
			inner.Set(v)
		}
	}
	writes := inner.Writes()
	answer := tickBetweenCopies(n, pairs[2:])
	if inner.Writes() != writes {
		n.run.send(outer, inner.Get())
	}
	return answer
}

// Resolve returns the slot that a key stands for in a scope, which is an outer scope's if the key is shared. In a
// scope that the program lacks, a key stands for itself.
func (p *Program) Resolve(scope, key string) blackboard.Slot {
	if scope == "" || !p.HasScope(scope) {
		return blackboard.Slot{Scope: scope, Key: key}
	}
	return slotOf(p.defs[p.defs[p.index[scope]].firstChild].scope, key)
}
