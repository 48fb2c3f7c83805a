package btxml

import (
	"maps"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

func (w *writer) writeChildren(parent *markup.Element, ids []string) {
	children := make([]*markup.Element, len(ids))
	var sibling *markup.Element
	for _, id := range slices.Backward(ids) {
		if n, ok := w.elementFor(id); ok {
			sibling = n.element
		}
	}
	for i, id := range ids {
		node := w.graph.Nodes[id]
		n, ok := w.elementFor(id)
		if ok {
			delete(w.unclaimed, node.Origin)
			children[i], sibling = n.element, n.element
			w.editNode(n, node)
		} else {
			children[i], n.bypass = w.newNode(node, sibling), nil
		}
		w.ids[children[i]] = id
		w.writeChildren(children[i], node.Children)
		if node.Disabled && w.base.version == 3 {
			children[i] = w.bypass(parent, children[i], n.bypass)
		}
	}
	parent.SetChildren(children)
}

// elementFor returns the element of a node's origin, unless another node has it: one that came first, or the one
// that was imported from it.
func (w *writer) elementFor(id string) (nodeElement, bool) {
	origin := w.graph.Nodes[id].Origin
	n, ok := w.unclaimed[origin]
	imported := w.graph.Nodes[n.id]
	return n, ok && (n.id == id || imported == nil || imported.Origin != origin)
}

// newNode makes an element like another of its type, else like its sibling, which may be nil.
func (w *writer) newNode(node *graph.Node, sibling *markup.Element) *markup.Element {
	node = w.equivalent(node)
	t, hasTwin := w.style.twins[twinKey(node)]
	if !hasTwin {
		t.element = sibling
	}
	e := markup.New("", t.element, hasTwin)
	w.writeTag(e, node, w.style.explicit(node, sibling))
	w.writeAttributes(e, node, form{}, t.rank)
	return e
}

func (w *writer) editNode(n nodeElement, node *graph.Node) {
	e, old, imported := n.element, n.node, w.base.graph.Nodes[n.id]
	switch node.Type {
	case old.Type:
	case imported.Type:
		// The element stands for this type by way of Graft's comment.
		node = retyped(node, old.Type)
	default:
		node = w.equivalent(node)
	}
	retag := old.Type != node.Type || w.tagIsStale(e, old, node)
	if !retag && sameFields(imported, node) {
		return
	}
	oldForm := w.base.formOf(e, old.Type)
	if retag || oldForm.bare && needsPlus(node, e) {
		explicit := isExplicit(e)
		if old.Type != node.Type && (isCall(e) || w.style.isBuiltIn(old.Type) != w.style.isBuiltIn(node.Type)) {
			explicit = w.style.explicit(node, nil)
		}
		w.writeTag(e, node, explicit)
	}
	w.writeAttributes(e, node, oldForm, nil)
}

// equivalent returns the node with the type that BehaviorTree.CPP knows it by.
func (w *writer) equivalent(node *graph.Node) *graph.Node {
	d := w.base.catalog[node.Type]
	if d == nil || d.SameAs == "" || w.isScripted(node.Type) {
		return node
	}
	return retyped(node, d.SameAs)
}

func retyped(node *graph.Node, nodeType string) *graph.Node {
	other := *node
	other.Type = nodeType
	return &other
}

func (w *writer) isScripted(nodeType string) bool {
	return isScripted(w.split.whole, nodeType)
}

func isScripted(g *graph.Graph, nodeType string) bool {
	t := g.Types[nodeType]
	return t != nil && t.Script != ""
}

func sameFields(a, b *graph.Node) bool {
	return a.Name == b.Name && a.Note == b.Note && a.Disabled == b.Disabled &&
		maps.Equal(a.Conditions, b.Conditions) && maps.EqualFunc(a.Ports, b.Ports, graph.Binding.Equal)
}

// tagIsStale reports whether an element's tag no longer fits a node of the same type.
func (w *writer) tagIsStale(e *markup.Element, old, node *graph.Node) bool {
	g, base := w.split.whole, w.split.graph
	if node.Type != graph.SubTree {
		now, before := g.Types[node.Type], base.Types[node.Type]
		return isExplicit(e) && now != nil && now.Kind != kindOfTag[e.Name] &&
			(before == nil || before.Kind != now.Kind)
	}
	// A tree's name serves as a tag only while nothing else can be meant.
	wasTree := w.base.trees[node.Tree] != nil || w.base.elsewhere(w.base.around.trees, node.Tree)
	ambiguous := wasTree && !w.isTree(node.Tree) || g.Types[node.Tree] != nil && base.Types[node.Tree] == nil ||
		w.graph.Types[node.Tree] != nil || w.mistakable[node.Tree] || len(node.Children) > 0
	return old.Tree != node.Tree || !isCall(e) && node.Tree != "" && ambiguous
}

// needsPlus reports whether a node says more than version 3's <SubTree> can, which takes only keys, or else shares
// the whole blackboard. The element is the one that the node has so far.
func needsPlus(node *graph.Node, e *markup.Element) bool {
	for port, b := range node.Ports {
		if port == graph.AutoremapPort {
			_, shares := e.Lookup(sharedAttr)
			if !shares || isTrue(b.Value.Text()) && len(node.Ports) > 1 {
				return true
			}
		} else if b.Key == "" && literalText(b.Value) != "" {
			return true
		}
	}
	return false
}

// writeTag writes a node's type, in the explicit form if that is wanted and possible, or needed.
func (w *writer) writeTag(e *markup.Element, node *graph.Node, explicit bool) {
	if node.Type == graph.SubTree {
		if w.base.version == 3 && needsPlus(node, e) {
			e.Name = plusTag
		} else if e.Name != plusTag {
			e.Name = graph.SubTree
		}
		w.writeID(e, node.Tree)
		return
	}
	name, kind := w.typeName(node), w.kindOf(node.Type)
	// Without a model, only the tag can tell the kind.
	owner := w.split.typeOwners[node.Type]
	explicit = explicit || owner != nil && owner.plain.Types[node.Type] != nil && owner.typeModels[node.Type] == nil
	explicit = explicit && (kind != "" || len(node.Children) == 0)
	if !explicit && canName(w.encoding, name) && kindOfTag[name] == "" && name != plusTag {
		e.Name = name
		w.doc.Remove(e, idAttr)
		return
	}
	if kind == "" {
		kind = inferKind(len(node.Children))
	}
	e.Name = tagOfKind(kind)
	w.writeID(e, name)
}

func (w *writer) writeID(e *markup.Element, id string) {
	if _, ok := e.Lookup(idAttr); ok {
		w.doc.Set(e, idAttr, id)
	} else {
		w.doc.Insert(e, 0, idAttr, id)
	}
}

// typeName returns the name of a node's type in the file's version, spelt as elsewhere in the file.
func (w *writer) typeName(node *graph.Node) string {
	if w.base.version != 3 {
		return node.Type
	}
	if t, ok := w.style.twins[twinKey(node)]; ok {
		return t.written
	}
	if node.Type == formerTypes[sequenceStar] {
		return sequenceStar
	}
	return node.Type
}

// kindOf returns the kind of a described type, or "".
func (w *writer) kindOf(nodeType string) graph.Kind {
	if d := w.base.catalog[nodeType]; d != nil && !w.isScripted(nodeType) {
		return d.Kind
	}
	if t := w.split.whole.Types[nodeType]; t != nil {
		return t.Kind
	}
	return ""
}

func canName(encoding, name string) bool { return markup.IsName(name) && encodable(encoding, name) }
