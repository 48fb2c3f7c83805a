package btxml

import (
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// writeTrees gives each tree the element of its origin, else that of its name, else a new one.
func (w *writer) writeTrees() {
	g, root := w.graph, w.doc.Root
	free := map[graph.Origin]*markup.Element{}
	for name, e := range w.base.trees {
		free[w.base.plain.Trees[name].Origin] = e
	}
	claim := func(name string, origin graph.Origin) {
		if e := free[origin]; e != nil && w.trees[name] == nil {
			w.trees[name] = e
			delete(free, origin)
		}
	}
	names := g.TreeNames()
	for _, claims := range []func(now, before *graph.Tree) graph.Origin{originIfUnchanged, ownOrigin, namesakeOrigin} {
		for _, name := range names {
			claim(name, claims(g.Trees[name], w.base.plain.Trees[name]))
		}
	}

	var like *markup.Element
	if parsed := root.Named(treeTag); len(parsed) > 0 {
		like = parsed[len(parsed)-1]
	}
	var added []*markup.Element
	for _, name := range names {
		if w.trees[name] == nil {
			w.trees[name] = markup.New(treeTag, like, false)
			w.doc.Set(w.trees[name], idAttr, name)
			added = append(added, w.trees[name])
		}
	}
	w.writeContents(names)

	children := slices.Clone(root.Children)
	at := slices.Index(children, like) + 1
	if like == nil {
		if at = slices.IndexFunc(children, func(e *markup.Element) bool { return e.Name == modelsTag }); at < 0 {
			at = len(children)
		}
	}
	root.SetChildren(slices.DeleteFunc(slices.Insert(children, at, added...), func(e *markup.Element) bool {
		return free[w.base.origin(e)] == e
	}))
}

func originIfUnchanged(now, before *graph.Tree) graph.Origin {
	if before == nil || before.Origin != now.Origin {
		return ""
	}
	return now.Origin
}

func ownOrigin(now, _ *graph.Tree) graph.Origin { return now.Origin }

func namesakeOrigin(_, before *graph.Tree) graph.Origin {
	if before == nil {
		return ""
	}
	return before.Origin
}

// writeContents writes the note and the nodes of each tree. The surplus nodes at the top of a faulty tree are loose in
// the graph, and stay where they were for as long as they are.
func (w *writer) writeContents(names []string) {
	loose := map[graph.Origin]string{}
	for _, id := range w.graph.Loose() {
		loose[w.graph.Nodes[id].Origin] = id
	}
	for _, name := range names {
		tree, e := w.graph.Trees[name], w.trees[name]
		w.setOptional(e, noteAttr, tree.Note)
		var tops []string
		if tree.Root != "" {
			tops = append(tops, tree.Root)
			for _, surplus := range e.Children[min(1, len(e.Children)):] {
				if id, ok := loose[w.base.origin(w.base.behindBypass(e, surplus))]; ok &&
					w.graph.Nodes[id].Home == name {
					tops = append(tops, id)
				}
			}
		}
		w.writeChildren(e, tops)
	}
}

// setOptional writes an attribute for which "" means the same as none.
func (w *writer) setOptional(e *markup.Element, attr, text string) {
	switch {
	case e.Get(attr) == text:
	case text == "":
		w.doc.Remove(e, attr)
	default:
		w.doc.Set(e, attr, text)
	}
}

func (w *writer) treeNamesByElement() map[*markup.Element]string {
	names := map[*markup.Element]string{}
	for name, e := range w.trees {
		names[e] = name
	}
	return names
}

// nameTrees writes the ID of each tree that would be read under another name.
func (w *writer) nameTrees() {
	elements := w.doc.Root.Named(treeTag)
	wanted := make([]string, len(elements))
	names := w.treeNamesByElement()
	// BehaviorTree.CPP lets a tree go unnamed only if it is alone in the root.
	crowded := slices.ContainsFunc(w.doc.Root.Children, (*markup.Element).IsNew)
	for i, e := range elements {
		wanted[i] = names[e]
		if w.base.trees[wanted[i]] != e || crowded && e.Get(idAttr) == "" {
			w.doc.Set(e, idAttr, wanted[i])
		}
	}
	// What an unnamed or a hidden tree is read as depends on the others.
	if !slices.Equal(treeNames(elements), wanted) {
		for i, e := range elements {
			w.doc.Set(e, idAttr, wanted[i])
		}
	}
}

// writeMain names the main tree if it has changed, or if a file that could do without no longer can.
func (w *writer) writeMain() {
	g, base, root := w.graph, w.base, w.doc.Root
	named := root.Get(mainAttr)
	switch {
	case g.Main == "":
		if base.trees[named] != nil {
			w.doc.Remove(root, mainAttr)
		}
	case g.Main == named:
	case g.Main != base.graph.Main || len(base.trees) == 1 && len(g.Trees) > 1,
		read(base.name, w.doc, base.catalog, w.around).graph.Main != g.Main:
		w.doc.Set(root, mainAttr, g.Main)
	}
}
