package live

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

// MainRun names the run that every graph has.
const MainRun = "main"

type namedRun struct {
	*run.Run
	name   string
	frames frameCache

	// These repeat what the run knows, under the graph's mu, so that listing runs waits for no step.
	state run.State
	setup run.Setup
}

var actions = map[string]func(*run.Run) error{
	"start":  (*run.Run).Start,
	"pause":  (*run.Run).Pause,
	"resume": (*run.Run).Resume,
	"step":   (*run.Run).Step,
	"stop":   (*run.Run).Stop,
	"apply":  (*run.Run).Apply,
}

func noSuchRun(name string) error {
	return wire.Errorf(wire.CodeNotFound, "the graph has no run named %.200q", name)
}

// Runs lists the graph's runs, the main one first.
func (g *Graph) Runs() []wire.RunInfo {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.runList()
}

// Command stores the settings that a command gives, making the run if need be, and then takes its action.
func (g *Graph) Command(ctx context.Context, runName string, command wire.RunCommand) error {
	action := actions[command.Action]
	if action == nil && command.Action != "" {
		return wire.Errorf(wire.CodeInvalid,
			"there is no action %.40q; use start, pause, resume, step, stop or apply", command.Action)
	}
	g.controlling.Lock()
	defer g.controlling.Unlock()
	setup, missing := g.Setup(runName)
	if changed := override(&setup.RateHz, command.RateHz) + override(&setup.Loop, command.Loop) +
		override(&setup.Real, command.Real); changed > 0 || missing != nil {
		if err := g.configure(ctx, runName, setup); err != nil {
			return err
		}
	}
	if action == nil {
		return nil
	}
	err := g.withRun(ctx, runName, action)
	if err != nil && (command.Action == "start" || command.Action == "step") {
		return g.withFirstError(err)
	}
	return err
}

// withFirstError adds the first of the graph's errors to a refusal, if no revision can run.
func (g *Graph) withFirstError(refusal error) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	i := slices.IndexFunc(g.analysis.Problems, func(p graph.Problem) bool {
		return p.Severity == graph.Error && !p.Unreached
	})
	if g.runnable.program != nil || i < 0 || Explain(refusal).Code != wire.CodeWrongState {
		return refusal
	}
	first, where := g.analysis.Problems[i], ""
	if node := g.head.graph.Nodes[first.Node]; node != nil {
		where = fmt.Sprintf(", at %q,", node.Label())
	}
	return wire.Errorf(wire.CodeWrongState,
		"the graph cannot run until its errors are fixed; the first%s is: %s", where, first.Message)
}

// override returns the number of settings that it changed.
func override[T comparable](setting, given *T) int {
	if given == nil || *given == *setting {
		return 0
	}
	*setting = *given
	return 1
}

// Write sets keys in one scope of a run's blackboard.
func (g *Graph) Write(ctx context.Context, runName, scope string, values map[string]value.Value) error {
	return g.withRun(ctx, runName, func(r *run.Run) error { return r.Write(scope, values) })
}

// Send gives a run an event.
func (g *Graph) Send(ctx context.Context, runName string, event wire.Event) error {
	return g.withRun(ctx, runName, func(r *run.Run) error { return r.Send(event.Name, event.Payload) })
}

// RemoveRun stops a run and forgets its setup. Those who were watching it watch the main run instead.
func (g *Graph) RemoveRun(ctx context.Context, runName string) error {
	if runName == MainRun {
		return wire.Errorf(wire.CodeConflict, "every graph keeps the run %q; stop it instead", MainRun)
	}
	g.controlling.Lock()
	defer g.controlling.Unlock()
	r, err := g.settledRun(ctx, runName)
	if err != nil {
		return err
	}
	if err := g.hub.store.DeleteSetup(context.WithoutCancel(ctx), g.id, runName); err != nil {
		return err
	}
	defer r.Close()
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.runs, runName)
	g.announceRuns()
	for v := range g.viewers {
		if v.watching == r {
			v.watch(g.runs[MainRun])
		}
	}
	return nil
}

func (g *Graph) settledRun(ctx context.Context, runName string) (*namedRun, error) {
	if _, err := g.settle(ctx); err != nil {
		return nil, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if r := g.runs[runName]; r != nil {
		return r, nil
	}
	return nil, noSuchRun(runName)
}

func (g *Graph) withRun(ctx context.Context, runName string, act func(*run.Run) error) error {
	r, err := g.settledRun(ctx, runName)
	if err != nil {
		return err
	}
	return runRefusal(act(r.Run))
}

func (g *Graph) hasRun(states ...run.State) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.ContainsFunc(g.allRuns(), func(r *namedRun) bool { return slices.Contains(states, r.state) })
}

// addRun and the methods below it need mu.
func (g *Graph) addRun(name string, setup run.Setup) {
	r := &namedRun{Run: run.New(setup), name: name, state: run.Stopped, setup: setup}
	if g.runnable.program != nil {
		r.Offer(g.runnable.program, g.runnable.revision)
	}
	r.OnState(func(state run.State) {
		g.mu.Lock()
		defer g.mu.Unlock()
		r.state = state
		g.announceRuns()
	})
	g.runs[name] = r
}

func (g *Graph) allRuns() []*namedRun { return slices.Collect(maps.Values(g.runs)) }

func (g *Graph) announceRuns() { g.broadcast(wire.Runs{Type: "runs", Runs: g.runList()}) }

func (g *Graph) runList() []wire.RunInfo {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(g.runs)), func(name string) bool { return name == MainRun })
	return convert(append([]string{MainRun}, others...), func(name string) wire.RunInfo {
		return wire.RunInfo{Name: name, State: g.runs[name].state, Setup: g.runs[name].setup}
	})
}
