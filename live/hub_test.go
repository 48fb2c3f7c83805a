package live

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

// openLeaf opens a graph of one node in a hub of its own.
func openLeaf(t *testing.T, leafType string) *Graph {
	store, err := graphstore.Open(t.Context(), filepath.Join(t.TempDir(), "graft.db"), time.Now)
	verify.NoError(t, err)
	hub := NewHub(store, nodes.Library())
	t.Cleanup(func() {
		hub.Close()
		verify.NoError(t, store.Close())
	})
	content := graph.New()
	content.Main, content.Trees["Main"] = "Main", &graph.Tree{Root: "a"}
	content.Nodes["a"] = &graph.Node{Type: leafType}
	stored, err := hub.Create(t.Context(), "", content)
	verify.NoError(t, err)
	g, err := hub.Open(t.Context(), stored.ID)
	verify.NoError(t, err)
	return g
}

func act(t *testing.T, g *Graph, action string) {
	t.Helper()
	verify.NoError(t, g.Command(t.Context(), MainRun, wire.RunCommand{Action: action}))
}

func TestOnlyGraphsThatNobodyUsesAreClosed(t *testing.T) {
	for _, c := range []struct {
		name, leaf, action string
		state              run.State
		held               bool
		idle               time.Duration
		wantClosed         bool
	}{
		{"just released", "AlwaysRunning", "", run.Stopped, false, 0, false},
		{"stopped", "AlwaysRunning", "", run.Stopped, false, keepStopped, true},
		{"held", "AlwaysRunning", "", run.Stopped, true, keepDone, false},
		{"running", "AlwaysRunning", "start", run.Running, false, keepDone, false},
		{"paused", "AlwaysRunning", "step", run.Paused, false, keepDone, false},
		{"lately done", "AlwaysSuccess", "step", run.Done, false, keepStopped, false},
		{"long done", "AlwaysSuccess", "step", run.Done, false, keepDone, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := openLeaf(t, c.leaf)
			act(t, g, c.action)
			for !g.hasRun(c.state) {
				time.Sleep(time.Millisecond)
			}
			if !c.held {
				g.Release()
			}
			g.hub.closeUnused(time.Now().Add(c.idle))
			again, err := g.hub.Open(t.Context(), g.id)
			verify.NoError(t, err)
			if closed := g.closedErr() != nil; closed != c.wantClosed || closed == (again == g) {
				t.Errorf("closed: %v; opened afresh: %v", closed, again != g)
			}
		})
	}
}

func TestAStuckViewerDelaysNobodyAndThenGetsASnapshot(t *testing.T) {
	g := openLeaf(t, "AlwaysRunning")
	act(t, g, "step")
	stuck, quick := framesOf(t, g), framesOf(t, g)
	<-stuck
	const steps = 40
	for step := int64(2); step <= steps; step++ {
		act(t, g, "step")
		_, err := g.Submit(t.Context(), wire.DiffRequest{Diff: &diff.Diff{}})
		verify.NoError(t, err)
		for (<-quick).Step < step {
			continue
		}
	}
	for frame := range stuck {
		if frame.Snapshot != "" {
			return
		}
		if frame.Step == steps {
			t.Fatal("the viewer missed pictures, and got no snapshot")
		}
	}
}

// framesOf joins a viewer that takes each frame only when the test does.
func framesOf(t *testing.T, g *Graph) <-chan wire.Frame {
	viewer, err := g.Join("", "")
	verify.NoError(t, err)
	frames := make(chan wire.Frame)
	go func() {
		_ = viewer.Stream(func(data []byte) error {
			var frame wire.Frame
			if strictjson.Unmarshal(data, &frame) == nil && frame.Type == "frame" {
				select {
				case frames <- frame:
				case <-t.Context().Done():
				}
			}
			return t.Context().Err()
		})
	}()
	return frames
}

func TestAViewerThatReadsNothingIsDropped(t *testing.T) {
	g := openLeaf(t, "AlwaysRunning")
	viewer, err := g.Join("", "")
	verify.NoError(t, err)
	for range maxBacklog {
		viewer.Handle(t.Context(), []byte("{}"))
	}
	if err := viewer.Stream(func([]byte) error { return nil }); !errors.Is(err, errTooSlow) {
		t.Errorf("the stream ended with %v", err)
	}
}
