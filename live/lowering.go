package live

import (
	"context"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/live/wire"
)

// runnable is a revision without errors. Its program is nil if there is no such revision.
type runnable struct {
	revision int64
	program  *interp.Program
}

// lookBack is how many revisions before a graph with errors are searched for one that can run. Each costs a copy and a
// check of the whole graph, so a large graph gets fewer.
func lookBack(g *graph.Graph) int {
	const most, nodesInAll = 100, 1_000_000
	return min(most, nodesInAll/max(len(g.Nodes), 1))
}

func analyze(compiler *interp.Compiler, r revision) (runnable, wire.Analysis) {
	program, report := compiler.Compile(r.graph)
	return runnable{r.number, program}, wire.Analysis{
		Type: "analysis", Revision: r.number,
		Problems: report.Problems, Types: report.Types, Inputs: report.Inputs, Instant: report.Instant,
	}
}

func lastRunnable(compiler *interp.Compiler, revisions []revision) runnable {
	for _, r := range slices.Backward(revisions) {
		if found, _ := analyze(compiler, r); found.program != nil {
			return found
		}
	}
	return runnable{}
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
		revisions = append(revisions, r)
	}
	return revisions, nil
}

// lower is the goroutine that checks and lowers revisions, so that neither an ack nor a step waits for that. When
// revisions come faster than it works, it skips to the newest without errors.
func (g *Graph) lower(compiler *interp.Compiler) {
	for range g.revised {
		g.mu.Lock()
		waiting := g.unlowered
		g.unlowered = nil
		g.mu.Unlock()
		if len(waiting) == 0 {
			continue
		}
		newest, analysis := analyze(compiler, waiting[len(waiting)-1])
		if newest.program == nil {
			newest = lastRunnable(compiler, waiting[:len(waiting)-1])
		}
		if newest.program != nil {
			g.offer(newest)
		}
		g.publishAnalysis(analysis)
	}
}

// queueForLowering needs mu.
func (g *Graph) queueForLowering(r revision) {
	if len(g.unlowered) > lookBack(r.graph) {
		g.unlowered = slices.Delete(g.unlowered, 0, 1)
	}
	g.unlowered = append(g.unlowered, r)
	select {
	case g.revised <- struct{}{}:
	default:
	}
}

func (g *Graph) offer(newest runnable) {
	g.mu.Lock()
	g.runnable = newest
	runs := g.allRuns()
	g.mu.Unlock()
	for _, r := range runs {
		r.Offer(newest.program, newest.revision)
	}
}

func (g *Graph) publishAnalysis(analysis wire.Analysis) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.analysis = analysis
	g.broadcast(analysis)
	g.wakeWaiters()
}

// wakeWaiters needs mu.
func (g *Graph) wakeWaiters() {
	close(g.analyzed)
	g.analyzed = make(chan struct{})
}

// settle waits until the runs have been offered every revision so far, so that a caller who has had an ack finds
// that edit in them. It returns the analysis of that revision or of a newer one.
func (g *Graph) settle(ctx context.Context) (wire.Analysis, error) {
	for target := g.newest().number; ; {
		g.mu.Lock()
		analysis, analyzed, closed := g.analysis, g.analyzed, g.closed
		g.mu.Unlock()
		if closed != nil || analysis.Revision >= target {
			return analysis, closed
		}
		select {
		case <-analyzed:
		case <-ctx.Done():
			return analysis, ctx.Err()
		}
	}
}

func (g *Graph) problemsOf(ctx context.Context, r revision) ([]graph.Problem, error) {
	analysis, err := g.settle(ctx)
	if err == nil && analysis.Revision != r.number {
		_, analysis = analyze(interp.NewCompiler(g.hub.library), r)
	}
	return analysis.Problems, err
}
