package graph

import (
	"fmt"
	"maps"
	"slices"
)

// validateForest checks children, roots and depth. Every edit of a graph's shape pays for it, so it builds no index of
// parents until it has a fault to explain.
func (g *Graph) validateForest() error {
	tops := maps.Clone(g.Nodes)
	children := 0
	for _, node := range g.Nodes {
		children += len(node.Children)
		for _, child := range node.Children {
			delete(tops, child)
		}
	}
	if len(tops)+children != len(g.Nodes) {
		return g.explainChildren()
	}
	if err := g.validateRoots(tops); err != nil {
		return err
	}
	reached := 0
	for id := range tops {
		size, err := g.measure(id, 1)
		if err != nil {
			return err
		}
		reached += size
	}
	if reached < len(g.Nodes) {
		return fmt.Errorf("node %q is its own ancestor", nodeInCycle(g.Parents()))
	}
	return nil
}

// explainChildren finds the first child that is missing or listed more than once.
func (g *Graph) explainChildren() error {
	parents := map[string]string{}
	for _, id := range slices.Sorted(maps.Keys(g.Nodes)) {
		for _, child := range g.Nodes[id].Children {
			switch other := parents[child]; {
			case g.Nodes[child] == nil:
				return fmt.Errorf("node %q has a child %q that does not exist", id, child)
			case other == id:
				return fmt.Errorf("node %q lists its child %q twice", id, child)
			case other != "":
				return fmt.Errorf("node %q has two parents, %q and %q", child, other, id)
			}
			parents[child] = id
		}
	}
	return nil
}

func (g *Graph) validateRoots(tops map[string]*Node) error {
	owners := map[string]string{}
	for _, name := range g.TreeNames() {
		switch root := g.Trees[name].Root; {
		case root == "":
		case g.Nodes[root] == nil:
			return fmt.Errorf("the root %q of tree %q does not exist", root, name)
		case tops[root] == nil:
			parent := g.Parents()[root]
			return fmt.Errorf("node %q is the root of tree %q, so it cannot be a child of %q", root, name, parent)
		case owners[root] != "":
			return fmt.Errorf("node %q is the root of both %q and %q", root, owners[root], name)
		default:
			owners[root] = name
		}
	}
	return nil
}

// measure counts the nodes of a branch whose top is at the given depth.
func (g *Graph) measure(id string, depth int) (int, error) {
	if depth > MaxDepth {
		return 0, fmt.Errorf("node %q is nested more than %d deep", id, MaxDepth)
	}
	size := 1
	for _, child := range g.Nodes[id].Children {
		below, err := g.measure(child, depth+1)
		if err != nil {
			return 0, err
		}
		size += below
	}
	return size, nil
}

// nodeInCycle climbs from every node, and returns the first that one climb meets twice.
func nodeInCycle(parents map[string]string) string {
	climbedFrom := map[string]string{}
	for _, start := range slices.Sorted(maps.Keys(parents)) {
		id := start
		for ; id != "" && climbedFrom[id] == ""; id = parents[id] {
			climbedFrom[id] = start
		}
		if climbedFrom[id] == start {
			return id
		}
	}
	return ""
}
