// Package picture draws the difference between two graphs as an SVG image: each tree that changed, with what was
// added, removed, moved and changed in it, and the rest folded away. It keeps no state.
package picture

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
)

// card is one node in the picture.
type card struct {
	title, detail string
	// kind is empty for a node that did not change.
	kind     diff.ChangeKind
	children []*card
	// touched says that the node or one below it changed, and size counts the nodes of its branch.
	touched bool
	size    int
	x, y    int
}

// section is a tree, or the loose nodes, under a heading.
type section struct {
	heading string
	tops    []*card
}

// SVG draws how after differs from before. Nodes with one id are taken to be one node.
func SVG(before, after *graph.Graph) []byte {
	changes := diff.Describe(before, after)
	m := &merger{before: before, after: after, kinds: map[string]diff.ChangeKind{}}
	for _, change := range changes {
		if m.kinds[change.Node] == "" {
			m.kinds[change.Node] = change.Kind
		}
	}
	var out bytes.Buffer
	draw(&out, m.sections(), changes)
	return out.Bytes()
}

// merger lays the removed nodes of one graph into the trees of the other.
type merger struct {
	before, after *graph.Graph
	kinds         map[string]diff.ChangeKind
}

func (m *merger) sections() []section {
	var all []section
	add := func(heading string, old, current []string) {
		tops := m.cards(old, current)
		if slices.ContainsFunc(tops, func(c *card) bool { return c.touched }) {
			all = append(all, section{heading, tops})
		}
	}
	names := m.after.TreeNames()
	for _, name := range m.before.TreeNames() {
		if m.after.Trees[name] == nil {
			names = append(names, name)
		}
	}
	for _, name := range names {
		add(name, rootOf(m.before, name), rootOf(m.after, name))
	}
	add("Loose nodes", m.before.Loose(), m.after.Loose())
	return all
}

func rootOf(g *graph.Graph, name string) []string {
	if tree := g.Trees[name]; tree != nil && tree.Root != "" {
		return []string{tree.Root}
	}
	return nil
}

// cards returns those of the current nodes, with each removed one of the old after the sibling that it followed.
func (m *merger) cards(old, current []string) []*card {
	stays := make(map[string]bool, len(current))
	for _, id := range current {
		stays[id] = true
	}
	removedAfter, previous := map[string][]string{}, ""
	for _, id := range old {
		if stays[id] {
			previous = id
		} else if m.after.Nodes[id] == nil {
			removedAfter[previous] = append(removedAfter[previous], id)
		}
	}
	ids := removedAfter[""]
	for _, id := range current {
		ids = append(append(ids, id), removedAfter[id]...)
	}
	cards := make([]*card, len(ids))
	for i, id := range ids {
		cards[i] = m.card(id)
	}
	return cards
}

func (m *merger) card(id string) *card {
	c, was, node := &card{kind: m.kinds[id], size: 1}, m.before.Nodes[id], m.after.Nodes[id]
	switch {
	case node == nil:
		c.kind, c.children, node = diff.Removed, m.cards(was.Children, nil), was
	case was == nil:
		c.kind, c.children = diff.Added, m.cards(nil, node.Children)
	default:
		if c.kind == diff.Added || c.kind == diff.Removed { // Those were of a link or a port, not of the node.
			c.kind = diff.Changed
		}
		c.children = m.cards(was.Children, node.Children)
	}
	c.title, c.touched = node.Label(), c.kind != ""
	if c.title != node.Type {
		c.detail = node.Type
	}
	for _, child := range c.children {
		c.touched, c.size = c.touched || child.touched, c.size+child.size
	}
	if !c.touched && c.size > 1 {
		c.children, c.detail = nil, fmt.Sprintf("%d nodes, unchanged", c.size)
	}
	c.children = foldRuns(c.children)
	return c
}

// foldRuns replaces the middle of each long run of unchanged siblings with one card.
func foldRuns(siblings []*card) []*card {
	const longest = 4
	var kept []*card
	for len(siblings) > 0 {
		run := slices.IndexFunc(siblings, func(c *card) bool { return c.touched })
		if run < 0 {
			run = len(siblings)
		}
		if run > longest {
			kept = append(kept, siblings[0], &card{title: fmt.Sprintf("%d more", run-2), detail: "unchanged"})
			siblings = siblings[run-1:]
			continue
		}
		kept, siblings = append(kept, siblings[:max(run, 1)]...), siblings[max(run, 1):]
	}
	return kept
}
