package diff_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/internal/randomgraph"
)

func TestSummary(t *testing.T) {
	before := parseGraph(t, patrol)
	for _, c := range [][2]string{
		{`{}`, `No change`},
		{`{"add_nodes": {"x": {"type": "X"}}}`, `Added "X"`},
		{`{"add_nodes": {"x": {"type": "X", "children": ["y"]}, "y": {"type": "Y"}},
			"place": [{"node": "x", "parent": "f"}]}`, `Added "X" to "Fallback", with 1 more node`},
		{`{"add_nodes": {"x": {"type": "X", "children": ["r"]}}, "set_trees": {"Main": {"root": "x"}}}`,
			`Wrapped "Sequence" in "X"`},
		{`{"remove_nodes": ["b", "c", "f"]}`, `Removed "Fallback", with 2 more nodes`},
		{`{"remove_nodes": ["f"], "place": [{"node": "b", "parent": "r"}]}`, `Removed "Fallback"`},
		{`{"remove_nodes": ["d", "c", "a"]}`, `Removed "Plan", and 2 more changes`},
		{`{"place": [{"node": "a", "parent": "r"}]}`, `Moved "Plan" within "Sequence"`},
		{`{"place": [{"node": "a", "parent": "f"}]}`, `Moved "Plan" to "Fallback"`},
		{`{"place": [{"node": "a", "parent": null}]}`, `Detached "Plan"`},
		{`{"set_trees": {"Main": {"root": null}}}`, `Detached "Sequence"`},
		{`{"set_nodes": {"b": {"name": "two\nlines"}}}`, `Renamed "drive" to "two\nlines"`},
		{`{"set_nodes": {"b": {"name": "` + strings.Repeat("é", 61) + `"}}}`,
			`Renamed "drive" to "` + strings.Repeat("é", 60) + `…"`},
		{`{"set_nodes": {"r": {"type": "Parallel"}}}`, `Changed Sequence into Parallel`},
		{`{"set_nodes": {"b": {"disabled": true}}}`, `Disabled "drive"`},
		{`{"set_nodes": {"a": {"conditions": null}}}`, `Unset post of "Plan"`},
		{`{"set_ports": [{"node": "a", "port": "goal", "to": {"value": 2}}]}`, `Changed goal of "Plan" from {dock} to 2`},
		{`{"set_ports": [{"node": "b", "port": "x", "to": {"key": "k", "path": "y"}}]}`, `Set x of "drive" to {k.y}`},
		{`{"set_variables": {"v": null}}`, `Removed variable "v"`},
		{`{"set_files": {"a.xml": {"text": ""}}}`, `Changed only the text of "a.xml"`},
		{`{"set_nodes": {"a": {"home": "Main"}}}`, `Changed only the layout`},
	} {
		if got := diff.Summary(before, apply(t, before, parseDiff(t, c[0]))); got != c[1] {
			t.Errorf("%s: got %s, want %s", c[0], got, c[1])
		}
	}
}

func TestDescribe(t *testing.T) {
	before := parseGraph(t, patrol)
	after := apply(t, before, parseDiff(t, `{"remove_nodes": ["c"], "place": [{"node": "f", "parent": null}],
		"add_nodes": {"x": {"type": "SubTree", "tree": "T"}}, "set_trees": {"T": {"root": "f"}},
		"add_links": [{"from": {"node": "a", "port": "o"}, "to": {"node": "d", "port": "i"}}],
		"set_nodes": {"d": {"note": "n"}}}`))
	want := []diff.Change{
		{Kind: diff.Added, Text: `Added tree "T"`},
		{Kind: diff.Moved, Node: "f", Text: `Made "Fallback" the root of tree "T"`},
		{Kind: diff.Added, Node: "x", Text: `Added "T"`},
		{Kind: diff.Removed, Node: "c", Text: `Removed "Spin"`},
		{Kind: diff.Changed, Node: "d", Text: `Changed the note of "Dock"`},
		{Kind: diff.Added, Node: "d", Text: `Linked o of "Plan" to i of "Dock"`},
	}
	if difference := cmp.Diff(want, diff.Describe(before, after)); difference != "" {
		t.Fatal(difference)
	}
}

func TestEveryNodeThatCameOrWentIsDescribed(t *testing.T) {
	for seed := range uint64(seeds) {
		a, b := randomgraph.New(seed).Graph(12, 20), randomgraph.New(seed+seeds).Graph(12, 20)
		described := map[diff.Change]bool{}
		for _, change := range diff.Describe(a, b) {
			if strings.Contains(change.Text, "\n") {
				t.Errorf("seed %d: %q is not one line", seed, change.Text)
			}
			described[diff.Change{Kind: change.Kind, Node: change.Node}] = true
		}
		for id := range b.Nodes {
			if a.Nodes[id] == nil && !described[diff.Change{Kind: diff.Added, Node: id}] {
				t.Errorf("seed %d: the addition of %s is left out", seed, id)
			}
		}
		for id := range a.Nodes {
			if b.Nodes[id] == nil && !described[diff.Change{Kind: diff.Removed, Node: id}] {
				t.Errorf("seed %d: the removal of %s is left out", seed, id)
			}
		}
	}
}
