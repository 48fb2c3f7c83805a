package live

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

// Setup returns a run's setup.
func (g *Graph) Setup(runName string) (run.Setup, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if r := g.runs[runName]; r != nil {
		return r.setup, nil
	}
	return run.Setup{}, noSuchRun(runName)
}

// Configure stores a run's setup and puts it into effect. It makes the run if need be.
func (g *Graph) Configure(ctx context.Context, runName string, setup run.Setup) error {
	g.controlling.Lock()
	defer g.controlling.Unlock()
	return g.configure(ctx, runName, setup)
}

// configure needs controlling. The disk may fail and the run may refuse, and neither may leave the other changed. The
// disk goes first, since that can be undone unseen.
func (g *Graph) configure(ctx context.Context, runName string, setup run.Setup) error {
	if err := cmp.Or(g.closed, checkRunName(runName), runRefusal(setup.Validate())); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	if err := g.hub.storeSetup(ctx, g.id, runName, setup); err != nil {
		return err
	}
	r := g.runs[runName]
	if r != nil {
		if err := r.Configure(setup); err != nil {
			return cmp.Or(g.hub.storeSetup(ctx, g.id, runName, r.setup), runRefusal(err))
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if r == nil {
		g.addRun(runName, setup)
	} else {
		r.setup = setup
	}
	g.announceRuns()
	return nil
}

// checkRunName refuses what could not be one part of an address. The store checks the rest.
func checkRunName(name string) error {
	if strings.Contains(name, "/") || name == "." || name == ".." || name != strings.TrimSpace(name) {
		return wire.Errorf(wire.CodeInvalid, `a run cannot be named %.200q; use a word, without "/"`, name)
	}
	return nil
}

func (h *Hub) storeSetup(ctx context.Context, id, runName string, setup run.Setup) error {
	data, err := strictjson.Marshal(setup)
	if err != nil {
		return err
	}
	return h.store.PutSetup(ctx, id, runName, data)
}

// storedSetups returns the setup of each run by name, the main one's too if it was never stored.
func (g *Graph) storedSetups(ctx context.Context) (map[string]run.Setup, error) {
	stored, err := g.hub.store.Setups(ctx, g.id)
	if err != nil {
		return nil, err
	}
	setups := map[string]run.Setup{MainRun: {}}
	for _, s := range stored {
		var setup run.Setup
		if err := strictjson.Unmarshal(s.JSON, &setup); err != nil {
			return nil, fmt.Errorf("the stored setup of run %q cannot be read: %w", s.Run, err)
		}
		setups[s.Run] = setup
	}
	return setups, nil
}
