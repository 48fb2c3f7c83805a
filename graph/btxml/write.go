package btxml

import (
	"strconv"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// writer edits the document of a reading until it stands for a graph, which is its file's share of a split.
type writer struct {
	split    *split
	graph    *graph.Graph
	base     *reading
	doc      *markup.Document
	encoding string
	// blank is set if the graph has no file of its own.
	blank bool
	style *style
	// around is what the file will have around it.
	around surroundings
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

func newWriter(s *split, file *part) *writer {
	g, base := s.shares[file], file.reading
	w := &writer{
		split: s, graph: g, base: base, doc: base.doc, encoding: file.file.Encoding, blank: s.whole.TopFile() == "",
		style: styleOf(base), around: s.after,
		unclaimed: make(map[graph.Origin]nodeElement, len(base.nodes)),
		trees:     map[string]*markup.Element{},
		ids:       make(map[*markup.Element]string, len(g.Nodes)),
	}
	w.around.version = base.around.version
	w.mistakable = w.typesNamedAsTrees()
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
	if version, _ := versionOf(w.doc.Root, w.around.version); version != w.base.version {
		w.doc.Set(w.doc.Root, formatAttr, strconv.Itoa(w.base.version))
	}
	for _, tree := range w.doc.Root.Named(treeTag) {
		w.listNodes(tree)
	}
	text := w.doc.String()

	doc, err := parse(w.base.name, text)
	if err != nil {
		return "", err
	}
	if w.written, err = readWithinLimits(w.base.name, doc, w.base.catalog, w.around); err != nil {
		return "", err
	}
	return w.writeComment(text)
}

// listNodes adds the nodes below an element to order.
func (w *writer) listNodes(parent *markup.Element) {
	for _, child := range parent.Children {
		e := w.base.behindBypass(parent, child)
		w.order = append(w.order, w.ids[e])
		w.listNodes(e)
	}
}
