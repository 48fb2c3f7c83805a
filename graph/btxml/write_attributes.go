package btxml

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// attribute is one that an element is to have. Its field is the port that it stands for, else its own name.
type attribute struct{ field, name, text string }

// writeAttributes changes the attributes that no longer say what the node does, and leaves those that mean nothing
// here. The element was read in oldForm, and rank orders the attributes that are added.
func (w *writer) writeAttributes(e *markup.Element, node *graph.Node, oldForm form, rank map[string]int) {
	f := w.formFor(e, node, oldForm)
	wanted := w.attributesOf(node, f)
	texts, had := map[string]string{}, map[string]bool{}
	for _, a := range wanted {
		texts[a.field] = a.text
	}
	w.doc.Rewrite(e, func(a markup.Attr) (string, bool) {
		old, port := a.Value(), f.port(a.Name)
		field := cmp.Or(port, a.Name)
		text, isWanted := texts[field]
		switch binding, isBound := node.Ports[port]; {
		case a.Name == thresholdAttr && f.formerParallel && !f.threshold:
			return "", false
		case port != "" && isBound && !isWanted:
			// A name that only a lenient reader takes is kept where the file has it already.
			return respell(f.of(port), old, f.of(port).write(port, binding)), !f.threshold || port != failureCount
		case port != "":
			text = respell(f.of(port), old, text)
		case a.Name == nameAttr || a.Name == noteAttr:
			isWanted = isWanted || old == ""
		case !isCondition(a.Name):
			return old, oldForm.port(a.Name) == ""
		}
		had[field] = true
		return text, isWanted
	})
	if e.IsNew() && rank != nil {
		position := func(a attribute) int {
			if a.name == nameAttr {
				return rank[a.name]
			}
			return cmp.Or(rank[a.name], math.MaxInt)
		}
		slices.SortStableFunc(wanted, func(a, b attribute) int { return cmp.Compare(position(a), position(b)) })
	}
	for _, a := range wanted {
		switch {
		case had[a.field]:
		case a.name == nameAttr && !e.IsNew():
			afterID := slices.IndexFunc(e.Attrs(), func(a markup.Attr) bool { return a.Name == idAttr }) + 1
			w.doc.Insert(e, afterID, a.name, a.text)
		default:
			w.doc.Add(e, a.name, a.text)
		}
	}
}

func isCondition(attr string) bool {
	_, ok := conditionOf(strings.TrimPrefix(attr, parkedPrefix))
	return ok
}

// formFor returns the form in which a node is written, given its tag.
func (w *writer) formFor(e *markup.Element, node *graph.Node, oldForm form) form {
	f := w.base.formOf(e, node.Type)
	_, hasSuccessCount := node.Ports[successCount]
	f.threshold = f.formerParallel && oldForm.threshold && hasSuccessCount &&
		f.write(failureCount, node.Ports[failureCount]) == allChildren
	f.shared = f.bare && isTrue(node.Ports[graph.AutoremapPort].Value.Text())
	return f
}

// respell returns the new text of a port in the manner of the old one: the old one itself, if it means the same.
func respell(n notation, old, text string) string {
	before, after := n.read(old), n.read(text)
	switch {
	case before.Equal(after):
		return old
	case before.Key != "" && after.Key != "" && strings.HasPrefix(old, "${") && strings.HasPrefix(text, "{"):
		return "$" + text
	default:
		return text
	}
}

// attributesOf lists the attributes of a node but for its ID, leaving out the ports that can have none.
func (w *writer) attributesOf(node *graph.Node, f form) []attribute {
	var list []attribute
	add := func(name, text string) { list = append(list, attribute{name, name, text}) }
	if node.Name != "" {
		add(nameAttr, node.Name)
	}
	for _, port := range slices.Sorted(maps.Keys(node.Ports)) {
		if name := f.attr(port); canName(w.encoding, name) && (!f.threshold || port != failureCount) {
			list = append(list, attribute{port, name, f.of(port).write(port, node.Ports[port])})
		}
	}
	skipped := node.Disabled && !f.version3
	if skipped {
		add(skipAttr, "true")
	}
	for _, condition := range graph.Conditions {
		script, ok := node.Conditions[condition]
		if ok && skipped && slices.Contains(parkedConditions, condition) {
			add(parkedPrefix+"_"+string(condition), script)
		} else if ok {
			add("_"+string(condition), script)
		}
	}
	if node.Note != "" {
		add(noteAttr, node.Note)
	}
	return list
}
