package run_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/run"
)

type values = map[string]value.Value

func compile(t *testing.T, tree string) *interp.Program {
	t.Helper()
	g, err := btxml.Import("t.xml", []byte(`<root BTCPP_format="4"><BehaviorTree ID="M">`+tree+`</BehaviorTree></root>`),
		nodes.Library().Catalog())
	verify.NoError(t, err)
	program, report := interp.NewCompiler(nodes.Library()).Compile(g)
	verify.NoError(t, report.Err())
	return program
}

// withRun gives a test a stopped run of a tree, on a clock that jumps whenever everything waits.
func withRun(t *testing.T, tree string, setup run.Setup, test func(t *testing.T, r *run.Run)) {
	synctest.Test(t, func(t *testing.T) {
		r := run.New(setup)
		defer r.Close()
		r.Offer(compile(t, tree), 1)
		test(t, r)
	})
}

func wait(ms int) {
	time.Sleep(time.Duration(ms) * time.Millisecond)
	synctest.Wait()
}

// expect compares a picture with words: state, step, each node's last answer, and the keys.
func expect(t *testing.T, r *run.Run, want string) {
	t.Helper()
	p := r.Picture()
	words := []string{string(p.State), fmt.Sprint(p.Step)}
	for _, mark := range p.Marks {
		words = append(words, mark.Answer().String())
	}
	for _, entry := range p.Entries {
		words = append(words, entry.Key+"="+entry.Value.String())
	}
	if got := strings.Join(words, " "); got != want {
		t.Fatalf("got  %s\nwant %s", got, want)
	}
}

func TestRunsToTheEndAndKeepsItsPicture(t *testing.T) {
	withRun(t, `<Sequence><Drive/><Script code="n := 1"/></Sequence>`, run.Setup{}, func(t *testing.T, r *run.Run) {
		var states []run.State
		r.OnState(func(state run.State) { states = append(states, state) })
		expect(t, r, "stopped 0 IDLE IDLE IDLE")
		verify.NoError(t, r.Start())
		wait(999)
		expect(t, r, "running 20 RUNNING RUNNING IDLE")
		wait(5000)
		expect(t, r, "done 21 SUCCESS SUCCESS SUCCESS n=1")
		verify.NoError(t, r.Start())
		expect(t, r, "running 1 RUNNING RUNNING IDLE")
		verify.NoError(t, r.Stop())
		wait(100)
		expect(t, r, "stopped 1 HALTED HALTED IDLE")
		if want := []run.State{run.Running, run.Done, run.Running, run.Stopped}; !slices.Equal(states, want) {
			t.Errorf("told of %v", states)
		}
	})
}

func TestTheClockStandsStillWhilePaused(t *testing.T) {
	withRun(t, `<Sleep msec="200"/>`, run.Setup{RateHz: 10}, func(t *testing.T, r *run.Run) {
		if err := r.Pause(); !errors.Is(err, run.ErrState) {
			t.Errorf("pausing a stopped run: %v", err)
		}
		verify.NoError(t, r.Step())
		wait(9000)
		verify.NoError(t, r.Step())
		expect(t, r, "paused 2 RUNNING")
		verify.NoError(t, r.Resume())
		expect(t, r, "running 3 RUNNING")
		wait(100)
		expect(t, r, "done 4 SUCCESS")
	})
}

func TestLoopingAtAChangedRate(t *testing.T) {
	withRun(t, `<Script code="n += 1"/>`, run.Setup{Loop: true, RateHz: 0.01}, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Start())
		verify.NoError(t, r.Configure(run.Setup{Loop: true, RateHz: 1000}))
		wait(1000)
		expect(t, r, "running 1002 SUCCESS n=1002")
	})
}

func TestEventsBringStepsForwardAndNoneIsLost(t *testing.T) {
	tree := `<WaitForEvent event="add" payload="{p}" _onSuccess="sum += p"/>`
	withRun(t, tree, run.Setup{Loop: true, RateHz: 0.01}, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Step())
		for i := range int64(3) {
			verify.NoError(t, r.Send("add", value.Int(i+1)))
		}
		verify.NoError(t, r.Resume())
		wait(1)
		expect(t, r, "running 4 SUCCESS p=3 sum=6")
	})
}

func TestOutcomesOfSimulatedLeaves(t *testing.T) {
	setup := run.Setup{Types: map[string]run.Outcome{"Plan": {Result: "RUNNING", Outputs: values{"path": value.Int(7)}}}}
	withRun(t, `<ReactiveSequence><IsClear/><Plan path="{p}"/></ReactiveSequence>`, setup, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Start())
		wait(3000)
		expect(t, r, "running 61 RUNNING SUCCESS RUNNING")
		setup.Nodes = map[string]run.Outcome{r.Picture().Paths[2]: {Result: "FAILURE", DurationMs: new(3100.0)}}
		verify.NoError(t, r.Configure(setup))
		wait(1000)
		expect(t, r, "done 63 FAILURE SUCCESS FAILURE p=7")
	})
}

func TestInputsAreGuessedUntilSet(t *testing.T) {
	withRun(t, `<ScriptCondition code="mode == 'dock'"/>`, run.Setup{Loop: true}, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Step())
		expect(t, r, `paused 1 SUCCESS mode="dock"`)
		verify.NoError(t, r.Configure(run.Setup{Loop: true, Inputs: map[string]values{"": {"mode": value.String("go")}}}))
		verify.NoError(t, r.Step())
		expect(t, r, `paused 2 FAILURE mode="go"`)
		verify.NoError(t, r.Configure(run.Setup{Loop: true}))
		expect(t, r, `paused 2 FAILURE mode="dock"`)
	})
}

func TestAnErrorIsShownLoggedOnceAndCleared(t *testing.T) {
	withRun(t, `<ScriptCondition code="x > 1"/>`, run.Setup{Real: true}, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Start())
		wait(200)
		expect(t, r, "running 5 ERROR")
		if p := r.Picture(); len(p.Log) != 1 || p.Error.Node != p.Paths[0] || !strings.Contains(p.Error.Message, `"x" is not set`) {
			t.Fatalf("error %v, log %v", p.Error, p.Log)
		}
		verify.NoError(t, r.Write("", values{"x": value.Int(2)}))
		wait(50)
		if expect(t, r, "done 6 SUCCESS x=2"); r.Picture().Error != nil {
			t.Error("the error still stands")
		}
	})
}

func TestWritesAreCheckedAndOutlastAStart(t *testing.T) {
	withRun(t, `<AlwaysRunning/>`, run.Setup{}, func(t *testing.T, r *run.Run) {
		if r.Write("", values{"a": value.Int(1), "graft.time": value.Int(1)}) == nil || r.Write("nowhere", nil) == nil {
			t.Error("a bad write was taken")
		}
		verify.NoError(t, r.Write("", values{"b": value.Int(1)}))
		verify.NoError(t, r.Start())
		expect(t, r, "running 1 RUNNING b=1")
		verify.NoError(t, r.Write("", values{"b": value.Null()}))
		expect(t, r, "running 1 RUNNING")
	})
}

func TestARealRunHoldsItsRevisionAndSimulatesNothing(t *testing.T) {
	withRun(t, `<AlwaysRunning/>`, run.Setup{Real: true}, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Start())
		r.Offer(compile(t, `<Drive/>`), 2)
		if err := r.Apply(); !errors.Is(err, run.ErrState) || !strings.Contains(err.Error(), "Drive has no implementation") {
			t.Errorf("applying an unimplemented type: %v", err)
		}
		r.Offer(compile(t, `<AlwaysFailure/>`), 3)
		wait(100)
		expect(t, r, "running 3 RUNNING")
		if err := r.Configure(run.Setup{}); !errors.Is(err, run.ErrState) {
			t.Errorf("switching while running: %v", err)
		}
		verify.NoError(t, r.Apply())
		wait(50)
		if expect(t, r, "done 4 FAILURE"); r.Picture().Revision != 3 {
			t.Error("the revision did not follow")
		}
	})
}

func TestWatchersSeeBriefResultsAtMostSixtyTimesASecond(t *testing.T) {
	tree := `<ScriptCondition code="n += 1; n != 505"/>`
	withRun(t, tree, run.Setup{Loop: true, RateHz: 1000}, func(t *testing.T, r *run.Run) {
		pictures, _ := r.Watch()
		stalled, _ := r.Watch()
		count, failures := 0, 0
		go func() {
			for p := range pictures {
				count++
				failures += int(p.Marks[0] >> 7)
			}
		}()
		verify.NoError(t, r.Start())
		wait(1000)
		verify.NoError(t, r.Pause())
		wait(1)
		if count < 55 || count > 65 || failures != 1 {
			t.Errorf("%d pictures, %d showing the failure", count, failures)
		}
		var last *run.Picture
		for len(stalled) > 0 {
			last = <-stalled
		}
		if last.State != run.Paused || last.Step != 1001 {
			t.Errorf("the stalled watcher ends at step %d, %s", last.Step, last.State)
		}
	})
}
