package graph

import (
	"iter"
	"maps"
	"slices"
)

// Parents maps the id of each node that has a parent to the id of that parent.
func (g *Graph) Parents() map[string]string {
	parents := make(map[string]string, len(g.Nodes))
	for id, node := range g.Nodes {
		for _, child := range node.Children {
			parents[child] = id
		}
	}
	return parents
}

// Branch yields the node with the given id and then its descendants, in tree order, without entering subtrees. An
// empty id, the root of an empty tree, yields nothing.
func (g *Graph) Branch(id string) iter.Seq2[string, *Node] {
	return func(yield func(string, *Node) bool) {
		if id != "" {
			g.walk(id, yield)
		}
	}
}

func (g *Graph) walk(id string, yield func(string, *Node) bool) bool {
	node := g.Nodes[id]
	if !yield(id, node) {
		return false
	}
	for _, child := range node.Children {
		if !g.walk(child, yield) {
			return false
		}
	}
	return true
}

// TreeNames returns the names of the trees, the main one first and the rest sorted.
func (g *Graph) TreeNames() []string {
	names := slices.Sorted(maps.Keys(g.Trees))
	if at := slices.Index(names, g.Main); at > 0 {
		names = slices.Insert(slices.Delete(names, at, at+1), 0, g.Main)
	}
	return names
}

// Loose returns the sorted ids of the nodes that have no parent and are no tree's root.
func (g *Graph) Loose() []string {
	placed := g.Parents()
	for name, tree := range g.Trees {
		placed[tree.Root] = name
	}
	var loose []string
	for id := range g.Nodes {
		if _, ok := placed[id]; !ok {
			loose = append(loose, id)
		}
	}
	slices.Sort(loose)
	return loose
}
