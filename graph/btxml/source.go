package btxml

import (
	"sync"

	"github.com/graft/graft/graph"
)

// Source is what a graph's files say beyond the graph. The places of nodes and trees are in their origins.
type Source struct {
	// Version is that of the top-level file's format, 3 or 4. It is assumed if the file has no BTCPP_format.
	Version        int
	VersionAssumed bool
	// Types holds the origin of each type's model.
	Types map[string]graph.Origin

	remarks  remarks
	catalog  graph.Catalog
	encoding string
	// ownTypes, ownPorts and ownTrees hold the names that the files' authors have used, and so that their robots know.
	ownTypes, ownPorts, ownTrees map[string]bool
	// features maps a script to what it needs beyond BehaviorTree.CPP's language.
	features map[string][]string
	mu       sync.Mutex
}

// Inspect reads a graph's files again, which takes about as long as importing them.
func Inspect(g *graph.Graph, catalog graph.Catalog) (*Source, error) {
	p, err := reassemble(g, catalog)
	if err != nil {
		return nil, err
	}
	return p.source(), nil
}

func (p *project) source() *Source {
	top := p.top()
	s := &Source{
		Version: top.version, VersionAssumed: top.versionAssumed, remarks: p.remarks,
		catalog: p.catalog, encoding: top.file.Encoding, ownTypes: map[string]bool{}, ownPorts: map[string]bool{},
	}
	for name := range p.treeOwners {
		put(&s.ownTrees, name, true)
	}
	for name, from := range p.typeOwners {
		if model := from.typeModels[name]; model != nil {
			put(&s.Types, name, from.origin(model))
		}
	}
	for _, from := range p.parts {
		for _, n := range from.nodes {
			// A model that is no part of the graph is one that Graft wrote, for a type that it added.
			if name := n.node.Type; from.typeModels[name] == nil || from.graph.Types[name] != nil {
				s.ownTypes[name] = true
			}
			for port := range n.node.Ports {
				s.ownPorts[port] = true
			}
		}
	}
	return s
}

// Lacks reports whether a type of the catalog has no equal in the version of BehaviorTree.CPP that the files are for.
// A name that the files use already is taken for a node of the robot's own.
func (s *Source) Lacks(nodeType string) bool {
	return !s.ownTypes[nodeType] && lacks(s.Version, s.catalog, nodeType)
}
