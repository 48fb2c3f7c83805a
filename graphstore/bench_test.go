package graphstore

import (
	"fmt"
	"testing"
	"time"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/randomgraph"
)

// editor appends small edits to one graph: renames, and moves of one node.
type editor struct {
	store *Store
	id    string
	head  int64
	graph *graph.Graph
}

func newEditor(b *testing.B, path string, size int) *editor {
	s, g := openAt(b, path), randomgraph.New(1).Tree(size)
	return &editor{store: s, id: must(s.Create(b.Context(), "Patrol", g)).ID, head: 1, graph: g}
}

// edit returns how long the store took.
func (e *editor) edit(b *testing.B) time.Duration {
	d := &diff.Diff{SetNodes: map[string]diff.NodeChange{"n3": {Name: diff.To(fmt.Sprint(e.head))}}}
	if e.head%8 == 0 {
		d = &diff.Diff{Place: []diff.Placement{{Node: "n3", Parent: new(fmt.Sprint("n", e.head/8%2+1))}}}
	}
	e.graph = must(diff.Apply(e.graph, d))
	start := time.Now()
	e.head = must(e.store.Append(b.Context(), e.id, e.head, e.graph, Edit{Diff: d, DiffID: fmt.Sprint(e.head)}))
	return time.Since(start)
}

func BenchmarkAppendTo10000Nodes(b *testing.B) {
	e := newEditor(b, tempPath(b), 10_000)
	var total, worst time.Duration
	for b.Loop() {
		took := e.edit(b)
		total, worst = total+took, max(worst, took)
	}
	b.ReportMetric(float64(total.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(worst.Nanoseconds()), "worst-ns")
}

func BenchmarkRead(b *testing.B) {
	for _, c := range []struct{ nodes, revisions int64 }{{100, 100_000}, {10_000, 1000}} {
		b.Run(fmt.Sprintf("%d nodes, %d revisions", c.nodes, c.revisions), func(b *testing.B) {
			path, ctx := tempPath(b), b.Context()
			e := newEditor(b, path, int(c.nodes))
			must(e.store.writer.Exec(`PRAGMA synchronous = OFF`)) // Only reading is measured.
			for e.head < c.revisions {
				e.edit(b)
			}
			e.store.snapshots.Wait()
			var furthest int64
			check(b, e.store.readers.QueryRow(`SELECT max(revision) - 1 FROM snapshots`).Scan(&furthest))
			measure := func(name string, read func()) {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						read()
					}
				})
			}
			measure("open", func() { check(b, must(Open(ctx, path, time.Now)).Close()) })
			measure("page", func() { must(e.store.History(ctx, e.id, c.revisions/2, 100)) })
			measure("load furthest from a snapshot", func() { must(e.store.Load(ctx, e.id, furthest)) })
		})
	}
}
