package live

import (
	"context"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp"
)

// lookBack is how many revisions before a graph with errors are searched for one that can run. Each costs a copy and a
// check of the whole graph, so a large graph gets fewer.
func lookBack(g *graph.Graph) int {
	const most, nodesInAll = 100, 1_000_000
	return min(most, nodesInAll/max(len(g.Nodes), 1))
}

// lastRunnableBefore finds what runs are to start on when a graph is opened whose newest revision has errors.
func (g *Graph) lastRunnableBefore(ctx context.Context, compiler *interp.Compiler, head revision) (runnable, error) {
	revisions, err := g.revisionsBefore(ctx, head)
	for _, r := range slices.Backward(revisions) {
		if found, _ := analyze(compiler, r); found.program != nil {
			return found, nil
		}
	}
	return runnable{}, err
}

// revisionsBefore reads the revisions to look back through, the oldest first.
func (g *Graph) revisionsBefore(ctx context.Context, head revision) ([]revision, error) {
	r := revision{number: max(1, head.number-int64(lookBack(head.graph)))}
	if r.number == head.number {
		return nil, nil
	}
	edits, err := g.hub.store.EditsSince(ctx, g.id, r.number)
	if err != nil {
		return nil, err
	}
	if r.graph, err = g.hub.store.Load(ctx, g.id, r.number); err != nil {
		return nil, err
	}
	revisions := []revision{r}
	for _, edit := range edits[:len(edits)-1] {
		if r.graph, err = diff.Apply(r.graph, edit.Diff); err != nil {
			return nil, err
		}
		r.number++
		if edit.Client != asideClient {
			revisions = append(revisions, r)
		}
	}
	return revisions, nil
}
