package interp_test

import (
	"testing"
	"time"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/internal/testfiles"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/nodes"
)

var benchTrees = []string{"control-100", "control-1000", "control-10000", "script-1000", "resume-1000"}

func importXML(t testing.TB, text []byte) *graph.Graph {
	t.Helper()
	g, err := btxml.Import("tree.xml", text, nodes.Library().Catalog())
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func benchFile(t testing.TB, name string) []byte {
	return testfiles.Read(t, testfiles.Data("bench/"+name+".xml"))
}

// stepper loads a graph and returns a function that makes one step of a looping run.
func stepper(t testing.TB, g *graph.Graph) (*interp.Interpreter, func()) {
	in := interp.New(interp.Options{Library: nodes.Library()})
	if err := in.Load(g); err != nil {
		t.Fatal(err)
	}
	var now time.Duration
	step := func() {
		now += time.Microsecond
		in.Begin(now)
		answer, err := in.Tick()
		if err == nil && answer != interp.Running {
			err = in.Reset()
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	step()
	return in, step
}

func TestSteadyTickAllocatesNothing(t *testing.T) {
	for _, name := range benchTrees {
		_, step := stepper(t, importXML(t, benchFile(t, name)))
		if allocations := testing.AllocsPerRun(20, step); allocations != 0 {
			t.Errorf("%s: %v allocations a tick", name, allocations)
		}
	}
}

// BenchmarkTick reports the time for each node that a tick reaches, which in resume-1000 is few of them.
func BenchmarkTick(b *testing.B) {
	for _, name := range benchTrees {
		b.Run(name, func(b *testing.B) {
			in, step := stepper(b, importXML(b, benchFile(b, name)))
			in.ClearMarks()
			step()
			reached := 0
			for _, mark := range in.Marks() {
				if mark.IsRecent() {
					reached++
				}
			}
			b.ReportAllocs()
			for b.Loop() {
				step()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*reached), "ns/node")
			b.ReportMetric(float64(reached), "nodes/tick")
		})
	}
}

func BenchmarkImportAndLower(b *testing.B) {
	for _, name := range benchTrees {
		b.Run(name, func(b *testing.B) {
			file := benchFile(b, name)
			b.ReportAllocs()
			for b.Loop() {
				if program, report := interp.NewCompiler(nodes.Library()).Compile(importXML(b, file)); program == nil {
					b.Fatal(report.Err())
				}
			}
		})
	}
}

// BenchmarkEdit adds or removes a node, lowers the result, and makes the step at which it takes over.
func BenchmarkEdit(b *testing.B) {
	for _, name := range benchTrees {
		b.Run(name, func(b *testing.B) {
			g := importXML(b, benchFile(b, name))
			in, step := stepper(b, g)
			edits := []*diff.Diff{{
				AddNodes: map[string]*graph.Node{"new": {Type: "AlwaysSuccess"}},
				Place:    []diff.Placement{{Node: "new", Parent: &g.Trees[g.Main].Root}},
			}, {RemoveNodes: []string{"new"}}}
			var stepping time.Duration
			for i := 0; b.Loop(); i++ {
				if err := in.Apply(edits[i%2]); err != nil {
					b.Fatal(err)
				}
				start := time.Now()
				step()
				stepping += time.Since(start)
			}
			b.ReportMetric(float64(stepping)/float64(b.N), "ns/takeover")
		})
	}
}
