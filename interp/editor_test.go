package interp_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/nodes"
)

// editor makes random trees of every built-in control and decorator, and edits them as people do.
type editor struct {
	random *rand.Rand
	graph  *graph.Graph
	made   int
}

var portSamples = map[string]graph.Binding{
	"if": {Value: value.String("@x > 1")}, "queue": {Value: value.String("1;0;1")}, "entry": {Key: "@x"},
	"variable": {Key: "@x"}, "case_1": {Value: value.Int(1)}, "case_2": {Value: value.Int(2)},
	"msec": {Value: value.Int(500)}, "delay_msec": {Value: value.Int(200)}, "hz": {Value: value.Int(3)},
	"num_attempts": {Value: value.Int(3)}, "num_cycles": {Value: value.Int(3)},
	"value_A": {Value: value.Int(1)}, "value_B": {Value: value.Int(1)},
	"catch_on_halt": {Value: value.Bool(true)}, "wrap_around": {Value: value.Bool(true)},
}

func newEditor(random *rand.Rand) *editor {
	e := &editor{random: random, graph: graph.New()}
	e.graph.Main = "Main"
	e.graph.Trees["Part"] = &graph.Tree{Root: e.grow(e.graph.Nodes, 2)}
	e.graph.Trees["Main"] = &graph.Tree{Root: e.grow(e.graph.Nodes, 4)}
	return e
}

func pick[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

func (e *editor) add(into map[string]*graph.Node, node *graph.Node) string {
	e.made++
	id := fmt.Sprint("n", e.made)
	if e.random.IntN(6) == 0 {
		node.Conditions = map[graph.Condition]string{pick(e.random, graph.Conditions[:]): "@x > 3"}
	}
	into[id] = node
	return id
}

// parent returns a control or decorator without its children, and how many it should get.
func (e *editor) parent() (*graph.Node, int) {
	catalog := nodes.Library().Catalog()
	names := slices.Sorted(maps.Keys(catalog))
	for kind := pick(e.random, []graph.Kind{graph.KindControl, graph.KindControl, graph.KindDecorator}); ; {
		name := pick(e.random, names)
		if d := catalog[name]; d.Kind == kind && d.MinChildren <= 3 {
			node := &graph.Node{Type: name, Ports: map[string]graph.Binding{}}
			for port := range d.Ports {
				if sample, ok := portSamples[port]; ok {
					node.Ports[port] = sample
				}
			}
			if name == "Retry" {
				node.Ports["n"] = portSamples["num_attempts"]
			}
			if d.MaxChildren < 0 {
				return node, d.MinChildren + e.random.IntN(3)
			}
			return node, d.MaxChildren
		}
	}
}

func (e *editor) grow(into map[string]*graph.Node, depth int) string {
	switch {
	case depth == 1 && e.graph.Trees["Part"] != nil && e.random.IntN(4) == 0:
		return e.add(into, &graph.Node{Type: graph.SubTree, Tree: "Part"})
	case depth == 0 || depth < 4 && e.random.IntN(4) == 0:
		return e.add(into, &graph.Node{Type: "Act"})
	}
	node, count := e.parent()
	for range count {
		node.Children = append(node.Children, e.grow(into, depth-1))
	}
	return e.add(into, node)
}

// edit returns the graph after one to three gestures. It is valid, but may have errors.
func (e *editor) edit() *graph.Graph {
	g := e.graph
	for gestures := 1 + e.random.IntN(5)/2; gestures > 0; {
		if next, err := diff.Apply(g, e.gesture(g)); err == nil {
			g, gestures = next, gestures-1
		}
	}
	return g
}

func (e *editor) gesture(g *graph.Graph) *diff.Diff {
	ids := slices.Sorted(maps.Keys(g.Nodes))
	id, other, parents := pick(e.random, ids), pick(e.random, ids), g.Parents()
	d := &diff.Diff{AddNodes: map[string]*graph.Node{}}
	putAt := func(node, place string) {
		if parent := parents[place]; parent != "" {
			d.Place = append(d.Place, diff.Placement{Node: node, Parent: &parent, Before: place})
		}
	}
	switch e.random.IntN(8) {
	case 0: // Insert.
		putAt(e.grow(d.AddNodes, e.random.IntN(2)), id)
	case 1: // Move.
		putAt(id, other)
	case 2: // Delete.
		for below := range g.Branch(id) {
			d.RemoveNodes = append(d.RemoveNodes, below)
		}
		if parents[id] == "" {
			return &diff.Diff{}
		}
	case 3: // Wrap.
		node, count := e.parent()
		for range count - 1 {
			node.Children = append(node.Children, e.grow(d.AddNodes, 0))
		}
		wrapper := e.add(d.AddNodes, node)
		putAt(wrapper, id)
		d.Place = append(d.Place, diff.Placement{Node: id, Parent: &wrapper, Before: pick(e.random, append(node.Children, ""))})
		for name, tree := range g.Trees {
			if tree.Root == id {
				d.SetTrees = map[string]*diff.TreeChange{name: {Root: diff.To(wrapper)}}
			}
		}
	case 4: // Unwrap.
		for _, child := range g.Nodes[id].Children {
			putAt(child, id)
		}
		if unwrapped, err := diff.Apply(g, d); err == nil && parents[id] != "" {
			unwrapped, _ = diff.Apply(unwrapped, &diff.Diff{RemoveNodes: []string{id}})
			return diff.Between(g, unwrapped)
		}
	case 5: // Retype.
		node, _ := e.parent()
		d.SetNodes = map[string]diff.NodeChange{id: {Type: diff.To(node.Type)}}
		for _, port := range slices.Sorted(maps.Keys(node.Ports)) {
			d.SetPorts = append(d.SetPorts, diff.PortChange{Node: id, Port: port, To: new(node.Ports[port])})
		}
	case 6:
		d.SetNodes = map[string]diff.NodeChange{id: {Disabled: diff.To(!g.Nodes[id].Disabled && e.random.IntN(2) == 0)}}
	default:
		d.SetPorts = []diff.PortChange{{Node: id, Port: "speed", To: &graph.Binding{Value: value.Int(e.random.Int64N(9))}}}
	}
	return d
}
