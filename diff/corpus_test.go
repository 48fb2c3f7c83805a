package diff_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/internal/testfiles"
)

// Equal nodes can stand in for each other, so the test asks for a diff as short as the edit, not for the same one.
func TestMatchFindsAnEditMadeToARealFile(t *testing.T) {
	edits := []string{
		`{"remove_nodes": [%[1]q]}`,
		`{"add_nodes": {"x": {"type": "New"}}, "place": [{"node": "x", "parent": %[2]q, "before": %[1]q}]}`,
		`{"add_nodes": {"x": {"type": "Sequence"}},
			"place": [{"node": "x", "parent": %[2]q, "before": %[1]q}, {"node": %[1]q, "parent": "x"}]}`,
		`{"place": [{"node": %[1]q, "parent": %[2]q}]}`,
		`{"set_nodes": {%[1]q: {"name": "renamed"}}}`,
		`{"set_ports": [{"node": %[1]q, "port": "added", "to": {"key": "k"}}]}`,
	}
	random, tried := rand.New(rand.NewPCG(1, 0)), 0
	index := testfiles.Read(t, testfiles.Corpus(t, "index.jsonl"))
	for _, entry := range regexp.MustCompile(`"path": *"([^"]+)"`).FindAllSubmatch(index, -1) {
		path := string(entry[1])
		old, err := btxml.Import(filepath.Base(path), testfiles.Read(t, testfiles.Corpus(t, path)), graph.Catalog{})
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		parents := old.Parents()
		children := slices.Sorted(maps.Keys(parents))
		if len(children) == 0 {
			continue
		}
		for _, edit := range edits {
			id := children[random.IntN(len(children))]
			text := fmt.Sprintf(edit, id, parents[id])
			edited := apply(t, old, parseDiff(t, text))
			want, got := diff.Describe(old, edited), diff.Describe(old, diff.Match(old, renumbered(edited)))
			if tried++; len(got) > len(want) {
				t.Errorf("%s: %s:\n got %v\nwant %v", path, text, got, want)
			}
		}
	}
	if tried == 0 {
		t.Fatal("the corpus lists no trees")
	}
}

// renumbered returns the trees and nodes of g with the ids that an import would give them.
func renumbered(g *graph.Graph) *graph.Graph {
	fresh := *g
	fresh.Nodes, fresh.Trees = map[string]*graph.Node{}, map[string]*graph.Tree{}
	var add func(string) string
	add = func(id string) string {
		node, number := *g.Nodes[id], fmt.Sprint("n", len(fresh.Nodes)+1)
		fresh.Nodes[number], node.Children = &node, nil
		for _, child := range g.Nodes[id].Children {
			node.Children = append(node.Children, add(child))
		}
		return number
	}
	for _, name := range g.TreeNames() {
		tree := *g.Trees[name]
		if fresh.Trees[name] = &tree; tree.Root != "" {
			tree.Root = add(tree.Root)
		}
	}
	for _, id := range g.Loose() {
		add(id)
	}
	return &fresh
}
