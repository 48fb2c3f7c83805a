package btxml

import (
	"maps"

	"github.com/graft/graft/graph"
)

// typesNamedAsTrees returns the types of the leaves that, without a model, would be read as calls of a tree.
func (w *writer) typesNamedAsTrees() map[string]bool {
	g, base, names := w.graph, w.base, map[string]bool{}
	for _, node := range g.Nodes {
		isTree := w.isTree(node.Type) || base.treeModels[node.Type] != nil
		if isTree && len(node.Children) == 0 && node.Type != graph.SubTree && base.catalog[node.Type] == nil &&
			!base.elsewhere(w.around.models, node.Type) {
			names[node.Type] = true
		}
	}
	return names
}

// isTree reports whether the reader of the written file will know of a tree by that name.
func (w *writer) isTree(name string) bool {
	return w.graph.Trees[name] != nil || w.base.elsewhere(w.around.trees, name)
}

// modelledTypes returns a graph's types, and the mistakable ones. For other editors' sake, a file that Graft made
// also has models of all the types in use that are not built into BehaviorTree.CPP.
func (w *writer) modelledTypes(g *graph.Graph) map[string]*graph.NodeType {
	types := maps.Clone(g.Types)
	inferred := maps.Clone(w.mistakable)
	for name := range w.base.typeModels {
		inferred[name] = inferred[name] || w.base.graph.Types[name] == nil
	}
	mostChildren := map[string]int{}
	for _, node := range g.Nodes {
		name := w.equivalent(node).Type
		isKnown := name == graph.SubTree || g.Types[name] != nil || w.style.isBuiltIn(name)
		if isKnown || !w.blank && !inferred[name] {
			continue
		}
		if d := w.base.catalog[name]; d != nil {
			put(&types, name, &d.NodeType)
			continue
		}
		if types[name] == nil {
			put(&types, name, &graph.NodeType{})
		}
		mostChildren[name] = max(mostChildren[name], len(node.Children))
		types[name].Kind = inferKind(mostChildren[name])
		for port := range node.Ports {
			if isPortName(port) {
				put(&types[name].Ports, port, graph.Port{Direction: graph.In})
			}
		}
	}
	return types
}

func inferKind(children int) graph.Kind {
	return [...]graph.Kind{graph.KindAction, graph.KindDecorator, graph.KindControl}[min(children, 2)]
}

// saysOnlyWhatUseShows reports whether an inferred model is still as it was written, and nobody has filled it in.
func saysOnlyWhatUseShows(t *graph.NodeType) bool {
	for _, port := range t.Ports {
		if !samePort(port, graph.Port{Direction: graph.In}) {
			return false
		}
	}
	return t.Kind != graph.KindCondition && t.Help == ""
}
