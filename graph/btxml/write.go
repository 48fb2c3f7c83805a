package btxml

import (
	"strconv"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// writer edits the document of a reading until it stands for a graph.
type writer struct {
	graph    *graph.Graph
	base     *reading
	doc      *markup.Document
	encoding string
	// blank is set if the graph has no file of its own.
	blank bool
	style *style
	// mistakable holds the types that need a model to be told from a tree.
	mistakable map[string]bool

	// unclaimed holds the elements that no node has taken yet, by origin.
	unclaimed map[graph.Origin]nodeElement
	// trees and ids say which element each tree and node has been given.
	trees map[string]*markup.Element
	ids   map[*markup.Element]string
	// written is the reading of the result, and order the ids in graph of its nodes.
	written *reading
	order   []string
}

func newWriter(g *graph.Graph, base *reading, encoding string, blank bool) *writer {
	w := &writer{
		graph: g, base: base, doc: base.doc, encoding: encoding, blank: blank, style: styleOf(base),
		mistakable: typesNamedAsTrees(g, base),
		unclaimed:  make(map[graph.Origin]nodeElement, len(base.nodes)),
		trees:      map[string]*markup.Element{},
		ids:        make(map[*markup.Element]string, len(g.Nodes)),
	}
	for _, n := range base.nodes {
		w.unclaimed[n.node.Origin] = n
	}
	return w
}

func (w *writer) write() (string, error) {
	w.writeTrees()
	w.writeModels()
	w.nameTrees()
	w.writeMain()
	if version, _ := versionOf(w.doc.Root); version != w.base.version {
		w.doc.Set(w.doc.Root, formatAttr, strconv.Itoa(w.base.version))
	}
	for _, tree := range w.doc.Root.Named(treeTag) {
		for _, top := range tree.Children {
			top.Walk(func(e *markup.Element) { w.order = append(w.order, w.ids[e]) })
		}
	}
	text := w.doc.String()

	var err error
	if w.written, err = openElements(w.base.name, text, w.base.catalog); err != nil {
		return "", err
	}
	return w.writeComment(text)
}
