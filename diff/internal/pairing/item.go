package pairing

import (
	"hash/maphash"

	"github.com/graft/graft/graph"
)

// likeness is a way in which two nodes can be the same. Each includes the type, and the strongest comes first.
type likeness int

const (
	sameBranch  likeness = iota // all of the node and its descendants
	sameContent                 // all but its children
	sameLabel
	samePorts
	sameType
	likenesses
)

// item is a node of either graph, or the top of a tree, which has no id and whose child is the root.
type item struct {
	id       string
	tree     string
	named    bool
	depth    int
	parent   *item
	children []*item
	// hashes are equal between two items that are alike in that way.
	hashes  [likenesses]uint64
	partner *item
}

// side is a graph as items.
type side struct {
	// nodes is in tree order.
	nodes []*item
	// tops holds the top of each tree, and last that of the loose nodes.
	tops []*item
}

var seed = maphash.MakeSeed()

func newSide(g *graph.Graph) *side {
	s := &side{nodes: make([]*item, 0, len(g.Nodes))}
	addTop := func(tree string, ids ...string) {
		top := &item{tree: tree}
		s.tops = append(s.tops, top)
		for _, id := range ids {
			if id != "" {
				s.add(g, id, top)
			}
		}
	}
	for _, name := range g.TreeNames() {
		addTop(name, g.Trees[name].Root)
	}
	if len(s.nodes) < len(g.Nodes) {
		addTop("", g.Loose()...)
	}
	return s
}

func (s *side) add(g *graph.Graph, id string, parent *item) *item {
	node := g.Nodes[id]
	it := &item{id: id, tree: parent.tree, named: node.Label() != node.Type, depth: parent.depth + 1, parent: parent}
	s.nodes, parent.children = append(s.nodes, it), append(parent.children, it)

	// Sums do not depend on the order of a map.
	var ports, conditions uint64
	for name, b := range node.Ports {
		ports += hash([...]string{name, b.Key, b.Path, b.Value.String()})
	}
	for name, script := range node.Conditions {
		conditions += hash([...]string{string(name), script})
	}
	h := &it.hashes
	h[sameType] = hash(node.Type)
	h[samePorts] = mix(h[sameType], ports)
	h[sameLabel] = hash([...]string{node.Type, node.Name, node.Tree})
	h[sameContent] = hash([...]uint64{h[sameLabel], ports, conditions, hash(node.Note), hash(node.Disabled)})
	h[sameBranch] = h[sameContent]
	for _, child := range node.Children {
		h[sameBranch] = mix(h[sameBranch], s.add(g, child, it).hashes[sameBranch])
	}
	return it
}

func hash[T comparable](v T) uint64 { return maphash.Comparable(seed, v) }

func mix(a, b uint64) uint64 { return hash([...]uint64{a, b}) }
