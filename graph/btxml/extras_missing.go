package btxml

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// missing returns what g has and r's elements lack. The nodes of those elements have the given ids in g, and base is
// the file that g was edited from. Unless typed is set, a number or a boolean is as good as its text.
func (r *reading) missing(g *graph.Graph, ids []string, base *reading, typed bool) extras {
	x := extras{Variables: g.Variables, Settings: g.Settings}
	addresses := r.addresses()
	names := make(map[string]string, len(g.Nodes))
	for i, id := range ids {
		names[id] = addresses[i]
		if n := missingOfNode(g.Nodes[id], r.nodes[i].node, typed); n.Type != "" || n.Enabled ||
			len(n.Typed)+len(n.Ports) > 0 {
			put(&x.Nodes, addresses[i], n)
		}
	}
	x.addLoose(g, names)
	for _, link := range g.Links {
		link.From.Node, link.To.Node = names[link.From.Node], names[link.To.Node]
		x.Links = append(x.Links, link)
	}
	slices.SortFunc(x.Links, graph.CompareLinks)
	for name, tree := range g.Trees {
		if ports := missingPorts(tree.Ports, r.plain.Trees[name].Ports); ports != nil {
			put(&x.Trees, name, ports)
		}
	}
	x.addTypes(g, r, base)
	return x
}

func missingOfNode(node, read *graph.Node, typed bool) nodeExtra {
	x := nodeExtra{Enabled: read.Disabled && !node.Disabled}
	if node.Type != read.Type {
		x.Type = node.Type
	}
	for port, binding := range node.Ports {
		got := read.Ports[port]
		isScalar := binding.Value.IsNumeric() || binding.Value.Kind() == value.KindNull
		switch {
		case binding.Equal(got):
		case isScalar && !typed && got.Value.Equal(value.String(binding.Value.Text())):
		case isScalar && scalarIn(got).Equal(binding.Value):
			x.Typed = append(x.Typed, port)
		default:
			put(&x.Ports, port, binding)
		}
	}
	slices.Sort(x.Typed)
	return x
}

// scalarIn returns the number, boolean or null that a binding's text spells, if it spells one.
func scalarIn(b graph.Binding) value.Value {
	if b.Value.Kind() == value.KindString {
		if v, err := value.Parse(b.Value.Text()); err == nil && (v.IsNumeric() || v.Kind() == value.KindNull) {
			return v
		}
	}
	return value.Value{}
}

func missingPorts(ports, read map[string]graph.Port) (missing map[string]graph.Port) {
	for name, port := range ports {
		if got, ok := read[name]; !ok || !samePort(port, got) {
			put(&missing, name, port)
		}
	}
	return missing
}

// addLoose adds the nodes that have no name yet, and names them.
func (x *extras) addLoose(g *graph.Graph, names map[string]string) {
	var ids []string
	for _, top := range slices.SortedFunc(slices.Values(g.Loose()), compareNumbered) {
		if names[top] != "" {
			continue
		}
		for id := range g.Branch(top) {
			ids = append(ids, id)
			names[id] = "loose" + strconv.Itoa(len(ids))
		}
	}
	for _, id := range ids {
		put(&x.Loose, names[id], renumbered(g.Nodes[id], names))
	}
}

// compareNumbered puts "n9" before "n10".
func compareNumbered(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// renumbered returns a copy of a node with no origin, whose children have other ids.
func renumbered(node *graph.Node, ids map[string]string) *graph.Node {
	other := *node
	other.Origin, other.Children = "", nil
	for _, child := range node.Children {
		other.Children = append(other.Children, cmp.Or(ids[child], child))
	}
	return &other
}

func (x *extras) addTypes(g *graph.Graph, r, base *reading) {
	used := map[string]bool{}
	for _, node := range g.Nodes {
		used[node.Type] = true
	}
	for name, t := range g.Types {
		extra := typeExtra{Ports: t.Ports, State: t.State, Memory: t.Memory, Script: t.Script, OnHalt: t.OnHalt}
		if read := r.plain.Types[name]; read != nil {
			extra.Ports = missingPorts(t.Ports, read.Ports)
		} else if used[name] || base.plain.Types[name] == nil {
			extra.Kind = t.Kind
		}
		if extra.Kind != "" || t.Script+t.OnHalt != "" || len(extra.Ports)+len(t.State)+len(t.Memory) > 0 {
			put(&x.Types, name, extra)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.typeModels)) {
		if g.Types[name] == nil {
			x.Inferred = append(x.Inferred, name)
		}
	}
}
