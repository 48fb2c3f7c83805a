package graphfile

import (
	"maps"
	"slices"
	"sync"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
)

// Problems returns what only a graph's files know to be wrong or suspect. A graph without files has no such problems.
func Problems(g *graph.Graph, catalog graph.Catalog) []graph.Problem {
	return NewInspector(catalog).Problems(g)
}

// Inspector answers for one revision of a graph after another, and reads the files again only when they change.
type Inspector struct {
	catalog graph.Catalog

	mu     sync.Mutex
	files  map[string]*graph.File
	source *btxml.Source
	err    error
}

// NewInspector returns an Inspector that has read nothing yet.
func NewInspector(catalog graph.Catalog) *Inspector { return &Inspector{catalog: catalog} }

func (in *Inspector) read(g *graph.Graph) (*btxml.Source, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if !maps.EqualFunc(in.files, g.Files, func(a, b *graph.File) bool { return a == b || *a == *b }) {
		in.files = g.Files
		in.source, in.err = btxml.Inspect(g, in.catalog)
	}
	return in.source, in.err
}

// Problems is like the function of that name.
func (in *Inspector) Problems(g *graph.Graph) []graph.Problem {
	if len(g.Files) == 0 {
		return nil
	}
	source, err := in.read(g)
	if err != nil {
		return []graph.Problem{{
			Code: "broken-file", Severity: graph.Warning, Message: "the graph cannot be saved as XML: " + err.Error(),
		}}
	}
	return slices.Concat(source.Remarks(g), source.Unsupported(g))
}

// Dialect is the BehaviorTree.CPP that a graph's files are for.
type Dialect struct {
	// Version is 3 or 4. It is assumed if the top-level file has no BTCPP_format.
	Version int  `json:"version"`
	Assumed bool `json:"assumed,omitzero"`
	// Lacks lists the types of the catalog that it cannot run, in order.
	Lacks []string `json:"lacks"`
}

// Dialect returns nil for a graph that has no files, or broken ones.
func (in *Inspector) Dialect(g *graph.Graph) *Dialect {
	if len(g.Files) == 0 {
		return nil
	}
	source, err := in.read(g)
	if err != nil {
		return nil
	}
	lacks := slices.DeleteFunc(slices.Sorted(maps.Keys(in.catalog)), func(name string) bool {
		return !source.Lacks(name) || g.Types[name] != nil
	})
	return &Dialect{Version: source.Version, Assumed: source.VersionAssumed, Lacks: lacks}
}
