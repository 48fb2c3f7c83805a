package diff

import (
	"fmt"

	"github.com/graft/graft/graph"
)

// Conflict reports why incoming, which was made without knowledge of the earlier diffs, cannot follow them: one of them
// changed a field, port or placement that incoming writes, or a node that it removes. The caller leaves out the diffs
// of incoming's own client. The current graph g serves only to call nodes by their labels.
//
// A diff without a conflict may still fail to apply.
func Conflict(g *graph.Graph, incoming *Diff, earlier ...*Diff) error {
	if t, found := collision(incoming, earlier...); found {
		return fmt.Errorf("someone else has just %s; look at their edit, then make yours again", t.change(g))
	}
	return nil
}

// collision returns the first thing that an earlier diff writes and that collides with what incoming writes.
func collision(incoming *Diff, earlier ...*Diff) (target, bool) {
	if len(earlier) == 0 {
		return target{}, false
	}
	written, writtenWithin := map[target]bool{}, map[target]bool{}
	for _, t := range incoming.targets() {
		written[t] = true
		for whole := t; whole != (target{}); whole = whole.whole() {
			writtenWithin[whole] = true
		}
	}
	for _, d := range earlier {
		for _, t := range d.targets() {
			if writtenWithin[t] || written[t.whole()] || written[t.whole().whole()] {
				return t, true
			}
		}
	}
	return target{}, false
}

// originField collides with nothing: it is only a hint, and a line typed into a file changes it for all below.
const originField = "origin"

// target is something that a diff writes: a named thing, one field of it, or one entry of that field. Two targets
// collide if they are equal or one lies within the other.
type target struct {
	kind, name, field, entry string
}

// whole returns what t lies within, or the zero target.
func (t target) whole() target {
	switch {
	case t.entry != "":
		return target{kind: t.kind, name: t.name, field: t.field}
	case t.field != "":
		return target{kind: t.kind, name: t.name}
	default:
		return target{}
	}
}

func (d *Diff) targets() []target {
	var all []target
	node := func(id, field, entry string) { all = append(all, target{"node", id, field, entry}) }
	for _, id := range append(sortedKeys(d.AddNodes), d.RemoveNodes...) {
		node(id, "", "")
	}
	for id, parent := range d.moves() {
		node(id, "place", "")
		if parent != "" {
			node(parent, "children", id)
		}
	}
	for _, links := range [][]graph.Link{d.RemoveLinks, d.AddLinks} {
		for _, link := range links {
			node(link.From.Node, "links", link.String())
			node(link.To.Node, "links", link.String())
		}
	}
	for _, change := range d.SetPorts {
		node(change.Node, "ports", change.Port)
	}
	for _, id := range sortedKeys(d.SetNodes) {
		change := d.SetNodes[id]
		for _, field := range change.fields() {
			if field != originField {
				node(id, field, "")
			}
		}
		if change.Conditions.Set && change.Conditions.Value == nil {
			node(id, "conditions", "")
		}
		for _, name := range sortedKeys(change.Conditions.Value) {
			node(id, "conditions", string(name))
		}
	}
	return append(append(all, d.treeTargets()...), d.declarations()...)
}

func (d *Diff) treeTargets() []target {
	var all []target
	for _, name := range sortedKeys(d.SetTrees) {
		change := d.SetTrees[name]
		if change == nil {
			all = append(all, target{kind: "tree", name: name})
			continue
		}
		for _, field := range change.fields() {
			if field != originField {
				all = append(all, target{kind: "tree", name: name, field: field})
			}
		}
		if change.Root.Value != "" {
			all = append(all, target{kind: "node", name: change.Root.Value, field: "place"})
		}
	}
	if d.SetMain.Set {
		all = append(all, target{kind: "main"})
	}
	return all
}

// declarations returns the variables, types, settings and files that d writes.
func (d *Diff) declarations() []target {
	var all []target
	add := func(kind string, names []string) {
		for _, name := range names {
			all = append(all, target{kind: kind, name: name})
		}
	}
	add("variable", sortedKeys(d.SetVariables))
	add("type", sortedKeys(d.SetTypes))
	add("setting", sortedKeys(d.SetSettings))
	add("file", sortedKeys(d.SetFiles))
	return all
}

// change says what was done to t, in words that follow "has".
func (t target) change(g *graph.Graph) string {
	thing := t.kind + " " + quote(t.name)
	node := g.Nodes[t.name]
	if t.kind == "node" && node != nil {
		thing = label(g, t.name)
	}
	switch {
	case t.kind == "main":
		return "chosen the main tree"
	case t.kind == "node" && node == nil, t.kind == "tree" && g.Trees[t.name] == nil:
		return "removed " + thing
	case t.field == "":
		return "changed " + thing
	case t.field == "place":
		return "moved " + thing
	case t.field == "disabled":
		return "enabled or disabled " + thing
	case t.entry != "" && (t.field == "ports" || t.field == "conditions"):
		return fmt.Sprintf("changed %s of %s", oneLine(t.entry), thing)
	default:
		return fmt.Sprintf("changed the %s of %s", t.field, thing)
	}
}
