package check

import (
	"iter"
	"slices"

	"github.com/graft/graft/graph"
)

// Ports yields, sorted by name, each port that a node binds or that its type describes. For a SubTree those of the
// tree that it calls are included. A port that nothing describes is the zero Port.
func (r *Report) Ports(node *graph.Node) iter.Seq2[string, graph.Port] {
	return func(yield func(string, graph.Port) bool) { r.eachPort(node, yield) }
}

func (r *Report) eachPort(node *graph.Node, yield func(string, graph.Port) bool) {
	d := r.Describe(node.Type)
	var ofType, ofTree map[string]graph.Port
	if d.Source != graph.FromUse {
		ofType = d.Ports
	}
	if tree := r.Graph.Trees[node.Tree]; tree != nil && node.Type == graph.SubTree {
		ofTree = tree.Ports
	}
	if len(node.Ports)+len(ofType)+len(ofTree) == 0 {
		return
	}
	names := appendNames(appendNames(appendNames(make([]string, 0, 16), node.Ports), ofType), ofTree)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		port, described := ofType[name]
		if !described {
			port = ofTree[name]
		}
		if !yield(name, port) {
			return
		}
	}
}

func appendNames[T any](names []string, entries map[string]T) []string {
	for name := range entries {
		names = append(names, name)
	}
	return names
}

// Callee returns the id of the root of the tree that a node calls, or "" if it is no SubTree or has nothing to call.
func (r *Report) Callee(node *graph.Node) string {
	if node.Type != graph.SubTree || r.Graph.Trees[node.Tree] == nil {
		return ""
	}
	return r.Graph.Trees[node.Tree].Root
}

// IsSimulatedLeaf reports whether a node is a leaf without an implementation, or a call of a missing tree.
func (r *Report) IsSimulatedLeaf(node *graph.Node) bool {
	if node.Type == graph.SubTree {
		return r.Callee(node) == ""
	}
	return len(node.Children) == 0 && r.Describe(node.Type).Simulated
}
