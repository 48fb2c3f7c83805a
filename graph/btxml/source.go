package btxml

import "github.com/graft/graft/graph"

// Source is what a graph's files say beyond the graph. The places of nodes and trees are in their origins.
type Source struct {
	// File names the top-level file. It is empty if the graph has none, and would be exported as version 4.
	File string
	// Version is that of the file's format, 3 or 4. It is assumed if the file has no BTCPP_format.
	Version        int
	VersionAssumed bool
	// MainAssumed is set if the file has several trees and names none of them as the main one.
	MainAssumed bool
	// Types holds the origin of each type's model.
	Types map[string]graph.Origin
	// Remarks describe the files as they were imported.
	Remarks []Remark

	catalog graph.Catalog
}

// Inspect reads a graph's files again, which takes about as long as importing them.
func Inspect(g *graph.Graph, catalog graph.Catalog) (*Source, error) {
	name, file, blank := topLevel(g)
	if blank {
		return &Source{Version: 4, catalog: catalog}, nil
	}
	r, err := open(name, file.Text, catalog)
	if err != nil {
		return nil, err
	}
	s := &Source{
		File: name, Version: r.version, VersionAssumed: r.versionAssumed, Remarks: r.remarks, catalog: catalog,
		MainAssumed: len(r.trees) > 1 && r.doc.Root.Get(mainAttr) != r.graph.Main,
	}
	for typeName, e := range r.typeModels {
		put(&s.Types, typeName, r.origin(e))
	}
	return s, nil
}

// Lacks reports whether a type of the catalog has no equal in the version of BehaviorTree.CPP that the files are for.
func (s *Source) Lacks(nodeType string) bool { return lacks(s.Version, s.catalog, nodeType) }
