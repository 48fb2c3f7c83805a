package btxml

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// limits leave room for <root> and <BehaviorTree> above the nodes, and for models beside them.
var limits = markup.Limits{Depth: graph.MaxDepth + 2, Elements: 2 * graph.MaxNodes}

// reading is a document, the graph that it stands for, and which element stands for what.
type reading struct {
	name    string
	doc     *markup.Document
	catalog graph.Catalog
	graph   *graph.Graph
	// plain is the graph that the elements alone stand for, and extras what Graft's comment, if any, adds to it.
	plain   *graph.Graph
	extras  extras
	comment string

	version        int
	versionAssumed bool
	// nodes holds the nodes of plain, in document order.
	nodes []nodeElement
	trees map[string]*markup.Element
	// typeModels and treeModels hold the last model of each name, which is the one that counts.
	typeModels, treeModels map[string]*markup.Element
	// remarks lists what is suspect in the file, though the graph does not show it.
	remarks []Remark
}

type nodeElement struct {
	id, tree string
	node     *graph.Node
	element  *markup.Element
}

// Remark is something suspect in a file that its graph does not show.
type Remark struct {
	File    string
	Line    int
	Message string
}

// open reads a file's text, with what Graft's comment in it adds.
func open(name, text string, catalog graph.Catalog) (*reading, error) {
	r, err := openElements(name, text, catalog)
	if err == nil {
		r.restore()
	}
	return r, err
}

// openElements reads a file's text as BehaviorTree.CPP does, whatever its comments say.
func openElements(name, text string, catalog graph.Catalog) (*reading, error) {
	doc, err := markup.Parse(text, limits)
	if err != nil {
		return nil, inFile(name, err)
	}
	if root := doc.Root; root.Name != rootTag && root.Named(treeTag) == nil && root.Named(modelsTag) == nil {
		message := fmt.Sprintf("a BehaviorTree.CPP file has <root> around its trees, but this one has <%s>", root.Name)
		return nil, &Error{File: name, Line: root.Line, Column: root.Column, Message: message}
	}
	r := read(name, doc, catalog)
	if len(r.nodes) > graph.MaxNodes {
		e := r.nodes[graph.MaxNodes].element
		message := fmt.Sprintf("the file has %d nodes; the limit is %d", len(r.nodes), graph.MaxNodes)
		return nil, &Error{File: name, Line: e.Line, Column: e.Column, Message: message}
	}
	return r, nil
}

func read(name string, doc *markup.Document, catalog graph.Catalog) *reading {
	r := &reading{name: name, doc: doc, catalog: catalog, graph: graph.New(), trees: map[string]*markup.Element{}}
	r.version, r.versionAssumed = versionOf(doc.Root)
	elements := doc.Root.Named(treeTag)
	names := treeNames(elements)
	count := 0
	for i, e := range elements {
		r.trees[names[i]] = e
		r.graph.Trees[names[i]] = &graph.Tree{Note: e.Get(noteAttr), Origin: r.origin(e)}
		e.Walk(func(*markup.Element) { count++ })
	}
	r.readModels()
	r.nodes, r.graph.Nodes = make([]nodeElement, 0, count), make(map[string]*graph.Node, count)
	for _, name := range names {
		r.readTree(name)
	}
	r.chooseMain(names)
	r.plain = r.graph
	return r
}

// treeNames names the trees as BehaviorTree.CPP does. There the last tree with an ID hides the others, which here are
// told apart by a number.
func treeNames(elements []*markup.Element) []string {
	names := make([]string, len(elements))
	last := map[string]int{}
	unnamed := 0
	for i, e := range elements {
		if names[i] = e.Get(idAttr); names[i] == "" {
			names[i] = "BehaviorTree_" + strconv.Itoa(unnamed)
			unnamed++
		}
		last[names[i]] = i
	}
	hidden := map[string]int{}
	for i, name := range names {
		for at, taken := last[name]; taken && at != i; at, taken = last[names[i]] {
			hidden[name]++
			names[i] = fmt.Sprintf("%s_hidden_%d", name, hidden[name])
		}
	}
	return names
}

func (r *reading) readTree(name string) {
	e := r.trees[name]
	if id := e.Get(idAttr); id != "" && id != name {
		r.remark(e.Line, "a later tree is also called %q and hides this one, shown as %q; rename one", id, name)
	}
	for i, child := range e.Children {
		id := r.readBranch(name, child)
		if i == 0 {
			r.graph.Trees[name].Root = id
			continue
		}
		r.graph.Nodes[id].Home = name
		r.remark(child.Line, "the tree %q has more than one node at its top; put them under one control", name)
	}
}

func (r *reading) readBranch(tree string, e *markup.Element) string {
	id, node := nodeID(len(r.nodes)), r.readNode(e)
	node.Origin = r.origin(e)
	r.nodes = append(r.nodes, nodeElement{id, tree, node, e})
	r.graph.Nodes[id] = node
	if len(e.Children) > 0 {
		node.Children = make([]string, len(e.Children))
	}
	for i, child := range e.Children {
		node.Children[i] = r.readBranch(tree, child)
	}
	return id
}

func nodeID(index int) string {
	var buffer [24]byte
	return string(strconv.AppendInt(append(buffer[:0], 'n'), int64(index+1), 10))
}

func (r *reading) origin(e *markup.Element) graph.Origin {
	var buffer [128]byte
	text := strconv.AppendInt(append(append(buffer[:0], r.name...), ':'), int64(e.Line), 10)
	return graph.Origin(strconv.AppendInt(append(text, ':'), int64(e.Column), 10))
}

// chooseMain takes the tree that the file names, else the first that no other calls, else the first.
func (r *reading) chooseMain(names []string) {
	g, named := r.graph, r.doc.Root.Get(mainAttr)
	if g.Trees[named] != nil {
		g.Main = named
		return
	}
	if named != "" {
		r.remark(r.doc.Root.Line, "%s names the tree %q, which is not in this file", mainAttr, named)
	}
	// A hidden tree is no more a candidate than one that is called.
	passedOver := map[string]bool{}
	for _, name := range names {
		passedOver[name] = passedOver[name] || !strings.HasPrefix(name, treeTag) && r.trees[name].Get(idAttr) != name
		for _, node := range g.Branch(g.Trees[name].Root) {
			if node.Tree != "" && node.Tree != name {
				passedOver[node.Tree] = true
			}
		}
	}
	if len(names) > 0 {
		g.Main = names[max(slices.IndexFunc(names, func(name string) bool { return !passedOver[name] }), 0)]
	}
}

func (r *reading) remark(line int, format string, args ...any) {
	r.remarks = append(r.remarks, Remark{File: r.name, Line: line, Message: fmt.Sprintf(format, args...)})
}

// put sets an entry of a map that may be nil.
func put[K comparable, V any](m *map[K]V, key K, v V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = v
}
