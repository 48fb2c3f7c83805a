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
	around  surroundings
	graph   *graph.Graph
	// plain is the graph that the elements alone stand for, and extras what Graft's comment, if any, adds to it.
	plain   *graph.Graph
	extras  extras
	comment string

	version        int
	versionAssumed bool
	// nodes holds the nodes of plain, in document order.
	nodes     []nodeElement
	trees     map[string]*markup.Element
	treeOrder []string
	// typeModels and treeModels hold the last model of each name, which is the one that counts.
	typeModels, treeModels map[string]*markup.Element
	remarks                remarks
}

type nodeElement struct {
	id, tree string
	node     *graph.Node
	// bypass is the element around that of a disabled node in version 3.
	element, bypass *markup.Element
}

// readWithinLimits reads a document as BehaviorTree.CPP does, whatever its comments say.
func readWithinLimits(name string, doc *markup.Document, catalog graph.Catalog, around surroundings) (*reading, error) {
	r := read(name, doc, catalog, around)
	if len(r.nodes) > graph.MaxNodes {
		e := r.nodes[graph.MaxNodes].element
		message := fmt.Sprintf("the file has %d nodes; the limit is %d", len(r.nodes), graph.MaxNodes)
		return nil, &Error{File: name, Line: e.Line, Column: e.Column, Message: message}
	}
	return r, nil
}

func read(name string, doc *markup.Document, catalog graph.Catalog, around surroundings) *reading {
	r := &reading{
		name: name, doc: doc, catalog: catalog, around: around, graph: graph.New(), trees: map[string]*markup.Element{},
	}
	r.readVersion()
	elements := doc.Root.Named(treeTag)
	names := treeNames(elements)
	r.treeOrder = names
	count := 0
	for i, e := range elements {
		r.trees[names[i]] = e
		r.graph.Trees[names[i]] = &graph.Tree{Note: e.Get(noteAttr), Origin: r.origin(e)}
		e.Walk(func(*markup.Element) { count++ })
	}
	r.readModels()
	r.remarkOnRoot()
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
		r.remark("hidden-tree", e.Line,
			"a later tree is also called %q and hides this one, shown as %q; rename one", id, name,
		).holds = whileTree(name)
	}
	if len(e.Children) == 0 {
		r.remark("empty-tree", e.Line, "the tree %q is empty, which BehaviorTree.CPP refuses; add a node, or delete it",
			name).holds = func(now *edited) bool { return now.Trees[name] != nil && now.Trees[name].Root == "" }
	}
	for i, child := range e.Children {
		id := r.readBranch(name, e, child)
		if i == 0 {
			r.graph.Trees[name].Root = id
			continue
		}
		r.graph.Nodes[id].Home = name
		origin := r.graph.Nodes[id].Origin
		surplus := r.remark("several-roots", child.Line,
			"the tree %q has more than one node at its top; put them under one control", name)
		surplus.Severity, surplus.holds = graph.Error, func(now *edited) bool { return now.loose()[origin] }
	}
}

func (r *reading) readBranch(tree string, parent, child *markup.Element) string {
	e := r.behindBypass(parent, child)
	id, node := nodeID(len(r.nodes)), r.readNode(e)
	node.Origin = r.origin(e)
	n := nodeElement{id: id, tree: tree, node: node, element: e}
	if e != child {
		node.Disabled, n.bypass = true, child
	}
	r.nodes = append(r.nodes, n)
	r.graph.Nodes[id] = node
	if len(e.Children) > 0 {
		node.Children = make([]string, len(e.Children))
	}
	for i, child := range e.Children {
		node.Children[i] = r.readBranch(tree, e, child)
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
	visible := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !strings.HasPrefix(name, treeTag) && r.trees[name].Get(idAttr) != name
	})
	g.Main = firstUncalled(g, visible)
}

// firstUncalled returns the first of some trees that no other calls, else the first, else "".
func firstUncalled(g *graph.Graph, names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	called := calledTrees(g)
	return names[max(slices.IndexFunc(names, func(name string) bool { return !called[name] }), 0)]
}

// calledTrees returns the names of the trees that another calls.
func calledTrees(g *graph.Graph) map[string]bool {
	called := map[string]bool{}
	for name, tree := range g.Trees {
		for _, node := range g.Branch(tree.Root) {
			if node.Tree != "" && node.Tree != name {
				called[node.Tree] = true
			}
		}
	}
	return called
}

// elsewhere reports whether a map of surroundings has a name in another file than this.
func (r *reading) elsewhere(files map[string]string, name string) bool {
	return files[name] != "" && files[name] != r.name
}

// knowsOnlyByTag reports whether all that the file says of a type is a tag such as <Condition ID="X">.
func (r *reading) knowsOnlyByTag(name string) bool {
	return r.typeModels[name] == nil && r.plain.Types[name] != nil && r.graph.Types[name] == r.plain.Types[name]
}

// put sets an entry of a map that may be nil.
func put[K comparable, V any](m *map[K]V, key K, v V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = v
}
