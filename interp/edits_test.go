package interp_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/blackboard"
	"github.com/graft/graft/interp/nodes"
)

// world watches every action of a run from outside, as a robot would.
type world struct {
	t      *testing.T
	random *rand.Rand
	step   int
	// underWay holds the actions that have answered RUNNING and have not finished or been halted since.
	underWay       map[*action]bool
	halts, carried int
}

type action struct {
	*world
	path     string
	lastTick int
}

func (a *action) Tick(n *interp.Node) interp.Status {
	if a.underWay[a] == n.Starting() {
		a.t.Fatalf("step %d: %s is under way: %v, but starting: %v", a.step, n.Path(), a.underWay[a], n.Starting())
	}
	a.path, a.lastTick = n.Path(), a.step
	answer := [...]interp.Status{interp.Success, interp.Failure, interp.Running}[min(a.random.IntN(8), 2)]
	if delete(a.underWay, a); answer == interp.Running {
		a.underWay[a] = true
	}
	return answer
}

func (a *action) Halt(n *interp.Node) {
	if !a.underWay[a] {
		a.t.Fatalf("step %d: %s was halted twice, or while not running", a.step, n.Path())
	}
	delete(a.underWay, a)
	a.halts++
}

// check holds the run's statuses against what the actions have seen.
func (w *world) check(in *interp.Interpreter, edited bool) {
	g, statuses := in.Program().Graph(), map[string]interp.Status{}
	for i, mark := range in.Marks() {
		statuses[in.Program().Paths()[i]] = mark.Status()
	}
	parents := g.Parents()
	parentOf := func(path string) string {
		scope, id := path[:strings.LastIndex(path, "/")+1], path[strings.LastIndex(path, "/")+1:]
		if parents[id] == "" {
			return strings.TrimSuffix(scope, "/")
		}
		return scope + parents[id]
	}
	for path, status := range statuses {
		if parent := parentOf(path); status == interp.Running && parent != "" && statuses[parent] != interp.Running {
			w.t.Fatalf("step %d: %s is running under %s, which is %v", w.step, path, parent, statuses[parent])
		}
	}
	for a := range w.underWay {
		if statuses[a.path] != interp.Running {
			w.t.Fatalf("step %d: %s is under way, but the run has it as %v", w.step, a.path, statuses[a.path])
		}
		// While the condition of a WhileDoElse runs, its branch is neither ticked nor halted.
		excused := false
		for path := parentOf(a.path); path != "" && !edited; path = parentOf(path) {
			excused = excused || g.Nodes[path[strings.LastIndex(path, "/")+1:]].Type == "WhileDoElse"
		}
		if a.lastTick != w.step && !excused {
			w.t.Fatalf("step %d: %s was left running, last ticked at step %d", w.step, a.path, a.lastTick)
		}
	}
}

func TestRandomEditsLeaveNoActionUntickedOrHaltedTwice(t *testing.T) {
	var applied, halts, carried int
	for seed := range uint64(400) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := &world{t: t, random: rand.New(rand.NewPCG(seed, 1)), underWay: map[*action]bool{}}
			in := interp.New(interp.Options{Library: nodes.Library(), Simulate: func() interp.Behavior { return &action{world: w} }})
			editor := newEditor(w.random)
			if err := in.Load(editor.graph); err != nil {
				t.Fatal(err)
			}
			for w.step = 1; w.step <= 60; w.step++ {
				edited, before, paths := false, maps.Clone(w.underWay), in.Program().Paths()
				for w.random.IntN(3) == 0 {
					if next := editor.edit(); in.Load(next) == nil {
						editor.graph, edited = next, true
						applied++
					} else if err := in.Load(editor.graph); err != nil {
						t.Fatal(err)
					}
					if w.random.IntN(4) == 0 {
						in.Begin(time.Duration(w.step) * 100 * time.Millisecond) // As a paused run does.
					}
				}
				in.Begin(time.Duration(w.step) * 100 * time.Millisecond)
				for a := range before {
					if edited && w.underWay[a] {
						w.carried++
					}
				}
				w.tick(in)
				w.check(in, !slices.Equal(paths, in.Program().Paths()))
			}
			if _ = in.Reset(); len(w.underWay) > 0 {
				t.Fatalf("%d actions run on after a reset", len(w.underWay))
			}
			halts, carried = halts+w.halts, carried+w.carried
		})
	}
	if applied < 5000 || halts < 5000 || carried < 2000 {
		t.Errorf("too little was tried: %d edits, %d halts, %d actions carried over", applied, halts, carried)
	}
}

func (w *world) tick(in *interp.Interpreter) {
	x := value.Int(w.random.Int64N(10))
	if w.random.IntN(25) == 0 {
		x = value.Value{} // Every script now fails with an error, hooks included.
	}
	in.Blackboard().Cell(blackboard.Slot{Key: "x"}).Set(x)
	if w.random.IntN(15) == 0 {
		if _ = in.Suspend(); len(w.underWay) > 0 {
			w.t.Fatalf("step %d: %d actions run on during a pause", w.step, len(w.underWay))
		}
	}
	answer, err := in.Tick()
	if err != nil && !strings.Contains(err.Error(), `"@x" is not set`) {
		w.t.Fatalf("step %d: %v", w.step, err)
	}
	if answer != interp.Running && len(w.underWay) > 0 {
		w.t.Fatalf("step %d: %d actions run on after the root answered %v", w.step, len(w.underWay), answer)
	}
	if answer != interp.Running {
		_ = in.Reset()
	}
}
