package diff

import (
	"maps"

	"github.com/graft/graft/graph"
)

// Comparison is two graphs laid over one another, to be drawn as one.
type Comparison struct {
	// Graph is the later graph, with the removed nodes, trees and types of the earlier one put back where they were.
	// A removed root whose tree has another is loose.
	Graph *graph.Graph `json:"graph" ts:"Graph"`
	// Kinds says what happened to each node that differs.
	Kinds   map[string]ChangeKind `json:"kinds"`
	Changes []Change              `json:"changes"`
}

// Compare lays before under after. Like Describe, it takes nodes with one id to be one node.
func Compare(before, after *graph.Graph) Comparison {
	c := Comparison{Graph: overlay(before, after), Kinds: map[string]ChangeKind{}, Changes: Describe(before, after)}
	for _, change := range c.Changes {
		id, kind := change.Node, change.Kind
		if id == "" || c.Kinds[id] != "" {
			continue
		}
		if kind != Moved && before.Nodes[id] != nil && after.Nodes[id] != nil {
			kind = Changed // What was added or removed is a link, not the node.
		}
		c.Kinds[id] = kind
	}
	return c
}

func overlay(before, after *graph.Graph) *graph.Graph {
	both := *after
	both.Files, both.Nodes = nil, maps.Clone(after.Nodes)
	both.Trees, both.Types = united(before.Trees, after.Trees), united(before.Types, after.Types)
	isRemoved := func(id string) bool { return id != "" && after.Nodes[id] == nil }
	for id, was := range before.Nodes {
		node, current := *was, []string(nil)
		if now := after.Nodes[id]; now != nil {
			node, current = *now, now.Children
		}
		node.Children = withRemoved(was.Children, current, isRemoved)
		both.Nodes[id] = &node
	}
	for name, was := range before.Trees {
		tree := *both.Trees[name]
		if after.Trees[name] == nil {
			tree.Root = ""
		}
		if isRemoved(was.Root) && tree.Root == "" {
			tree.Root = was.Root
		} else if isRemoved(was.Root) {
			both.Nodes[was.Root].Home = name
		}
		both.Trees[name] = &tree
	}
	return &both
}

func united[V any](under, over map[string]V) map[string]V {
	all := make(map[string]V, len(over))
	maps.Copy(all, under)
	maps.Copy(all, over)
	return all
}

// withRemoved returns the current siblings, with each removed one of the old after the sibling that it followed.
func withRemoved(old, current []string, isRemoved func(string) bool) []string {
	stays := make(map[string]bool, len(current))
	for _, id := range current {
		stays[id] = true
	}
	removedAfter, previous := map[string][]string{}, ""
	for _, id := range old {
		if stays[id] {
			previous = id
		} else if isRemoved(id) {
			removedAfter[previous] = append(removedAfter[previous], id)
		}
	}
	ids := removedAfter[""]
	for _, id := range current {
		ids = append(append(ids, id), removedAfter[id]...)
	}
	return ids
}
