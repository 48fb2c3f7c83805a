package check

import "github.com/graft/graft/graph"

// findInstant fills Instant. A leaf that took time in such a place would keep the tree from ever getting past it.
func (c *checker) findInstant() {
	type visit struct {
		root   string
		polled bool
	}
	visited, listed := map[visit]bool{}, map[string]bool{}
	var walk func(id string, polled bool)
	walk = func(id string, polled bool) {
		node := c.Graph.Nodes[id]
		d := c.Describe(node.Type)
		if c.IsSimulatedLeaf(node) && (polled || d.Kind == graph.KindCondition) && !listed[id] {
			listed[id] = true
			c.Instant = append(c.Instant, id)
		}
		for i, child := range node.Children {
			walk(child, polled || d.Restarts && i < len(node.Children)-1)
		}
		if call := (visit{c.Callee(node), polled}); call.root != "" && !visited[call] {
			visited[call] = true
			walk(call.root, polled)
		}
	}
	walk(c.Graph.Trees[c.Graph.Main].Root, false)
}
