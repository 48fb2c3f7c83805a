package disk

import (
	"context"
	"errors"
	"maps"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/live"
)

// look takes in a change on disk. It opens the graph only if there is one.
func (l *link) look(ctx context.Context) error {
	r := l.readAsFound()
	if errors.Is(l.fault, errMissing) {
		if errors.Is(r.fault, errMissing) {
			return nil
		}
		// The graph of a missing file may have been deleted.
		if err := l.server.hub.Restore(ctx, l.id); err != nil {
			return err
		}
	}
	if l.fault == nil && l.state.Aside == nil && l.state.Agreed.holds(r) {
		return nil
	}
	return l.takeInAndShow(ctx, r)
}

func (l *link) takeInAndShow(ctx context.Context, r reading) error {
	return l.withGraph(ctx, func(g *live.Graph) error { return l.takeIn(ctx, g, r, false) })
}

// takeIn makes a revision of what was read, if that is news. With diskWins, it also replaces unwritten changes.
func (l *link) takeIn(ctx context.Context, g *live.Graph, r reading, diskWins bool) error {
	if l.fault = r.fault; r.fault != nil {
		return nil
	}
	if !diskWins && l.state.Agreed.holds(r) {
		if l.state.Aside == nil {
			return nil
		}
		return l.remember(ctx, state{Agreed: l.state.Agreed})
	}
	var o outcome
	number, err := g.TakeIn(ctx, func(revision int64, head *graph.Graph) (_ live.Intake, err error) {
		o, err = l.decide(ctx, g, head, l.digestsAt(revision, head), r, diskWins)
		return o.Intake, err
	})
	now := side{Revision: number, Disk: r.digests, Graph: o.digests}
	switch {
	case err != nil, o.conflicts && o.OnDisk == nil:
		return err
	case o.conflicts:
		return l.remember(ctx, state{Agreed: l.state.Agreed, Aside: &now})
	default:
		return l.remember(ctx, state{Agreed: now})
	}
}

// outcome is what to do about files that differ from the agreed ones.
type outcome struct {
	live.Intake
	// digests is of the revision that holds the files.
	digests   digests
	conflicts bool
}

// decide is given the newest revision and its digests.
func (l *link) decide(
	ctx context.Context, g *live.Graph, head *graph.Graph, mine digests, r reading, diskWins bool,
) (outcome, error) {
	aside, unwritten := l.state.Aside, mine.changedFrom(l.state.Agreed.Graph)
	isAside := aside != nil && aside.holds(r)
	if maps.Equal(mine, r.digests) || isAside && maps.Equal(mine, aside.Graph) {
		return outcome{digests: mine}, nil
	}
	if diskWins || len(unwritten) == 0 {
		theirs := diff.Match(head, r.graph)
		return outcome{Intake: live.Intake{OnDisk: theirs}, digests: l.digestsOf(theirs)}, nil
	}
	base, err := g.At(ctx, l.state.Agreed.Revision)
	if err != nil {
		return outcome{}, err
	}
	theirs := diff.Match(base, r.graph)
	o := outcome{Intake: live.Intake{OnDisk: theirs}, digests: l.digestsOf(theirs)}

	// Changes to different files need no choice, provided that each file comes out just as its side has it.
	want := maps.Clone(o.digests)
	for _, path := range unwritten {
		o.conflicts = o.conflicts || r.digests[path] != l.state.Agreed.Disk[path] && r.digests[path] != mine[path]
		want[path] = mine[path]
	}
	if !o.conflicts {
		o.Then, err = diff.Apply(theirs, diff.Between(base, head))
		if err == nil && maps.Equal(l.digestsOf(o.Then), want) {
			return o, nil
		}
	}
	if isAside {
		return outcome{conflicts: true}, nil
	}
	o.Then, o.conflicts = head, true
	return o, nil
}
