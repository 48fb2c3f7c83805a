package graph_test

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/strictjson"
)

func TestValidateNamesTheFault(t *testing.T) {
	nodes := func(text string) string { return `"nodes": {` + text + `}` }
	parent := func(id, children string) string { return `"` + id + `": {"type": "S", "children": [` + children + `]}` }
	const leaf = `"a": {"type": "A"}`
	with := func(fields string) string { return nodes(`"a": {"type": "A", ` + fields + `}`) }
	links := func(text string) string { return nodes(leaf) + `, "links": [` + text + `]` }
	const from, to = `{"from": {"node": "a", "port": "o"}`, `"to": {"node": "a", "port": "i"}}`
	for _, c := range [][2]string{
		{`"format": 2`, `has format 2`},
		{`"main": "M"`, `the main tree "M" does not exist`},
		{`"trees": {"T": null}`, `tree "T": it must be an object`},
		{`"trees": {"T": {"ports": {"p": {"direction": "up"}}}}`, `tree "T": port "p": its direction is "up"`},
		{`"types": {"T": {"kind": "subtree"}}`, `type "T": its kind is "subtree"`},
		{`"variables": {"": {}}`, `variable "": its name is empty`},
		{`"files": {"f": null}`, `file "f": it must be an object`},
		{`"settings": {"s": null}`, `setting "s": it cannot be null`},
		{nodes(`"c": {}, "b": {}, "d": null`), `node "b": it has no type`},
		{nodes(`"a/b": {"type": "A"}`), `cannot contain "/"`},
		{with(`"ports": {"q": {}, "p": {}, "r": {}}`), `node "a": port "p": it needs either`},
		{with(`"ports": {"p": {"value": 1, "path": "x"}}`), `port "p": it has a "path"`},
		{with(`"conditions": {"unless": ""}`), `condition "unless": there is no such condition`},
		{links(from + `, "to": {"node": "b", "port": "i"}}`), `link a.o → b.i: a node at its end does not exist`},
		{links(from + `, "to": {"node": "a"}}`), `each end needs a port`},
		{links(from + `, "mode": "often", ` + to), `its mode is "often"`},
		{links(from + `,` + to + `,` + from + `,` + to), `exists already`},
		{links(from + `,` + to + `, {"from": {"node": "a", "port": "a"},` + to), `out of order`},
		{nodes(parent("p", `"x"`)), `node "p" has a child "x" that does not exist`},
		{nodes(leaf + "," + parent("p", `"a", "a"`)), `node "p" lists its child "a" twice`},
		{nodes(leaf + "," + parent("q", `"a"`) + "," + parent("p", `"a"`)), `node "a" has two parents, "p" and "q"`},
		{nodes(leaf + "," + parent("p", `"a", "q"`) + "," + parent("q", `"p"`)), `node "p" is its own ancestor`},
		{`"trees": {"T": {"root": "x"}}`, `the root "x" of tree "T" does not exist`},
		{nodes(leaf+","+parent("p", `"a"`)) + `, "trees": {"T": {"root": "a"}}`, `cannot be a child of "p"`},
		{nodes(leaf) + `, "trees": {"T": {"root": "a"}, "U": {"root": "a"}}`, `the root of both "T" and "U"`},
	} {
		g := graph.New()
		if err := strictjson.Unmarshal([]byte("{"+c[0]+"}"), g); err != nil {
			t.Fatalf("%s: %v", c[0], err)
		}
		for _, err := range []error{g.Validate(), g.ValidateEdit(graph.New(), maps.Keys(g.Nodes))} {
			if err == nil || !strings.Contains(err.Error(), c[1]) {
				t.Errorf("%s: error = %v, want %s", c[0], err, c[1])
			}
		}
	}
}

func TestValidateHoldsToTheLimitsExactly(t *testing.T) {
	deep := func(size int) *graph.Graph {
		g := graph.New()
		g.Nodes["0"] = &graph.Node{Type: "A"}
		for i := 1; i < size; i++ {
			g.Nodes[strconv.Itoa(i)] = &graph.Node{Type: "Inverter", Children: []string{strconv.Itoa(i - 1)}}
		}
		return g
	}
	many := func(size int) *graph.Graph {
		g, node := graph.New(), &graph.Node{Type: "A"}
		for i := range size {
			g.Nodes[strconv.Itoa(i)] = node
		}
		return g
	}
	for limit, build := range map[int]func(int) *graph.Graph{graph.MaxDepth: deep, graph.MaxNodes: many} {
		if err := build(limit).Validate(); err != nil {
			t.Errorf("at the limit of %d: %v", limit, err)
		}
		if err := build(limit + 1).Validate(); err == nil || !strings.Contains(err.Error(), strconv.Itoa(limit)) {
			t.Errorf("past the limit of %d: error = %v", limit, err)
		}
	}
}
