package live

import (
	"context"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/live/wire"
)

// withFiles adds to an analysis what only the graph's files know.
func withFiles(analysis wire.Analysis, inspector *graphfile.Inspector, content *graph.Graph) wire.Analysis {
	analysis.Problems = slices.Concat(analysis.Problems, inspector.Problems(content))
	analysis.Dialect = inspector.Dialect(content)
	return analysis
}

// Unsupported says, a sentence for each, what in a revision's XML BehaviorTree.CPP cannot run as Graft does.
func (g *Graph) Unsupported(ctx context.Context, number int64) ([]string, error) {
	content, err := g.At(ctx, number)
	if err != nil {
		return nil, err
	}
	exported, err := btxml.Export(content, g.hub.catalog)
	if err != nil {
		return nil, wire.Errorf(wire.CodeRejected, "the graph cannot be written as XML: %v", err)
	}
	return exported.Unsupported, nil
}
