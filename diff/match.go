package diff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/graft/graft/diff/internal/pairing"
	"github.com/graft/graft/graph"
)

// Match returns fresh, a whole graph that is to replace old, with each node that old has too under its id there. So a
// running tree keeps its place, and Between finds only what was really edited. Nothing but ids differs from fresh.
//
// If fresh was made by editing old, its ids are right already. If they merely count its nodes, as an import's do, or
// are mostly unknown to old, nodes are recognised by their content and their neighbours. One that matches none gets an
// id that old does not use.
func Match(old, fresh *graph.Graph) *graph.Graph {
	if sharesIDs(old, fresh) && !isNumbered(fresh) {
		return fresh
	}
	return rename(fresh, chooseIDs(old, fresh, pairing.Nodes(old, fresh)))
}

func sharesIDs(old, fresh *graph.Graph) bool {
	shared := 0
	for id := range fresh.Nodes {
		if old.Nodes[id] != nil {
			shared++
		}
	}
	return 2*shared > min(len(old.Nodes), len(fresh.Nodes))
}

// isNumbered reports whether the ids of every tree and loose branch count up in tree order.
func isNumbered(g *graph.Graph) bool {
	tops := g.Loose()
	for _, tree := range g.Trees {
		tops = append(tops, tree.Root)
	}
	for _, top := range tops {
		previous := 0
		for id := range g.Branch(top) {
			number, err := strconv.Atoi(id[len(strings.TrimRight(id, "0123456789")):])
			if err != nil || id != top && number != previous+1 {
				return false
			}
			previous = number
		}
	}
	return true
}

// chooseIDs adds to matches, which leads from ids in fresh to ids in old, an id for every other node of fresh.
func chooseIDs(old, fresh *graph.Graph, matches map[string]string) map[string]string {
	for id := range fresh.Nodes {
		if _, matched := matches[id]; matched {
			continue
		}
		free := id
		for n := 2; old.Nodes[free] != nil || free != id && fresh.Nodes[free] != nil; n++ {
			free = id + "-" + strconv.Itoa(n)
		}
		matches[id] = free
	}
	return matches
}

func rename(g *graph.Graph, ids map[string]string) *graph.Graph {
	renamed := *g
	renamed.Nodes, renamed.Trees = make(map[string]*graph.Node, len(g.Nodes)), map[string]*graph.Tree{}
	for id, original := range g.Nodes {
		node := *original
		node.Children = slices.Clone(node.Children)
		for i, child := range node.Children {
			node.Children[i] = ids[child]
		}
		renamed.Nodes[ids[id]] = &node
	}
	for name, original := range g.Trees {
		tree := *original
		tree.Root = ids[tree.Root]
		renamed.Trees[name] = &tree
	}
	renamed.Links = slices.Clone(g.Links)
	for i, link := range g.Links {
		renamed.Links[i].From.Node, renamed.Links[i].To.Node = ids[link.From.Node], ids[link.To.Node]
	}
	slices.SortFunc(renamed.Links, graph.CompareLinks)
	return &renamed
}
