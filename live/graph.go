package live

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"time"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/live/wire"
)

var errDeleted = wire.Errorf(wire.CodeNotFound, "the graph was deleted")

// Graph is an open graph. Its locks are taken in the order in which they stand here, with the hub's before mu.
type Graph struct {
	hub     *Hub
	id      string
	loading sync.Once
	// file is the path of the file that the graph was opened from, if it was. Only loading sets it.
	file      string
	inspector *graphfile.Inspector

	// These are guarded by the hub's mu.
	users    int
	released time.Time

	// editing is held from the checking of an edit to its announcement, and so puts edits in order.
	editing  sync.Mutex
	refusals refusals
	// controlling does the same for changes to runs.
	controlling sync.Mutex

	// mu is held only for moments.
	mu      sync.Mutex
	name    string
	viewers map[*Viewer]struct{}
	// head changes only with editing held too, and runs with controlling, so either lock is enough to read it.
	head revision
	runs map[string]*namedRun
	// closed says why the graph can no longer be used. It is set with all three locks held.
	closed error

	// unlowered holds the revisions that wait for the lowering goroutine, which revised wakes.
	unlowered []*candidate
	revised   chan struct{}
	runnable  runnable
	analysis  wire.Analysis
	// analyzed is closed and replaced when analysis changes.
	analyzed chan struct{}
}

type revision struct {
	number int64
	graph  *graph.Graph
}

func newGraph(hub *Hub, id string) *Graph {
	return &Graph{
		hub: hub, id: id, viewers: map[*Viewer]struct{}{}, runs: map[string]*namedRun{},
		revised: make(chan struct{}, 1), analyzed: make(chan struct{}), inspector: graphfile.NewInspector(hub.catalog),
	}
}

// loadOnce reads the graph from the store, unless that is done. If it fails, the graph is closed.
func (g *Graph) loadOnce(ctx context.Context) error {
	g.loading.Do(func() {
		if err := g.load(ctx); err != nil {
			g.close(err)
		}
	})
	return g.closedErr()
}

func (g *Graph) load(ctx context.Context) error {
	g.editing.Lock()
	defer g.editing.Unlock()
	if g.closed != nil {
		return g.closed
	}
	info, err := g.hub.store.Info(ctx, g.id)
	if err != nil {
		return err
	}
	head := revision{number: info.Revision}
	if head.graph, err = g.hub.store.Load(ctx, g.id, head.number); err != nil {
		return err
	}
	setups, err := g.storedSetups(ctx)
	if err != nil {
		return err
	}
	compiler := interp.NewCompiler(g.hub.library)
	newest, analysis := analyze(compiler, head)
	analysis = withFiles(analysis, g.inspector, head.graph)
	if newest.program == nil {
		if newest, err = g.lastRunnableBefore(ctx, compiler, head); err != nil {
			return err
		}
	}

	g.mu.Lock()
	defer g.mu.Unlock()
	g.name, g.file, g.head, g.runnable, g.analysis = info.Name, info.File, head, newest, analysis
	for name, setup := range setups {
		g.addRun(name, setup)
	}
	g.hub.workers.Go(func() { g.lower(compiler) })
	return nil
}

// close waits for the edit or command under way, and then stops the runs and drops the viewers.
func (g *Graph) close(reason error) {
	g.editing.Lock()
	defer g.editing.Unlock()
	g.controlling.Lock()
	defer g.controlling.Unlock()
	g.shut(reason)
}

// shut needs editing and controlling.
func (g *Graph) shut(reason error) {
	if g.closed != nil {
		return
	}
	g.mu.Lock()
	g.closed, g.unlowered = reason, nil
	for v := range g.viewers {
		v.drop(reason)
	}
	close(g.revised)
	g.wakeWaiters()
	runs := g.allRuns()
	g.mu.Unlock()
	for _, r := range runs {
		r.Close()
	}
}

func (g *Graph) closedErr() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.closed
}

func (g *Graph) newest() revision {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.head
}

// broadcast needs mu.
func (g *Graph) broadcast(body any) {
	m := messageOf(body)
	for v := range g.viewers {
		v.send(m)
	}
}

// ID returns the graph's id.
func (g *Graph) ID() string { return g.id }

// Name returns the graph's name.
func (g *Graph) Name() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.name
}

// Info returns the graph's row in Hub.List.
func (g *Graph) Info(ctx context.Context) (wire.GraphInfo, error) {
	info, err := g.hub.store.Info(ctx, g.id)
	return g.hub.describe(info), err
}

// Rename gives the graph a new name.
func (g *Graph) Rename(ctx context.Context, name string) error {
	name = strings.TrimSpace(name)
	g.editing.Lock()
	defer g.editing.Unlock()
	if g.closed != nil {
		return g.closed
	}
	if err := g.hub.store.Rename(context.WithoutCancel(ctx), g.id, name); err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.name = name
	g.broadcast(wire.Notice{Type: "notice", What: "renamed", Name: name})
	return nil
}

// Duplicate stores the newest revision and the runs' setups as a new graph. The name may be empty.
func (g *Graph) Duplicate(ctx context.Context, name string) (wire.Stored, error) {
	ctx = context.WithoutCancel(ctx)
	stored, err := g.hub.Create(ctx, cmp.Or(name, nameFrom(g.Name())+" copy"), g.newest().graph)
	if err != nil {
		return stored, err
	}
	for _, r := range g.Runs() {
		if err := g.hub.storeSetup(ctx, stored.ID, r.Name, r.Setup); err != nil {
			return stored, err
		}
	}
	return stored, nil
}

// Delete hides the graph until Hub.Restore, stops its runs, and tells its viewers before it drops them.
func (g *Graph) Delete(ctx context.Context) error {
	if files := g.files(); files != nil && files.Served && !files.Missing {
		return wire.Errorf(wire.CodeConflict,
			"this graph is the file %s, which is being served; delete that first, or serve without it", files.Name)
	}
	g.editing.Lock()
	defer g.editing.Unlock()
	g.controlling.Lock()
	defer g.controlling.Unlock()
	if g.closed != nil {
		return g.closed
	}
	if err := g.hub.store.Delete(context.WithoutCancel(ctx), g.id); err != nil {
		return err
	}
	g.hub.forget(g)
	g.mu.Lock()
	g.broadcast(wire.Notice{Type: "notice", What: "deleted"})
	g.mu.Unlock()
	g.shut(errDeleted)
	return nil
}
