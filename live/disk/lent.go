package disk

import (
	"reflect"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
)

// outdatedLoans returns the paths of the palettes and neighbours of which head has another text than base, as after a
// rollback, although no tree that it borrows from them differs. Writing those would only undo the work of others.
func outdatedLoans(base, head *graph.Graph, top string) map[string]bool {
	outdated := map[string]bool{}
	for key, file := range head.Files {
		if old := base.Files[key]; (file.Palette || file.Distance > 0) && (old == nil || old.Text != file.Text) {
			outdated[graphfile.Locate(top, key)] = true
		}
	}
	for name, tree := range head.Trees {
		key, _ := tree.Origin.Place()
		if path := graphfile.Locate(top, key); outdated[path] {
			outdated[path] = reflect.DeepEqual(outline(base, name), outline(head, name))
		}
	}
	return outdated
}

// outline lists a tree's nodes without their ids and origins.
func outline(g *graph.Graph, tree string) (nodes []graph.Node) {
	if g.Trees[tree] == nil {
		return nil
	}
	for _, original := range g.Branch(g.Trees[tree].Root) {
		node := *original
		node.Origin, node.Children = "", slices.Repeat([]string{""}, len(node.Children))
		nodes = append(nodes, node)
	}
	return nodes
}
