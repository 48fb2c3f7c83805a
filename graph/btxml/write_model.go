package btxml

import (
	"cmp"
	"maps"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// writeModels edits, removes and adds the models of types and of trees.
func (w *writer) writeModels() {
	base := w.base
	before, types := w.modelledTypes(base.graph), w.modelledTypes(w.graph)
	var added []*markup.Element
	var like *markup.Element
	newModel := func(name string) *markup.Element {
		e := markup.New(graph.SubTree, like, false)
		w.doc.Set(e, idAttr, name)
		added = append(added, e)
		return e
	}
	renamed := w.renamedTrees()
	gone := map[*markup.Element]bool{}
	for e := range models(w.doc.Root) {
		like = e
		if name := e.Get(idAttr); !isCall(e) {
			gone[e] = before[name] != nil && types[name] == nil
		} else if now, wasTree := renamed[name]; wasTree {
			gone[e] = now == "" || now != name && base.treeModels[now] != nil && base.trees[now] == nil
		}
	}

	for _, name := range slices.Sorted(maps.Keys(types)) {
		t, e := types[name], base.typeModels[name]
		if unchanged(before[name], t) && unchanged(base.graph.Types[name], w.graph.Types[name]) &&
			(e != nil || !w.mistakable[name]) {
			continue
		}
		if e == nil {
			e = newModel(name)
		}
		e.Name = tagOfKind(t.Kind)
		w.writePorts(e, t.Ports, like)
		w.writeHelp(e, t.Help)
	}

	treeModels := map[string]*markup.Element{}
	for e := range models(w.doc.Root) {
		if name := e.Get(idAttr); isCall(e) && !gone[e] {
			name = cmp.Or(renamed[name], name)
			w.doc.Set(e, idAttr, name)
			treeModels[name] = e
		}
	}
	for _, name := range w.graph.TreeNames() {
		ports, e := w.graph.Trees[name].Ports, treeModels[name]
		if e == nil && len(ports) > 0 {
			e = newModel(name)
		}
		if e != nil {
			w.writePorts(e, ports, like)
		}
	}
	// The model of another file's tree follows that tree's ports.
	for name, e := range treeModels {
		if w.graph.Trees[name] == nil && w.split.byKey[base.name].file.Distance == 0 && w.split.portsChanged(name) {
			w.writePorts(e, w.split.whole.Trees[name].Ports, like)
		}
	}
	w.listModels(gone, added)
}

func unchanged(a, b *graph.NodeType) bool { return a == b || a != nil && b != nil && sameType(a, b) }

// renamedTrees maps the name of each tree of the file to its name now, which is "" if it is gone.
func (w *writer) renamedTrees() map[string]string {
	names, renamed := w.treeNamesByElement(), map[string]string{}
	for name, e := range w.base.trees {
		renamed[name] = names[e]
	}
	return renamed
}

func (w *writer) listModels(gone map[*markup.Element]bool, added []*markup.Element) {
	root := w.doc.Root
	lists := root.Named(modelsTag)
	if len(lists) == 0 && len(added) > 0 {
		lists = append(lists, markup.New(modelsTag, nil, false))
		root.SetChildren(slices.Concat(root.Children, lists))
	}
	for _, list := range lists {
		kept := slices.DeleteFunc(slices.Clone(list.Children), func(e *markup.Element) bool { return gone[e] })
		list.SetChildren(append(kept, added...))
		added = nil
	}
}

// writePorts edits the ports of a model. New ones are like its others, or like those of another model.
func (w *writer) writePorts(model *markup.Element, ports map[string]graph.Port, other *markup.Element) {
	var like *markup.Element
	if other != nil && len(other.Children) > 0 {
		like = other.Children[0]
	}
	last := map[string]*markup.Element{}
	children := slices.DeleteFunc(slices.Clone(model.Children), func(e *markup.Element) bool {
		name := portName(e)
		_, stays := ports[name]
		if name != "" {
			last[name], like = e, e
		}
		return name != "" && !stays
	})
	for _, name := range slices.Sorted(maps.Keys(ports)) {
		e := last[name]
		if name == "" {
			continue
		}
		if e == nil {
			e = markup.New("", like, false)
			w.doc.Set(e, nameAttr, name)
			children = append(children, e)
		}
		w.writePort(e, name, ports[name])
	}
	model.SetChildren(children)
}

func (w *writer) writePort(e *markup.Element, name string, port graph.Port) {
	old, plain := w.base.readPort(e), w.base.asWritten(name, port)
	if old.Direction != plain.Direction {
		e.Name = tagOfDirection[plain.Direction]
	}
	if old.Type != plain.Type {
		w.setOptional(e, typeAttr, cppType(port.Type))
	}
	if want := defaultOf(port); want.Key == "" && want.Value.IsZero() {
		w.doc.Remove(e, defaultAttr)
	} else if !graph.Binding.Equal(defaultOf(old), defaultOf(plain)) {
		w.doc.Set(e, defaultAttr, w.base.defaultNotation().write(name, want))
	}
	if old.Help != plain.Help {
		w.setHelp(e, plain.Help)
	}
}

func (w *writer) writeHelp(model *markup.Element, help string) {
	holder := helpHolder(model)
	if holder == nil && help != "" {
		holder = markup.New(helpName, nil, false)
		model.SetChildren(slices.Concat([]*markup.Element{holder}, model.Children))
	}
	if holder != nil {
		w.setHelp(holder, help)
	}
}

func (w *writer) setHelp(e *markup.Element, help string) {
	if _, ok := e.Lookup(helpName); ok {
		w.doc.Set(e, helpName, help)
	} else {
		w.doc.SetText(e, help)
	}
}
