package diff_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
)

const patrol = `{"main": "Main", "trees": {"Main": {"root": "r"}}, "variables": {"v": {}},
	"links": [{"from": {"node": "a", "port": "path"}, "to": {"node": "b", "port": "route"}}],
	"nodes": {"r": {"type": "Sequence", "children": ["a", "f", "d"]}, "f": {"type": "Fallback", "children": ["b", "c"]},
		"a": {"type": "Plan", "ports": {"goal": {"key": "dock"}}, "conditions": {"post": "x"}},
		"b": {"type": "Move", "name": "drive"}, "c": {"type": "Spin"}, "d": {"type": "Dock"}}}`

func TestRejectionsSayWhatAndWhere(t *testing.T) {
	for text, want := range map[string]string{
		`null`:                              `the diff is missing`,
		`{"remove_nodes": ["a", "x"]}`:      `remove_nodes[1]: node "x" does not exist`,
		`{"add_nodes": {"a": {}}}`:          `add_nodes: the id "a" is taken`,
		`{"add_nodes": {"x": {}}}`:          `after this diff, node "x": it has no type`,
		`{"place": [{"node": "a"}]}`:        `/place/0: "parent" is missing`,
		`{"set_nodes": {"a": {"name": 1}}}`: `line 1, column 30: /set_nodes/a/name must be a string`,

		`{"place": [{"node": "f", "parent": "b"}]}`:                 `node "b" is its own ancestor`,
		`{"place": [{"node": "a", "parent": "r", "before": "b"}]}`:  `place[0]: node "a" cannot go before "b"`,
		`{"set_nodes": {"a": {"children": []}}}`:                    `/set_nodes/a/children: children cannot be set here`,
		`{"set_trees": {"T": {"ports": {"p": {"colour": "red"}}}}}`: `unknown field "colour" at /set_trees/T/ports/p`,
		`{"set_nodes": {"a": {"name": "x", "name": "y"}}}`:          `"name" is given twice`,
	} {
		if _, err := applyJSON(parseGraph(t, patrol), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error = %v, want %s", text, err, want)
		}
	}
}

func TestUntouchedNodesKeepTheirPointers(t *testing.T) {
	before := parseGraph(t, patrol)
	after := apply(t, before, parseDiff(t, `{"set_nodes": {"d": {"name": "home"}},
		"place": [{"node": "c", "parent": "f", "before": "b"}, {"node": "a", "parent": "r", "before": "f"}]}`))
	for id, node := range before.Nodes {
		if shared, want := after.Nodes[id] == node, id != "d" && id != "f"; shared != want {
			t.Errorf("node %s is shared: %v, want %v", id, shared, want)
		}
	}
}

func TestTheResultSharesNothingWithTheDiff(t *testing.T) {
	d := parseDiff(t, `{"add_nodes": {"x": {"type": "X", "children": ["a"], "ports": {"p": {"value": 1}}}},
		"set_trees": {"T": {"ports": {"p": {"choices": ["a"]}}}}, "set_variables": {"v": {"note": "n"}},
		"set_types": {"X": {"kind": "action", "state": {"n": 1}}}, "set_files": {"f": {"text": "t"}}}`)
	after := apply(t, parseGraph(t, patrol), d)
	want := parseGraph(t, encode(t, after))
	d.AddNodes["x"].Children[0], d.SetTrees["T"].Ports.Value["p"].Choices[0] = "", ""
	d.SetVariables["v"].Note, d.SetFiles["f"].Text = "", ""
	clear(d.AddNodes["x"].Ports)
	clear(d.SetTypes["X"].State)
	requireEqual(t, want, after)
}

func TestAnEditCannotPassTheDepthLimit(t *testing.T) {
	g := graph.New()
	for i := 1; i < graph.MaxDepth; i++ {
		g.Nodes[fmt.Sprint(i)] = &graph.Node{Type: "Inverter", Children: []string{fmt.Sprint(i + 1)}}
	}
	g.Nodes[fmt.Sprint(graph.MaxDepth)] = &graph.Node{Type: "Act"}
	_, err := applyJSON(g, `{"add_nodes": {"x": {"type": "Inverter", "children": ["1"]}}}`)
	if err == nil || !strings.Contains(err.Error(), "deep") {
		t.Fatalf("error = %v, want the limit of depth", err)
	}
}

func TestBetweenWritesNoMoreThanItMust(t *testing.T) {
	before := parseGraph(t, patrol)
	for _, text := range []string{
		`{}`,
		`{"remove_nodes":["a"]}`,
		`{"remove_nodes":["f"]}`,
		`{"place":[{"node":"a","parent":"r"}]}`,
		`{"place":[{"node":"d","parent":"r","before":"a"}]}`,
		`{"place":[{"node":"a","parent":"f","before":"c"}]}`,
		`{"place":[{"node":"f","parent":null}]}`,
		`{"add_nodes":{"x":{"type":"X","children":["f"]}},"place":[{"node":"x","parent":"r","before":"d"}]}`,
		`{"set_ports":[{"node":"a","port":"speed","to":{"value":1.0}}]}`,
		`{"set_nodes":{"a":{"conditions":{"while":"y"}},"b":{"name":null}}}`,
		`{"set_trees":{"Main":{"note":"n"}},"set_main":null,"set_variables":{"v":null}}`,
	} {
		d := diff.Between(before, apply(t, before, parseDiff(t, text)))
		if got := encode(t, d); got != text || d.IsEmpty() != (text == `{}`) {
			t.Errorf("got %s, empty: %v; want %s", got, d.IsEmpty(), text)
		}
	}
}
