package run_test

import (
	"sync"
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/run"
)

func compileJSON(t *testing.T, fields string) *interp.Program {
	t.Helper()
	g, err := graph.Decode([]byte(`{"format": 1, "main": "M", ` + fields + `}`))
	verify.NoError(t, err)
	program, report := interp.NewCompiler(nodes.Library()).Compile(g)
	verify.NoError(t, report.Err())
	return program
}

func TestAPauseLetsAWaitingEditTakeOver(t *testing.T) {
	withRun(t, `<AlwaysRunning/>`, run.Setup{}, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Start())
		r.Offer(compile(t, `<AlwaysFailure/>`), 2)
		verify.NoError(t, r.Pause())
		if expect(t, r, "paused 1 IDLE"); r.Picture().Revision != 2 {
			t.Error("the paused run is on the old revision")
		}
	})
}

func TestGuessesFollowEditsUntilTheKeyIsWritten(t *testing.T) {
	withRun(t, `<ScriptCondition code="OLD == 0"/>`, run.Setup{Loop: true}, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Step())
		expect(t, r, "paused 1 FAILURE OLD=1")
		r.Offer(compile(t, `<ScriptCondition code="NEW == OLD"/>`), 2)
		verify.NoError(t, r.Step())
		expect(t, r, "paused 2 FAILURE OLD=2 NEW=1")
		verify.NoError(t, r.Write("", values{"OLD": value.Int(7)}))
		r.Offer(compileJSON(t, `"trees": {"M": {"root": "a"}}, "nodes": {"a": {"type": "AlwaysRunning"}},
			"variables": {"NEW": {"type": "int", "initial": 80}, "OLD": {"type": "int", "initial": 80}}`), 3)
		expect(t, r, "paused 2 IDLE OLD=7 NEW=80")
	})
}

func TestAnInputOverridesAnEarlierWrite(t *testing.T) {
	withRun(t, `<AlwaysRunning/>`, run.Setup{}, func(t *testing.T, r *run.Run) {
		verify.NoError(t, r.Write("", values{"x": value.Int(1)}))
		verify.NoError(t, r.Configure(run.Setup{Inputs: map[string]values{"": {"x": value.Int(2)}}}))
		verify.NoError(t, r.Start())
		expect(t, r, "running 1 RUNNING x=2")
	})
}

func TestAWriteToASharedKeyReachesTheSubtree(t *testing.T) {
	withRun(t, `<AlwaysRunning/>`, run.Setup{}, func(t *testing.T, r *run.Run) {
		r.Offer(compileJSON(t, `"trees": {"M": {"root": "u"}, "T": {"root": "c"}}, "nodes": {
			"u": {"type": "SubTree", "tree": "T", "ports": {"inner": {"key": "outer"}}},
			"c": {"type": "ScriptCondition", "ports": {"code": {"value": "inner == 5"}}}}`), 2)
		verify.NoError(t, r.Write("u", values{"inner": value.Int(5)}))
		verify.NoError(t, r.Start())
		expect(t, r, "done 1 SUCCESS SUCCESS outer=5")
	})
}

func TestControlsFromManyGoroutinesLeaveARunThatStops(t *testing.T) {
	programs := []*interp.Program{
		compile(t, `<Sequence><Sleep msec="1"/><Log/></Sequence>`), compile(t, `<Sleep msec="2"/>`),
	}
	r := run.New(run.Setup{})
	defer r.Close()
	r.Offer(programs[0], 1)
	var group sync.WaitGroup
	for _, act := range []func(i int){ // An action that does not fit the moment is refused, which is as good.
		func(int) { _ = r.Start() }, func(int) { _ = r.Pause() }, func(int) { _ = r.Resume() },
		func(int) { _ = r.Step() }, func(int) { _ = r.Stop() }, func(int) { _ = r.Apply() },
		func(int) { _ = r.Send("e", value.Int(1)) },
		func(i int) { _ = r.Write("", values{"x": value.Int(int64(i))}) },
		func(i int) { _ = r.Configure(run.Setup{RateHz: run.MaxRate, Real: i%3 == 0, Loop: i%2 == 0}) },
		func(i int) { r.Offer(programs[i%2], int64(i+2)) },
		func(int) {
			pictures, cancel := r.Watch()
			defer cancel()
			if p := <-pictures; len(p.Marks) != len(p.Paths) || p.Error != nil {
				t.Errorf("%d marks for %d nodes, error %v", len(p.Marks), len(p.Paths), p.Error)
			}
		},
	} {
		group.Go(func() {
			for i := range 300 {
				act(i)
			}
		})
	}
	group.Wait()
	verify.NoError(t, r.Stop())
	if p := r.Picture(); p.State != run.Stopped || p.Revision != 301 || len(p.Progress) > 0 {
		t.Errorf("%s on revision %d, with %d nodes running", p.State, p.Revision, len(p.Progress))
	}
}
