package btxml

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/graft/graft/graph"
)

// project is the files of a graph, each read by itself, and the graph that they make together.
type project struct {
	catalog graph.Catalog
	files   map[string]Parsed
	graph   *graph.Graph
	// parts holds the files that have been read, the top-level one first.
	parts []*part
	byKey map[string]*part
	// treeOwners and typeOwners say which file each tree and type of the graph comes from.
	treeOwners, typeOwners map[string]*part
	around                 surroundings
	remarks                remarks
}

// part is a file, and what the graph has of it.
type part struct {
	*reading
	file graph.File
	// taken maps the name of each of its trees that is in the graph to its name there.
	taken map[string]string
}

// surroundings is what the reader of one file knows of the others.
type surroundings struct {
	// trees and models hold the key of the file that defines a tree or a type. Neighbours do not count: one of their
	// trees may well be named after an action.
	trees, models map[string]string
	// version is that of the top-level file, and 0 while that is being read.
	version int
}

// Neighbours returns, by key, files that have a tree or a model with a name: all that could be the nearest
// or make a tie, but for those that it has returned before.
type Neighbours func(name string) map[string]Parsed

// Assemble makes a graph of the file with the key top, and the other files, which are those that it includes and any
// palettes. If that leaves a tree or a model lacking, it calls neighbours, unless that is nil, for more files; of
// those, the graph keeps the ones that it has a use for. Nodes have the ids n1, n2… in the order of reading.
func Assemble(top string, files map[string]Parsed, neighbours Neighbours, catalog graph.Catalog) (*graph.Graph, error) {
	p, err := assemble(top, files, neighbours, catalog)
	if err != nil {
		return nil, err
	}
	for _, part := range p.parts {
		put(&p.graph.Files, part.name, &part.file)
	}
	return p.graph, nil
}

// reassemble returns the project that a graph was imported from.
func reassemble(g *graph.Graph, catalog graph.Catalog) (*project, error) {
	top, files, err := parseAll(g)
	if err != nil {
		return nil, err
	}
	return assemble(top, files, nil, catalog)
}

func assemble(top string, files map[string]Parsed, neighbours Neighbours, catalog graph.Catalog) (*project, error) {
	p := &project{
		catalog: catalog, files: maps.Clone(files), byKey: map[string]*part{},
		treeOwners: map[string]*part{}, typeOwners: map[string]*part{},
	}
	walk := newIncludeWalk(files, &p.remarks)
	order, ranked := walk.inOrder(top), walk.byPrecedence(top)
	for _, key := range sortedKeys(files) {
		if key != top && files[key].File.Palette {
			order, ranked = append(order, key), append(ranked, key)
		}
	}
	p.survey(ranked)
	for _, key := range order {
		if _, err := p.read(key); err != nil {
			return nil, err
		}
	}
	for _, key := range ranked {
		p.takeTrees(p.byKey[key])
	}
	// A type that is known only from its tags gives way to a model.
	for _, needsModel := range []bool{true, false} {
		for _, key := range ranked {
			for name := range p.byKey[key].graph.Types {
				if p.typeOwners[name] == nil && (!needsModel || !p.byKey[key].knowsOnlyByTag(name)) {
					p.typeOwners[name] = p.byKey[key]
				}
			}
		}
	}
	if neighbours != nil || len(files) > len(p.parts) {
		if err := p.borrow(neighbours); err != nil {
			return nil, err
		}
	}
	return p, p.merge()
}

func (p *project) top() *part { return p.parts[0] }

func (p *project) survey(ranked []string) {
	for _, key := range slices.Backward(ranked) {
		file := p.files[key]
		for _, name := range treeNames(file.doc.Root.Named(treeTag)) {
			if !file.File.Palette {
				put(&p.around.trees, name, key)
			}
		}
		for e := range models(file.doc.Root) {
			if !isCall(e) {
				put(&p.around.models, e.Get(idAttr), key)
			}
		}
	}
}

// read makes a file a part of the project, if it is none yet.
func (p *project) read(key string) (*part, error) {
	if known := p.byKey[key]; known != nil {
		return known, nil
	}
	r, err := readWithinLimits(key, p.files[key].doc, p.catalog, p.around)
	if err != nil {
		return nil, err
	}
	r.restore()
	p.around.version = cmp.Or(p.around.version, r.version)
	p.byKey[key] = &part{reading: r, file: p.files[key].File, taken: map[string]string{}}
	p.parts = append(p.parts, p.byKey[key])
	return p.byKey[key], nil
}

// takeTrees takes all the trees of a file, under another name those that a file of higher precedence hides.
func (p *project) takeTrees(from *part) {
	if from.file.Palette && from != p.top() {
		return
	}
	for _, own := range from.treeOrder {
		name := own
		for n := 1; p.treeOwners[name] != nil || name != own && p.around.trees[name] != ""; n++ {
			name = fmt.Sprintf("%s_hidden_%d", own, n)
		}
		if name != own {
			p.remarks.add("hidden-tree", from.name, from.trees[own].Line,
				"a tree in %s is also called %q and hides this one, shown as %q; rename one",
				p.treeOwners[own].name, own, name).holds = whileTree(name)
		}
		from.taken[own], p.treeOwners[name] = name, from
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
