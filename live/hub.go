// Package live holds the graphs that are open, and shares each among its editors and its runs.
//
// The diffs of a graph go in one at a time, and a diff is on disk before anyone learns of it. So the store, the
// viewers and the runs always agree on what each revision is, and a commit that fails changes none of them.
//
// Any goroutine may call a Hub or a Graph. An edit is applied and committed by the goroutine that brings it. Each open
// graph has one goroutine that checks and lowers revisions, and each viewer makes and encodes its frames on the
// goroutine that sends them. No lock that a run or a viewer needs is held across the disk, the network or lowering.
package live

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

// How long a graph stays open after its last user has left, unless a run is under way.
const (
	keepStopped = time.Minute
	// keepDone gives time to come back for the result of a run.
	keepDone = time.Hour
)

var errStopping = wire.Errorf(wire.CodeUnavailable, "the server is stopping; try again when it is back")

// Hub is the way to every graph of one store.
type Hub struct {
	store   *graphstore.Store
	library *interp.Library
	catalog graph.Catalog
	stop    chan struct{}
	workers sync.WaitGroup
	disk    Disk
	// served holds the wire.Files of each graph whose files the disk serves, by path.
	served sync.Map

	mu sync.Mutex
	// open is nil once the hub is closed.
	open map[string]*Graph
}

// NewHub returns a hub whose runs take their node types from library. Nothing else may change the store's graphs.
func NewHub(store *graphstore.Store, library *interp.Library) *Hub {
	h := &Hub{
		store: store, library: library, catalog: library.Catalog(),
		stop: make(chan struct{}), open: map[string]*Graph{},
	}
	h.workers.Go(h.sweep)
	return h
}

// Close stops every run and drops every viewer. It leaves the store open.
func (h *Hub) Close() {
	h.mu.Lock()
	open := h.open
	h.open = nil
	h.mu.Unlock()
	if open == nil {
		return
	}
	close(h.stop)
	for _, g := range open {
		g.close(errStopping)
	}
	h.workers.Wait()
}

// Catalog describes the built-in node types.
func (h *Hub) Catalog() graph.Catalog { return h.catalog }

// List returns the graphs, the most recently edited first.
func (h *Hub) List(ctx context.Context) ([]wire.GraphInfo, error) {
	stored, err := h.store.List(ctx)
	return convert(stored, h.describe), err
}

func (h *Hub) describe(info graphstore.Info) wire.GraphInfo {
	h.mu.Lock()
	g := h.open[info.ID]
	h.mu.Unlock()
	return wire.GraphInfo{
		ID: info.ID, Name: info.Name, Revision: info.Revision, Nodes: info.Nodes, Updated: info.Updated,
		Running: g != nil && g.hasRun(run.Running), Files: h.filesOf(info.File),
	}
}

// Create stores a new graph. Without a name, it is called after its main tree.
func (h *Hub) Create(ctx context.Context, name string, content *graph.Graph) (wire.Stored, error) {
	name = cmp.Or(strings.TrimSpace(name), nameFrom(content.Main), "Untitled")
	info, err := h.store.Create(ctx, name, content)
	return wire.Stored{ID: info.ID, Revision: info.Revision}, err
}

// Restore brings back a deleted graph.
func (h *Hub) Restore(ctx context.Context, id string) error { return h.store.Restore(ctx, id) }

// Open returns a graph, which stays open at least until the caller calls Release.
func (h *Hub) Open(ctx context.Context, id string) (*Graph, error) {
	h.mu.Lock()
	if h.open == nil {
		h.mu.Unlock()
		return nil, errStopping
	}
	g := h.open[id]
	if g == nil {
		g = newGraph(h, id)
		h.open[id] = g
	}
	g.users++
	h.mu.Unlock()

	// Others may be waiting for the same graph, so this caller's leaving must not cut the loading short.
	if err := g.loadOnce(context.WithoutCancel(ctx)); err != nil {
		h.forget(g)
		return nil, err
	}
	return g, nil
}

// Release undoes one Hub.Open.
func (g *Graph) Release() {
	g.hub.mu.Lock()
	defer g.hub.mu.Unlock()
	g.users--
	g.released = time.Now()
}

func (h *Hub) forget(g *Graph) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open[g.id] == g {
		delete(h.open, g.id)
	}
}

func (h *Hub) sweep() {
	ticker := time.NewTicker(keepStopped / 2)
	defer ticker.Stop()
	for {
		select {
		case <-h.stop:
			return
		case now := <-ticker.C:
			h.closeUnused(now)
		}
	}
}

func (h *Hub) closeUnused(now time.Time) {
	var unused []*Graph
	h.mu.Lock()
	for id, g := range h.open {
		idle := now.Sub(g.released)
		if g.users == 0 && idle >= keepStopped && !g.hasRun(run.Running, run.Paused) &&
			(idle >= keepDone || !g.hasRun(run.Done)) {
			unused = append(unused, g)
			delete(h.open, id)
		}
	}
	h.mu.Unlock()
	for _, g := range unused {
		g.close(errStopping)
	}
}

func convert[From, To any](list []From, one func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}

// nameFrom makes a name that the store accepts, and that leaves room for a suffix, of a text that may be too long or
// have several lines.
func nameFrom(text string) string {
	return fmt.Sprintf("%.150s", strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " "))
}
