package graphstore

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/randomgraph"
)

func TestEveryRevisionLoadsAfterARestart(t *testing.T) {
	path, ctx, source := tempPath(t), t.Context(), randomgraph.New(1)
	s := openAt(t, path)
	graphs := []*graph.Graph{source.Graph(10, 10)}
	id := must(s.Create(ctx, "Patrol", graphs[0])).ID
	for head := int64(1); head < 100; head++ {
		d, _ := source.Edit(graphs[head-1])
		d.SetFiles = map[string]*graph.File{"large": nil}
		if head%30 == 0 {
			d.SetFiles["large"] = &graph.File{Text: strings.Repeat("x", maxBacklog)}
		}
		after := must(diff.Apply(graphs[head-1], d))
		requireEqual(t, head+1, must(s.Append(ctx, id, head, after, Edit{Diff: d})))
		graphs = append(graphs, after)
		s.snapshots.Wait()
	}
	check(t, s.Close())

	s = openAt(t, path)
	snapshots := must(collect(ctx, s.readers, func(n *int) []any { return []any{n} }, `SELECT revision FROM snapshots`))
	requireEqual(t, []int{1, 31, 61, 91}, snapshots)
	for i, want := range graphs {
		requireEqual(t, want, must(s.Load(ctx, id, int64(i+1))))
	}
	requireEqual(t, len(graphs[99].Nodes), must(s.Info(ctx, id)).Nodes)
	for _, revision := range []int64{-1, 0, 101} {
		requireError(t, ErrNotFound, errorOf(s.Load(ctx, id, revision)))
		requireError(t, ErrNotFound, errorOf(s.EditsSince(ctx, id, revision)))
	}
}

// Copying the files of an open store gives what a killed process leaves behind.
func TestARevisionAndItsDiffIDSurviveACrash(t *testing.T) {
	path, crashed, ctx := tempPath(t), tempPath(t), t.Context()
	s := openAt(t, path)
	id := must(s.Create(ctx, "Patrol", graph.New())).ID
	check(t, appendNothing(ctx, s, id, 1, "d"))
	for _, suffix := range []string{"", "-wal"} {
		check(t, os.WriteFile(crashed+suffix, must(os.ReadFile(path+suffix)), 0o600))
	}
	s = openAt(t, crashed)
	requireEqual(t, 2, must(s.FindDiff(ctx, id, "d")))
	requireError(t, ErrConflict, appendNothing(ctx, s, id, 2, "d"))
	requireEqual(t, 0, must(s.FindDiff(ctx, must(s.Create(ctx, "Other", graph.New())).ID, "d")))
}

func TestOnlyOneWriterGetsEachRevision(t *testing.T) {
	path, ctx := tempPath(t), t.Context()
	stores := []*Store{openAt(t, path), openAt(t, path)}
	id := must(stores[0].Create(ctx, "Patrol", graph.New())).ID
	var stored atomic.Int64
	var writers sync.WaitGroup
	for i := range 4 {
		writers.Go(func() {
			for head := range int64(10) {
				if err := appendNothing(ctx, stores[i%2], id, head+1, ""); err == nil {
					stored.Add(1)
				} else if !errors.Is(err, ErrConflict) {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	requireEqual(t, 10, stored.Load())
	requireEqual(t, 11, must(stores[1].Info(ctx, id)).Revision)
}

func TestHistoryAndEditsSince(t *testing.T) {
	s, id := withGraph(t)
	ctx := t.Context()
	for head := range 4 {
		check(t, appendNothing(ctx, s, id, int64(head+1), strconv.Itoa(head)))
	}
	edit := func(n int64) Revision { return Revision{Revision: n, Time: second(n), Client: "tab", Summary: "None"} }
	requireEqual(t, []Revision{edit(5), edit(4)}, must(s.History(ctx, id, 0, 2)))
	created := Revision{Revision: 1, Time: second(1), Summary: "Created"}
	requireEqual(t, []Revision{edit(2), created}, must(s.History(ctx, id, 3, 9)))
	requireEqual(t, []Revision{}, must(s.History(ctx, id, 1, 9)))
	requireError(t, ErrInvalid, errorOf(s.History(ctx, id, 0, 0)))
	requireError(t, ErrInvalid, errorOf(s.History(ctx, id, 0, MaxPage+1)))
	want := []Edit{{Diff: &diff.Diff{}, DiffID: "3", Client: "tab", Summary: "None"}}
	requireEqual(t, want, must(s.EditsSince(ctx, id, 4)))
	requireEqual(t, []Edit{}, must(s.EditsSince(ctx, id, 5)))
}

func TestAnEditThatCouldNotBeReadBackIsRefused(t *testing.T) {
	s, id := withGraph(t)
	for _, edit := range []Edit{
		{}, {Diff: &diff.Diff{SetMain: diff.To("\xff")}}, {Diff: &diff.Diff{}, DiffID: strings.Repeat("x", maxName+1)},
	} {
		requireError(t, ErrInvalid, errorOf(s.Append(t.Context(), id, 1, graph.New(), edit)))
	}
}

func TestAMissingRevisionIsNotPassedOver(t *testing.T) {
	s, id := withGraph(t)
	check(t, appendNothing(t.Context(), s, id, 1, ""))
	check(t, appendNothing(t.Context(), s, id, 2, ""))
	must(s.writer.Exec(`DELETE FROM revisions WHERE revision = 2`))
	if _, err := s.Load(t.Context(), id, 3); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Fatalf("error = %v, want a damaged database", err)
	}
}

func TestSeveralEditsAreStoredAllOrNone(t *testing.T) {
	s, id := withGraph(t)
	first, second := Edit{Diff: &diff.Diff{}, DiffID: "a"}, Edit{Diff: &diff.Diff{}, DiffID: "b"}
	requireError(t, ErrConflict, errorOf(s.Append(t.Context(), id, 1, graph.New(), first, first)))
	requireEqual(t, 3, must(s.Append(t.Context(), id, 1, graph.New(), first, second)))
	requireEqual(t, 3, must(s.FindDiff(t.Context(), id, "b")))
}
