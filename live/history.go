package live

import (
	"context"
	"strings"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/live/wire"
)

// Newest returns the newest revision and its number.
func (g *Graph) Newest() (int64, *graph.Graph) {
	head := g.newest()
	return head.number, head.graph
}

// At returns the graph as it was at a revision. Here and below, revision 0 stands for the newest.
func (g *Graph) At(ctx context.Context, number int64) (*graph.Graph, error) {
	r, err := g.revisionAt(ctx, number)
	return r.graph, err
}

// Inspect returns the graph as it was at a revision, with its problems.
func (g *Graph) Inspect(ctx context.Context, number int64) (wire.GraphReply, error) {
	r, err := g.revisionAt(ctx, number)
	if err != nil {
		return wire.GraphReply{}, err
	}
	problems, err := g.problemsOf(ctx, r)
	return wire.GraphReply{ID: g.id, Name: g.Name(), Revision: r.number, Graph: r.graph, Problems: problems}, err
}

func (g *Graph) revisionAt(ctx context.Context, number int64) (revision, error) {
	if head := g.newest(); number == 0 || number == head.number {
		return head, nil
	}
	content, err := g.hub.store.Load(ctx, g.id, number)
	return revision{number, content}, err
}

// Compare lays the revision from under the revision to.
func (g *Graph) Compare(ctx context.Context, from, to int64) (diff.Comparison, error) {
	before, err := g.At(ctx, from)
	if err != nil {
		return diff.Comparison{}, err
	}
	after, err := g.At(ctx, to)
	if err != nil {
		return diff.Comparison{}, err
	}
	return diff.Compare(before, after), nil
}

// Revisions lists up to limit revisions, the newest first. If before is not 0, they are older than that one.
func (g *Graph) Revisions(ctx context.Context, before int64, limit int) ([]wire.Revision, error) {
	stored, err := g.hub.store.History(ctx, g.id, before, min(limit, graphstore.MaxPage))
	return convert(stored, func(r graphstore.Revision) wire.Revision { return wire.Revision(r) }), err
}

// Versions lists the named revisions, the most recently saved first.
func (g *Graph) Versions(ctx context.Context) ([]wire.Version, error) {
	stored, err := g.hub.store.Versions(ctx, g.id)
	return convert(stored, func(v graphstore.Version) wire.Version { return wire.Version(v) }), err
}

// SaveVersion names a revision. If that is the newest, it also writes the files being served.
func (g *Graph) SaveVersion(ctx context.Context, version wire.Version) (wire.Version, error) {
	name, newest := strings.TrimSpace(version.Name), g.newest().number
	saved, err := g.hub.store.SaveVersion(context.WithoutCancel(ctx), g.id, name, version.Note, version.Revision)
	if err != nil {
		return wire.Version{}, err
	}
	g.mu.Lock()
	g.broadcast(wire.Notice{Type: "notice", What: "versioned", Name: name})
	g.mu.Unlock()
	if saved.Revision >= newest {
		err = g.writeFilesAfter(ctx, "the version is saved")
	}
	return wire.Version(saved), err
}
