package btxml

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/graft/graft/graph"
)

// merge makes the graph from what has been taken of each file. Variables and settings are the top-level file's.
func (p *project) merge() error {
	top := p.top()
	if p.graph = top.graph; len(p.parts) > 1 {
		p.graph = graph.New()
		p.graph.Variables, p.graph.Settings = top.graph.Variables, top.graph.Settings
		p.mergeParts()
		if err := p.graph.Validate(); err != nil {
			return fmt.Errorf("%s, with the files that it needs: %w", top.name, err)
		}
	}
	for _, from := range p.parts {
		if from == top || len(from.taken) > 0 {
			p.remarks = append(p.remarks, from.remarks...)
		}
	}
	if named := top.doc.Root.Get(mainAttr); named != "" && named != p.graph.Main {
		taken := p.graph.Main
		p.remarks.add("missing-main", top.name, top.doc.Root.Line,
			"%s names the tree %q, which was not found; choose the main tree", mainAttr, named,
		).holds = func(now *edited) bool { return now.Main == taken }
	}
	return nil
}

func (p *project) mergeParts() {
	g, top := p.graph, p.top()
	var names []string
	for _, from := range p.parts {
		ids := map[string]string{}
		for _, id := range p.takenNodes(from) {
			ids[id] = nodeID(len(g.Nodes) + len(ids))
		}
		copyNodes(g, from.graph, ids, from.taken)
		for _, own := range from.treeOrder {
			if name := from.taken[own]; name != "" {
				tree := *from.graph.Trees[own]
				tree.Root = ids[tree.Root]
				g.Trees[name] = &tree
				if name == own {
					names = append(names, name)
				}
			}
		}
	}
	slices.SortFunc(g.Links, graph.CompareLinks)
	for name, from := range p.typeOwners {
		put(&g.Types, name, from.graph.Types[name])
	}
	// Groot2 keeps the ports of a project's trees in the project's file.
	for _, from := range slices.Backward(p.parts) {
		for name, model := range from.treeModels {
			if owner := p.treeOwners[name]; owner != nil && owner.treeModels[name] == nil && from.file.Distance == 0 {
				g.Trees[name].Ports = from.readPorts(model)
			}
		}
	}
	if g.Main = top.doc.Root.Get(mainAttr); g.Trees[g.Main] == nil {
		g.Main = cmp.Or(top.graph.Main, firstUncalled(g, names))
	}
}

// takenNodes lists the nodes of a file that are in the graph: those of its taken trees, and the loose ones there.
func (p *project) takenNodes(from *part) []string {
	var tops, ids []string
	for own := range from.taken {
		tops = append(tops, from.graph.Trees[own].Root)
	}
	for _, id := range from.graph.Loose() {
		if from == p.top() || from.taken[from.graph.Nodes[id].Home] != "" {
			tops = append(tops, id)
		}
	}
	slices.SortFunc(tops, compareNumbered)
	for _, top := range tops {
		for id := range from.graph.Branch(top) {
			ids = append(ids, id)
		}
	}
	return ids
}

// copyNodes copies the nodes that have an entry in ids, under those ids, and the links among them. Homes gives new
// names to the trees at which loose nodes are at home.
func copyNodes(to, from *graph.Graph, ids, homes map[string]string) {
	for id, newID := range ids {
		old := from.Nodes[id]
		node := renumbered(old, ids)
		node.Origin, node.Home = old.Origin, cmp.Or(homes[old.Home], old.Home)
		to.Nodes[newID] = node
	}
	for _, link := range from.Links {
		if link.From.Node, link.To.Node = ids[link.From.Node], ids[link.To.Node]; link.From.Node != "" &&
			link.To.Node != "" {
			to.Links = append(to.Links, link)
		}
	}
}
