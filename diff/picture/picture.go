// Package picture draws graphs as SVG images: whole trees, or the difference between two graphs, which is each tree
// that changed, with what was added, removed, moved and changed in it, and the rest folded away. It keeps no state.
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
	comparison := diff.Compare(before, after)
	var out bytes.Buffer
	draw(&out, sections(before, comparison), comparison.Changes)
	return out.Bytes()
}

func sections(before *graph.Graph, comparison diff.Comparison) []section {
	var all []section
	add := func(heading string, ids []string) {
		if tops := cards(comparison, ids); slices.ContainsFunc(tops, func(c *card) bool { return c.touched }) {
			all = append(all, section{heading, tops})
		}
	}
	both, formerRoots := comparison.Graph, map[string]bool{}
	for _, name := range both.TreeNames() {
		var tops []string
		if was := before.Trees[name]; was != nil && comparison.Kinds[was.Root] == diff.Removed {
			tops, formerRoots[was.Root] = []string{was.Root}, true
		}
		if root := both.Trees[name].Root; root != "" && !formerRoots[root] {
			tops = append(tops, root)
		}
		add(name, tops)
	}
	add("Loose nodes", slices.DeleteFunc(both.Loose(), func(id string) bool { return formerRoots[id] }))
	return all
}

func cardOf(node *graph.Node) *card {
	c := &card{title: node.Label(), size: 1}
	if c.title != node.Type {
		c.detail = node.Type
	}
	return c
}

// cards returns those of some nodes, with what did not change below them folded away.
func cards(comparison diff.Comparison, ids []string) []*card {
	all := make([]*card, len(ids))
	for i, id := range ids {
		node := comparison.Graph.Nodes[id]
		c := cardOf(node)
		c.kind, c.children = comparison.Kinds[id], cards(comparison, node.Children)
		c.touched = c.kind != ""
		for _, child := range c.children {
			c.touched, c.size = c.touched || child.touched, c.size+child.size
		}
		if !c.touched && c.size > 1 {
			c.children, c.detail = nil, fmt.Sprintf("%d nodes, unchanged", c.size)
		}
		c.children, all[i] = foldRuns(c.children), c
	}
	return all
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
