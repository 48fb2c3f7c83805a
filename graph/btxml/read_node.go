package btxml

import (
	"cmp"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
	"github.com/graft/graft/graph/value"
)

// writtenType returns X for both <X> and <Action ID="X">.
func writtenType(e *markup.Element) string {
	if len(e.Attrs()) > 0 && kindOfTag[e.Name] != "" {
		return cmp.Or(e.Get(idAttr), e.Name)
	}
	return e.Name
}

func isCall(e *markup.Element) bool { return e.Name == graph.SubTree || e.Name == plusTag }

func (r *reading) readNode(e *markup.Element) *graph.Node {
	node := &graph.Node{}
	node.Type, node.Tree = r.typeOf(e)
	if tag := e.Name; kindOfTag[tag] != "" && e.Get(idAttr) == "" {
		r.remark("no-id", e.Line, `<%s> does not say which node it is; add ID="…"`, tag).
			holds = r.whileNode(e, func(n *graph.Node) bool { return n.Type == tag })
	}
	if len(e.Attrs()) == 0 {
		return node
	}
	r.noteKind(node.Type, kindOfTag[e.Name])
	_, failsFirst := e.Lookup("_failureIf")
	_, succeedsFirst := e.Lookup("_successIf")
	node.Disabled = r.version != 3 && e.Get(skipAttr) == "true" && !failsFirst && !succeedsFirst
	form := r.formOf(e, node.Type)
	for _, a := range e.Attrs() {
		text := a.Value()
		attr, parked := strings.CutPrefix(a.Name, parkedPrefix)
		if condition, ok := conditionOf(attr); ok {
			if parked == (node.Disabled && slices.Contains(parkedConditions, condition)) {
				put(&node.Conditions, condition, text)
			}
		} else if port := form.port(a.Name); port != "" {
			put(&node.Ports, port, form.of(port).read(text))
		} else if a.Name[0] == '_' {
			r.remarkOnAttribute(e, a.Name)
		}
	}
	if form.threshold {
		put(&node.Ports, failureCount, graph.Binding{Value: value.String(allChildren)})
	}
	node.Name, node.Note = e.Get(nameAttr), e.Get(noteAttr)
	return node
}

// typeOf returns the type of an element and, for a SubTree, the tree that it calls.
func (r *reading) typeOf(e *markup.Element) (nodeType, tree string) {
	if isCall(e) {
		return graph.SubTree, e.Get(idAttr)
	}
	name := writtenType(e)
	if current, ok := formerTypes[name]; ok {
		if r.version != 3 {
			r.remark("former-name", e.Line, "%s is version 3's name; BehaviorTree.CPP 4 calls it %s", name, current).
				holds = r.whileNode(e, func(n *graph.Node) bool { return n.Type == current })
		}
		return current, ""
	}
	isTree := r.trees[name] != nil || r.treeModels[name] != nil || r.elsewhere(r.around.trees, name)
	if isTree && len(e.Children) == 0 && r.catalog[name] == nil && r.typeModels[name] == nil &&
		!r.elsewhere(r.around.models, name) {
		return graph.SubTree, name
	}
	return name, ""
}

// noteKind keeps what a tag such as <Condition> says of a type with no model. An action needs no such help: it is
// what a leaf is taken for.
func (r *reading) noteKind(name string, kind graph.Kind) {
	if kind != "" && kind != graph.KindAction && name != graph.SubTree &&
		r.catalog[name] == nil && r.graph.Types[name] == nil {
		put(&r.graph.Types, name, &graph.NodeType{Kind: kind})
	}
}
