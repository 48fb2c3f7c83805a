package diff

import (
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// fields describes what changed inside the nodes that both graphs have.
func (w *description) fields() {
	ports := map[string][]PortChange{}
	var ids []string
	for _, change := range w.diff.SetPorts {
		ports[change.Node] = append(ports[change.Node], change)
		ids = append(ids, change.Node)
	}
	ids = append(ids, sortedKeys(w.diff.SetNodes)...)
	slices.Sort(ids)
	for _, id := range inTreeOrder(w.after, slices.Compact(ids)) {
		w.nodeFields(id, w.diff.SetNodes[id])
		for _, change := range ports[id] {
			was, had := w.before.Nodes[id].Ports[change.Port]
			w.entry(id, change.Port, bindingText(&was), had, bindingText(change.To), change.To != nil)
		}
		conditions := w.diff.SetNodes[id].Conditions.Value
		for _, name := range sortedKeys(conditions) {
			was, had := w.before.Nodes[id].Conditions[name]
			now, has := w.after.Nodes[id].Conditions[name]
			w.entry(id, string(name), quote(was), had, quote(now), has)
		}
	}
}

func (w *description) nodeFields(id string, change NodeChange) {
	was, node := w.before.Nodes[id], label(w.after, id)
	if change.Name.Set {
		w.say(Changed, id, "Renamed %s to %s", label(w.before, id), node)
	}
	if change.Type.Set && was.Name == "" {
		w.say(Changed, id, "Changed %s into %s", oneLine(was.Type), oneLine(change.Type.Value))
	} else if change.Type.Set {
		w.say(Changed, id, "Changed %s from %s into %s", node, oneLine(was.Type), oneLine(change.Type.Value))
	}
	if change.Tree.Set {
		w.entry(id, "the tree", quote(was.Tree), was.Tree != "", quote(change.Tree.Value), change.Tree.Value != "")
	}
	if change.Disabled.Value {
		w.say(Changed, id, "Disabled %s", node)
	} else if change.Disabled.Set {
		w.say(Changed, id, "Enabled %s", node)
	}
	if change.Note.Set {
		w.say(Changed, id, "Changed the note of %s", node)
	}
}

// entry describes a change to a part of a node that may be unset.
func (w *description) entry(id, name, was string, had bool, now string, has bool) {
	name, node := oneLine(name), label(w.after, id)
	switch {
	case !has:
		w.say(Changed, id, "Unset %s of %s", name, node)
	case !had:
		w.say(Changed, id, "Set %s of %s to %s", name, node, now)
	default:
		w.say(Changed, id, "Changed %s of %s from %s to %s", name, node, was, now)
	}
}

func bindingText(b *graph.Binding) string {
	switch {
	case b == nil:
		return ""
	case b.Value.Kind() == value.KindString:
		return quote(b.Value.Text())
	case b.Key == "":
		return oneLine(b.Value.String())
	case b.Path == "" || strings.HasPrefix(b.Path, "["):
		return "{" + oneLine(b.Key+b.Path) + "}"
	default:
		return "{" + oneLine(b.Key+"."+b.Path) + "}"
	}
}
