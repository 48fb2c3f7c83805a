package check

import (
	"cmp"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// Wire is a link within one tree, with what its delivery depends on.
type Wire struct {
	graph.Link
	Path value.Path
	// Delayed marks a link whose values arrive a step late: one that runs backward, or across a parallel control.
	Delayed bool
}

// Wires returns those that start or end at a node.
func (r *Report) Wires(id string) []*Wire { return r.wires[id] }

func (r *Report) hasLinkInto(id, port string) bool {
	return slices.ContainsFunc(r.wires[id], func(w *Wire) bool { return w.To.Node == id && w.To.Port == port })
}

// position is where a node stands in its tree.
type position struct {
	id, tree     string
	parent       *position
	order, depth int
}

// layWires finds the wires. A link with a loose end is none, and waits for that node to be put back.
func (c *checker) layWires() {
	if len(c.Graph.Links) == 0 {
		return
	}
	c.positions, c.wires = map[string]*position{}, map[string][]*Wire{}
	for name, tree := range c.Graph.Trees {
		if tree.Root != "" {
			c.locate(&position{id: tree.Root, tree: name})
		}
	}
	for _, link := range c.Graph.Links {
		from, to := c.positions[link.From.Node], c.positions[link.To.Node]
		if from == nil || to == nil {
			continue
		}
		if c.Graph.Nodes[to.id].Type == graph.SubTree {
			c.named[link.To.Port] = true
		}
		w := &Wire{Link: link, Delayed: from.order >= to.order || c.parallelBetween(from, to) != nil}
		w.Path, _ = value.ParsePath(link.From.Path)
		if c.wires[to.id] = append(c.wires[to.id], w); from != to {
			c.wires[from.id] = append(c.wires[from.id], w)
		}
	}
}

func (c *checker) locate(p *position) {
	p.order, c.positions[p.id] = len(c.positions), p
	for _, child := range c.Graph.Nodes[p.id].Children {
		c.locate(&position{id: child, tree: p.tree, parent: p, depth: p.depth + 1})
	}
}

// parallelBetween returns the parallel control that has a and b in different branches, or nil.
func (c *checker) parallelBetween(a, b *position) *graph.Node {
	fork, other := a, b
	for fork != other && a.tree == b.tree {
		if fork.depth < other.depth {
			fork, other = other, fork
		}
		fork = fork.parent
	}
	if node := c.Graph.Nodes[fork.id]; fork != a && fork != b && c.Describe(node.Type).Parallel {
		return node
	}
	return nil
}

// checkLinksInto lays the problems of a link at the node that reads it.
func (c *checker) checkLinksInto(id string) {
	var inbound []*Wire
	for _, w := range c.wires[id] {
		if w.To.Node == id {
			inbound = append(inbound, w)
			c.checkLink(w, site{node: id, field: w.To.Port})
		}
	}
	// If any two writers race, then so do two that are neighbours in tree order.
	slices.SortFunc(inbound, func(a, b *Wire) int {
		return cmp.Or(cmp.Compare(a.To.Port, b.To.Port), c.positions[a.From.Node].order-c.positions[b.From.Node].order)
	})
	for i := 1; i < len(inbound); i++ {
		a, b := inbound[i-1], inbound[i]
		if fork := c.parallelBetween(c.positions[a.From.Node], c.positions[b.From.Node]); fork != nil && a.To == b.To {
			c.fail("link-race", site{node: id, field: a.To.Port},
				"%s and %s both write port %s from different branches of %s; link each to a port of its own",
				c.Graph.Nodes[a.From.Node].Label(), c.Graph.Nodes[b.From.Node].Label(), a.To.Port, fork.Label())
		}
	}
}

func (c *checker) checkLink(w *Wire, at site) {
	writer, reader := c.Graph.Nodes[w.From.Node], c.Graph.Nodes[w.To.Node]
	from, canWrite := c.linkable(writer, w.From.Port, graph.In)
	to, canRead := c.linkable(reader, w.To.Port, graph.Out)
	_, pathErr := value.ParsePath(w.From.Path)
	switch {
	case c.positions[w.From.Node].tree != c.positions[w.To.Node].tree:
		c.fail("link-tree", at, "%s is in another tree; pass its value through a port of the SubTree node", writer.Label())
	case !canWrite:
		c.fail("link-port", at, "%s has no output %s for a link to start at", writer.Label(), w.From.Port)
	case !canRead:
		c.fail("link-port", at, "%s has no input %s for a link to end at", reader.Label(), w.To.Port)
	case pathErr != nil:
		c.fail("link-path", at, "the link into %s: %v", w.To.Port, pathErr)
	case w.From.Path == "" && !typesMatch(from.Type, to.Type):
		c.fail("link-type", at, "port %s takes %s, but %s of %s gives %s; link ports of one type",
			w.To.Port, to.Type, w.From.Port, writer.Label(), from.Type)
	}
}

// linkable returns a node's port, and whether a link can be fixed to it, given the direction that would be wrong.
func (c *checker) linkable(node *graph.Node, name string, wrong graph.Direction) (graph.Port, bool) {
	port, described := c.Port(node, name)
	open := c.Describe(node.Type).Simulated || node.Type == graph.SubTree
	return port, (described || open) && port.Direction != wrong && port.Type != graph.TypeKey && name != graph.AutoremapPort
}

// families groups the types whose values can be alike.
var families = map[string]string{
	graph.TypeInt: graph.TypeNumber, graph.TypeScript: graph.TypeString, graph.TypeStatus: graph.TypeString,
}

func typesMatch(from, to string) bool {
	isAny := func(name string) bool { return name == "" || name == "any" }
	return isAny(from) || isAny(to) || cmp.Or(families[from], from) == cmp.Or(families[to], to)
}
