package btxml

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/graft/graft/graph"
)

// split is an edited graph, shared out among the files of the project that it was imported from.
type split struct {
	*project
	whole *graph.Graph
	// shares holds the graph that each file is to stand for by itself.
	shares map[*part]*graph.Graph
	// places says in which file each tree is now, and under which name.
	places map[string]place
	// after is what each file will have around it.
	after surroundings
}

type place struct {
	file *part
	name string
}

func (p *project) split(g *graph.Graph) (*split, error) {
	s := &split{project: p, whole: g, shares: map[*part]*graph.Graph{p.top(): g}, places: map[string]place{}}
	if len(p.parts) == 1 {
		return s, nil
	}
	for _, to := range p.parts {
		s.shares[to] = p.untaken(to)
	}
	s.shares[p.top()].Variables, s.shares[p.top()].Settings = g.Variables, g.Settings
	if err := s.shareTrees(); err != nil {
		return nil, err
	}
	s.shareTypes()
	s.shareMains()
	return s, s.shareNodes()
}

// untaken returns all that a file has and the graph does not. Its ids have a "/", which those of a graph cannot.
func (p *project) untaken(from *part) *graph.Graph {
	g, ids := graph.New(), map[string]string{}
	g.Variables, g.Settings = from.graph.Variables, from.graph.Settings
	for id := range from.graph.Nodes {
		ids[id] = "/" + id
	}
	for _, id := range p.takenNodes(from) {
		delete(ids, id)
	}
	copyNodes(g, from.graph, ids, nil)
	for name, own := range from.graph.Trees {
		if from.taken[name] == "" {
			tree := *own
			tree.Root = ids[tree.Root]
			g.Trees[name] = &tree
		}
	}
	return g
}

// fileOf returns the file that a tree came from, else the one for new trees: the top-level file, unless that is a
// project, which only lists others.
func (s *split) fileOf(name string) *part {
	key, _ := s.whole.Trees[name].Origin.Place()
	if from := s.byKey[key]; from != nil && len(from.taken) > 0 {
		return from
	}
	if from := s.treeOwners[name]; from != nil {
		return from
	}
	if main := s.treeOwners[s.graph.Main]; len(s.top().trees) == 0 && main != nil && !isLender(main.file) {
		return main
	}
	return s.top()
}

func (s *split) shareTrees() error {
	g, called, ownNames := s.whole, calledTrees(s.whole), map[string]string{}
	for _, from := range s.parts {
		for own, name := range from.taken {
			ownNames[name] = own
		}
	}
	for _, name := range g.TreeNames() {
		at, tree := place{s.fileOf(name), name}, *g.Trees[name]
		// A hidden tree keeps its name in its file for as long as it stays hidden and unused.
		if own := ownNames[name]; s.treeOwners[name] == at.file && g.Trees[own] != nil &&
			s.fileOf(own) == s.treeOwners[own] && !called[name] && g.Main != name {
			at.name = own
		}
		if s.shares[at.file].Trees[at.name] != nil {
			return fmt.Errorf("%s already has another tree called %q; give this one another name", at.file.name, name)
		}
		if s.treeOwners[name] == at.file && !s.portsChanged(name) {
			tree.Ports = at.file.graph.Trees[ownNames[name]].Ports
		}
		s.shares[at.file].Trees[at.name], s.places[name] = &tree, at
		if at.name == name && !isLender(at.file.file) {
			put(&s.after.trees, name, at.file.name)
		}
	}
	return nil
}

func (s *split) portsChanged(tree string) bool {
	before, now := s.graph.Trees[tree], s.whole.Trees[tree]
	return before != nil && now != nil && !maps.EqualFunc(before.Ports, now.Ports, samePort)
}

// shareTypes gives a type to the file that it came from, and a new one to the top-level file. A model that another
// hides stays as it is, until the type is removed.
func (s *split) shareTypes() {
	for _, to := range s.parts {
		for name, t := range to.graph.Types {
			owner := s.typeOwners[name]
			removed := owner != nil && s.whole.Types[name] == nil && (owner == to || !isLender(to.file))
			if !removed && (owner == nil || !to.knowsOnlyByTag(name)) {
				put(&s.shares[to].Types, name, t)
			}
		}
	}
	for name, t := range s.whole.Types {
		to := cmp.Or(s.typeOwners[name], s.top())
		put(&s.shares[to].Types, name, t)
		if to.file.Distance == 0 && !to.knowsOnlyByTag(name) {
			put(&s.after.models, name, to.name)
		}
	}
}

// shareMains keeps each file's own main tree through a change of its name. The graph's main tree is named last.
func (s *split) shareMains() {
	for to, share := range s.shares {
		main := to.graph.Trees[to.graph.Main]
		if main == nil || to != s.top() && to.doc.Root.Get(mainAttr) != to.graph.Main {
			continue
		}
		for _, name := range sortedKeys(share.Trees) {
			if name == to.graph.Main || share.Main == "" && share.Trees[name].Origin == main.Origin {
				share.Main = name
			}
		}
	}
}

func (s *split) shareNodes() error {
	g, files := s.whole, map[string]*part{}
	give := func(top string, to *part) {
		for id, node := range g.Branch(top) {
			if home, ok := s.places[node.Home]; ok && home.name != node.Home {
				moved := *node
				moved.Home, node = home.name, &moved
			}
			s.shares[to].Nodes[id], files[id] = node, to
		}
	}
	for name, tree := range g.Trees {
		give(tree.Root, s.places[name].file)
	}
	for _, id := range g.Loose() {
		give(id, cmp.Or(s.places[g.Nodes[id].Home].file, s.top()))
	}
	for _, link := range g.Links {
		from, to := files[link.From.Node], files[link.To.Node]
		if from != to {
			return fmt.Errorf("a link leads from %q in %s to %q in %s, and no file can hold it; remove it",
				g.Nodes[link.From.Node].Label(), from.name, g.Nodes[link.To.Node].Label(), to.name)
		}
		s.shares[to].Links = append(s.shares[to].Links, link)
	}
	return nil
}
