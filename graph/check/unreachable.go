package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
)

// checkDeadEnds warns of the children that a control can never come to.
func (c *checker) checkDeadEnds(node *graph.Node) {
	if len(node.Children) < 2 {
		return
	}
	needed := c.Describe(node.Type).GoesOnAfter
	if needed == "" {
		return
	}
	for i, id := range node.Children[:len(node.Children)-1] {
		child := c.Graph.Nodes[id]
		if !slices.Contains(c.Describe(child.Type).Never, needed) || c.maySkip(child) {
			continue
		}
		which := "this node"
		if more := len(node.Children) - i - 2; more > 0 {
			which = fmt.Sprintf("this node and the %d after it", more)
		}
		c.warn("unreachable", site{node: node.Children[i+1]},
			"%s can never run: %s goes on only after a %s, which the %s before it never gives",
			which, node.Type, needed, child.Type)
		return
	}
}

// maySkip reports whether a node might be passed over. It looks no further than a decorator's child.
func (c *checker) maySkip(node *graph.Node) bool {
	if len(node.Children) == 1 && !slices.Contains(c.Describe(node.Type).Never, "SKIPPED") {
		if child := c.Graph.Nodes[node.Children[0]]; hasConditions(child) || !c.Describe(child.Type).Kind.IsLeaf() {
			return true
		}
	}
	return hasConditions(node)
}

func hasConditions(node *graph.Node) bool { return node.Disabled || len(node.Conditions) > 0 }

// checkUncalledTrees must run once the main tree has been checked, and before any other. It passes over the trees of
// other files, since a shared file is meant to hold more than one user needs. So is a file that names no main tree.
func (c *checker) checkUncalledTrees() {
	const mostNamed = 5
	if top := c.Graph.Files[c.Graph.TopFile()]; top != nil && !strings.Contains(top.Text, "main_tree_to_execute") {
		return
	}
	mainFile, _ := c.Graph.Trees[c.Graph.Main].Origin.Place()
	var uncalled []string
	for _, name := range c.Graph.TreeNames() {
		tree := c.Graph.Trees[name]
		if file, _ := tree.Origin.Place(); c.outlines[name] == nil && tree.Root != "" && (file == mainFile || file == "") {
			uncalled = append(uncalled, name)
		}
	}
	if len(uncalled) == 0 {
		return
	}
	names := strings.Join(uncalled[:min(len(uncalled), mostNamed)], ", ")
	if len(uncalled) > mostNamed {
		names += fmt.Sprintf(" and %d more", len(uncalled)-mostNamed)
	}
	c.warn("tree-uncalled", site{node: c.Graph.Trees[uncalled[0]].Root},
		"the main tree, %s, never calls %s", c.Graph.Main, names)
}
