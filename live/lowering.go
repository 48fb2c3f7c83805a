package live

import (
	"cmp"
	"context"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/live/wire"
)

// runnable is a revision without errors. Its program is nil if there is no such revision.
type runnable struct {
	revision int64
	program  *interp.Program
}

func analyze(compiler *interp.Compiler, r revision) (runnable, wire.Analysis) {
	program, report := compiler.Compile(r.graph)
	return runnable{r.number, program}, wire.Analysis{
		Type: "analysis", Revision: r.number,
		Problems: report.Problems, Types: report.Types, Inputs: report.Inputs, Instant: report.Instant,
	}
}

// candidate is a revision that is lowered while it is being committed, which hides the time of the shorter of the two.
type candidate struct {
	revision
	// wasStored waits for the commit and its announcement.
	wasStored func() bool
}

// lowerAhead starts on what is to be the next revision. Nothing of it is seen until the caller, who holds editing, says
// that it was stored.
func (g *Graph) lowerAhead(next revision) (decide func(stored bool)) {
	outcome := make(chan bool, 1)
	c := &candidate{next, func() bool { return <-outcome }}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unlowered = append(g.unlowered, c)
	select {
	case g.revised <- struct{}{}:
	default:
	}
	return func(stored bool) {
		outcome <- stored
		g.mu.Lock()
		defer g.mu.Unlock()
		g.unlowered = slices.DeleteFunc(g.unlowered, func(other *candidate) bool {
			return other == c && !stored || other.number < next.number-int64(lookBack(next.graph))
		})
	}
}

// lower is the goroutine that checks and lowers revisions, so that neither an ack nor a step waits for that.
func (g *Graph) lower(compiler *interp.Compiler) {
	for range g.revised {
		g.mu.Lock()
		waiting := g.unlowered
		g.unlowered = nil
		g.mu.Unlock()
		g.lowerNewest(compiler, waiting)
	}
}

// lowerNewest analyzes the newest stored revision, and offers the runs the newest without errors. It skips the rest.
func (g *Graph) lowerNewest(compiler *interp.Compiler, waiting []*candidate) {
	var newest *wire.Analysis
	var content *graph.Graph
	for _, c := range slices.Backward(waiting) {
		lowered, analysis := analyze(compiler, c.revision)
		if !c.wasStored() {
			continue
		}
		newest, content = cmp.Or(newest, &analysis), cmp.Or(content, c.graph)
		if lowered.program != nil {
			g.offer(lowered)
			break
		}
	}
	if newest != nil {
		g.publishAnalysis(withFiles(*newest, g.inspector, content))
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
		analysis = withFiles(analysis, graphfile.NewInspector(g.hub.catalog), r.graph)
	}
	return analysis.Problems, err
}
