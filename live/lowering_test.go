package live

import (
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp"
)

func TestLoweringThatFallsBehindPassesOverErrorsAndFailedCommits(t *testing.T) {
	g := openLeaf(t, "AlwaysRunning")
	var waiting []*candidate
	for i, c := range []struct {
		leaf   string
		stored bool
	}{{"AlwaysFailure", true}, {"AlwaysSuccess", true}, {"Inverter", true}, {"AlwaysFailure", false}} {
		retype := &diff.Diff{SetNodes: map[string]diff.NodeChange{"a": {Type: diff.To(c.leaf)}}}
		content, err := diff.Apply(g.head.graph, retype)
		verify.NoError(t, err)
		waiting = append(waiting, &candidate{revision{int64(i) + 2, content}, func() bool { return c.stored }})
	}
	g.lowerNewest(interp.NewCompiler(g.hub.library), waiting)

	act(t, g, "step")
	report, err := g.Report(t.Context(), MainRun)
	verify.NoError(t, err)
	if report.Revision != 3 || report.Results["a"] != "SUCCESS" {
		t.Errorf("the run is on revision %d with %v, want 3 and SUCCESS", report.Revision, report.Results)
	}
	if g.analysis.Revision != 4 || len(g.analysis.Problems) == 0 {
		t.Errorf("the analysis is %+v, want the problems of revision 4", g.analysis)
	}
}
