package examples_test

import (
	"testing"

	"github.com/graft/graft/examples"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/run"
)

func TestExamplesRunCleanlyAndShowTheirNodes(t *testing.T) {
	// These run only when someone steps in, or to show a child that is never needed.
	mayRest := map[string]bool{"stand-still": true, "window": true}
	for _, example := range examples.All() {
		t.Run(example.Slug, func(t *testing.T) {
			program, report := interp.NewCompiler(nodes.Library()).Compile(example.Graph)
			if len(report.Problems) > 0 {
				t.Fatalf("problems: %+v", report.Problems)
			}
			r := run.New(example.Setup)
			defer r.Close()
			r.Offer(program, 1)
			for range 20_000 {
				if err := r.Step(); err != nil {
					t.Fatal(err)
				}
				if fault := r.Picture().Error; fault != nil {
					t.Fatal(fault)
				}
			}
			for i, mark := range r.Picture().Marks {
				if path := program.Paths()[i]; mark.Answer() == interp.Idle && !mayRest[path] {
					t.Errorf("%s never ran", path)
				}
			}
		})
	}
}
