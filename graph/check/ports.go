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
	ofType, ofTree := r.describedPorts(node)
	if len(node.Ports)+len(ofType)+len(ofTree) == 0 {
		return
	}
	names := appendNames(appendNames(appendNames(make([]string, 0, 16), node.Ports), ofType), ofTree)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if port, _ := r.Port(node, name); !yield(name, port) {
			return
		}
	}
}

// Port returns the description of one of a node's ports, if it has one.
func (r *Report) Port(node *graph.Node, name string) (port graph.Port, described bool) {
	ofType, ofTree := r.describedPorts(node)
	if port, described = ofType[name]; !described {
		port, described = ofTree[name]
	}
	return port, described
}

func (r *Report) describedPorts(node *graph.Node) (ofType, ofTree map[string]graph.Port) {
	if d := r.Describe(node.Type); d.Source != graph.FromUse {
		ofType = d.Ports
	}
	if node.Type == graph.SubTree && r.Graph.Trees[node.Tree] != nil {
		ofTree = r.Graph.Trees[node.Tree].Ports
	}
	return ofType, ofTree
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
