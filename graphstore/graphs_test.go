package graphstore

import (
	"strings"
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/randomgraph"
)

func TestListPutsTheLastEditedFirst(t *testing.T) {
	s, id := withGraph(t)
	ctx := t.Context()
	other := must(s.Create(ctx, "Guard", randomgraph.New(1).Tree(5)))
	requireEqual(t, Info{ID: other.ID, Name: "Guard", Revision: 1, Nodes: 5, Updated: second(2)}, other)
	requireEqual(t, other, must(s.List(ctx))[0])
	check(t, appendNothing(ctx, s, id, 1, ""))
	check(t, s.Rename(ctx, id, "'; --"))
	requireEqual(t, []Info{{ID: id, Name: "'; --", Revision: 2, Updated: second(3)}, other}, must(s.List(ctx)))
}

func TestADeletedGraphIsHiddenUntilRestored(t *testing.T) {
	s, id := withGraph(t)
	ctx := t.Context()
	version := must(s.SaveVersion(ctx, id, "v1", "", 0))
	info := must(s.Info(ctx, id))
	check(t, s.Delete(ctx, id))
	requireEqual(t, []Info{}, must(s.List(ctx)))
	for _, id := range []string{id, "unknown"} {
		for _, err := range []error{
			errorOf(s.Info(ctx, id)), errorOf(s.Load(ctx, id, 1)), s.Rename(ctx, id, "x"), s.Delete(ctx, id),
			appendNothing(ctx, s, id, 1, ""), errorOf(s.FindDiff(ctx, id, "d")), errorOf(s.EditsSince(ctx, id, 1)),
			errorOf(s.History(ctx, id, 0, 1)), errorOf(s.SaveVersion(ctx, id, "v2", "", 0)), errorOf(s.Versions(ctx, id)),
			errorOf(s.Setups(ctx, id)), s.PutSetup(ctx, id, "main", []byte("{}")), s.DeleteSetup(ctx, id, "main"),
		} {
			requireError(t, ErrNotFound, err)
		}
	}
	requireError(t, ErrNotFound, s.Restore(ctx, "unknown"))
	check(t, s.Restore(ctx, id))
	check(t, s.Restore(ctx, id))
	requireEqual(t, []Info{info}, must(s.List(ctx)))
	requireEqual(t, []Version{version}, must(s.Versions(ctx, id)))
}

func TestBadNamesAndGraphsAreRefused(t *testing.T) {
	s, id := withGraph(t)
	ctx := t.Context()
	for _, name := range []string{"", " ", "a\nb", "a\x00", "\xff", strings.Repeat("é", maxName+1)} {
		requireError(t, ErrInvalid, errorOf(s.Create(ctx, name, graph.New())))
		requireError(t, ErrInvalid, s.Rename(ctx, id, name))
		requireError(t, ErrInvalid, errorOf(s.SaveVersion(ctx, id, name, "", 0)))
		requireError(t, ErrInvalid, s.PutSetup(ctx, id, name, []byte("{}")))
	}
	check(t, s.Rename(ctx, id, strings.Repeat("é", maxName)))
	for _, node := range []*graph.Node{{}, {Type: "\xff"}} {
		g := graph.New()
		g.Nodes["a"] = node
		requireError(t, ErrInvalid, errorOf(s.Create(ctx, "Bad", g)))
	}
	requireEqual(t, 1, len(must(s.List(ctx))))
}

func TestVersions(t *testing.T) {
	s, id := withGraph(t)
	ctx := t.Context()
	check(t, appendNothing(ctx, s, id, 1, ""))
	newest := must(s.SaveVersion(ctx, id, "newest", "two\nlines", 0))
	requireEqual(t, Version{Name: "newest", Note: "two\nlines", Revision: 2, Time: second(3)}, newest)
	first := must(s.SaveVersion(ctx, id, "first", "", 1))
	requireError(t, ErrConflict, errorOf(s.SaveVersion(ctx, id, "first", "", 2)))
	requireError(t, ErrNotFound, errorOf(s.SaveVersion(ctx, id, "future", "", 3)))
	requireError(t, ErrInvalid, errorOf(s.SaveVersion(ctx, id, "long", strings.Repeat("x", maxNote+1), 0)))
	must(s.SaveVersion(ctx, must(s.Create(ctx, "Other", graph.New())).ID, "first", "", 0))
	requireEqual(t, []Version{first, newest}, must(s.Versions(ctx, id)))
}

func TestSetups(t *testing.T) {
	s, id := withGraph(t)
	ctx := t.Context()
	for _, run := range []string{"main", "gone", "bench"} {
		check(t, s.PutSetup(ctx, id, run, []byte(`{}`)))
	}
	check(t, s.PutSetup(ctx, id, "main", []byte(`{"loop":true}`)))
	check(t, s.DeleteSetup(ctx, id, "gone"))
	check(t, s.DeleteSetup(ctx, must(s.Create(ctx, "Other", graph.New())).ID, "main"))
	requireEqual(t, []Setup{{"bench", []byte(`{}`)}, {"main", []byte(`{"loop":true}`)}}, must(s.Setups(ctx, id)))
}
