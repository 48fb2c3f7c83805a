package live

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/live/wire"
)

// Submit makes a diff the next revision, or says why it cannot be. A diff whose id was sent before gets the answer
// that it got then.
func (g *Graph) Submit(ctx context.Context, request wire.DiffRequest) (wire.Stored, error) {
	number, err := g.submit(ctx, request, nil)
	return wire.Stored{Revision: number}, err
}

// submit also acknowledges the diff to the viewer that sent it, if one did.
func (g *Graph) submit(ctx context.Context, request wire.DiffRequest, sender *Viewer) (int64, error) {
	if request.Diff == nil {
		return 0, wire.Errorf(wire.CodeInvalid, `the request has no "diff"`)
	}
	g.editing.Lock()
	defer g.editing.Unlock()
	if g.closed != nil {
		return 0, g.closed
	}
	if first, err := g.firstAnswer(ctx, request); first != 0 || err != nil {
		if err == nil && sender != nil {
			sender.reply(wire.Ack{Type: "ack", ID: request.ID, Revision: first})
		}
		return first, err
	}
	result, err := g.apply(ctx, request)
	if err != nil {
		g.refusals.remember(request, err)
		return 0, err
	}
	edit := graphstore.Edit{Diff: request.Diff, DiffID: request.ID, Client: request.Client, Author: request.Author}
	return g.commit(ctx, result, sender, edit)
}

func (g *Graph) apply(ctx context.Context, request wire.DiffRequest) (*graph.Graph, error) {
	if request.Base != nil && *request.Base != g.head.number {
		if err := g.checkBase(ctx, request); err != nil {
			return nil, err
		}
	}
	result, err := diff.Apply(g.head.graph, request.Diff)
	if err != nil {
		return nil, wire.Errorf(wire.CodeRejected, "%v", err)
	}
	return result, nil
}

// checkBase refuses a diff that would overwrite what others have done since its base.
func (g *Graph) checkBase(ctx context.Context, request wire.DiffRequest) error {
	if base := *request.Base; base < 0 || base > g.head.number {
		return wire.Errorf(wire.CodeRejected,
			"the diff's base is revision %d, but the newest is %d; load the graph again", base, g.head.number)
	}
	edits, err := g.hub.store.EditsSince(ctx, g.id, max(*request.Base, 1))
	if err != nil {
		return err
	}
	isHarmless := func(e graphstore.Edit) bool {
		return e.Client == asideClient || e.Client != "" && e.Client == request.Client
	}
	earlier := convert(slices.DeleteFunc(edits, isHarmless), func(e graphstore.Edit) *diff.Diff { return e.Diff })
	if err := diff.Conflict(g.head.graph, request.Diff, earlier...); err != nil {
		return wire.Errorf(wire.CodeConflict, "%v", err)
	}
	return nil
}

// Replace makes a whole graph the next revision. Its nodes take the ids of the old nodes that they match.
func (g *Graph) Replace(ctx context.Context, content *graph.Graph, client, author string) (wire.Stored, error) {
	g.editing.Lock()
	defer g.editing.Unlock()
	return g.become(ctx, diff.Match(g.head.graph, content), graphstore.Edit{Client: client, Author: author})
}

// RollBack makes the graph of an old revision the next revision, and writes the files being served.
func (g *Graph) RollBack(ctx context.Context, request wire.Rollback) (wire.Stored, error) {
	if request.Revision == 0 {
		return wire.Stored{}, wire.Errorf(wire.CodeInvalid, `say which "revision" to roll back to; the first is 1`)
	}
	old, err := g.At(ctx, request.Revision)
	if err != nil {
		return wire.Stored{}, err
	}
	g.editing.Lock()
	stored, err := g.become(ctx, old, graphstore.Edit{
		Client: request.Client, Author: request.Author,
		Summary: fmt.Sprintf("Rolled back to revision %d", request.Revision),
	})
	g.editing.Unlock()
	if err != nil {
		return stored, err
	}
	return stored, g.writeFilesAfter(ctx, fmt.Sprintf("the rollback is stored as revision %d", stored.Revision))
}

// Revert takes back the change that made one revision, and keeps those since. It fails if they build on it.
func (g *Graph) Revert(ctx context.Context, request wire.Rollback) (wire.Stored, error) {
	if request.Revision < 2 {
		return wire.Stored{}, wire.Errorf(wire.CodeInvalid, `say which "revision" to take back; the first change is 2`)
	}
	after, err := g.At(ctx, request.Revision)
	if err != nil {
		return wire.Stored{}, err
	}
	before, err := g.At(ctx, request.Revision-1)
	if err != nil {
		return wire.Stored{}, err
	}
	g.editing.Lock()
	defer g.editing.Unlock()
	if !maps.EqualFunc(after.Files, g.head.graph.Files, func(a, b *graph.File) bool { return *a == *b }) {
		withLaterText := *before // The newer text stays, and export edits it to say what the graph says.
		withLaterText.Files = after.Files
		before = &withLaterText
	}
	target, err := diff.Carry(after, before, g.head.graph)
	if err != nil {
		return wire.Stored{}, wire.Errorf(wire.CodeConflict,
			"%v; take that back first, or roll back to revision %d", err, request.Revision-1)
	}
	return g.become(ctx, target, graphstore.Edit{
		Client: request.Client, Author: request.Author,
		Summary: fmt.Sprintf("Took back revision %d: %s", request.Revision, diff.Summary(g.head.graph, target)),
	})
}

// become commits an edit, whose diff is to be the one that leads to target. It needs editing.
func (g *Graph) become(ctx context.Context, target *graph.Graph, edit graphstore.Edit) (wire.Stored, error) {
	if g.closed != nil {
		return wire.Stored{}, g.closed
	}
	d, result, err := stepTo(g.head.graph, target)
	if err != nil {
		return wire.Stored{}, err
	}
	edit.Diff = d
	number, err := g.commit(ctx, result, nil, edit)
	return wire.Stored{Revision: number}, err
}

// stepTo returns the diff that leads to target, and what it makes of from. That is what the store and the editors will
// make of it, and shares the unchanged nodes.
func stepTo(from, target *graph.Graph) (*diff.Diff, *graph.Graph, error) {
	d := diff.Between(from, target)
	result, err := diff.Apply(from, d)
	return d, result, err
}

// commit stores edits that lead to result, and only then makes them known. Runs see none but the last. An edit without
// a summary gets one. It needs editing.
func (g *Graph) commit(
	ctx context.Context, result *graph.Graph, sender *Viewer, edits ...graphstore.Edit,
) (int64, error) {
	before := g.head.number
	next := revision{before + int64(len(edits)), result}
	stored, decide := false, g.lowerAhead(next)
	defer func() { decide(stored) }()
	if last := &edits[len(edits)-1]; last.Summary == "" {
		last.Summary = diff.Summary(g.head.graph, result)
	}
	// A commit that is cancelled half way could succeed and still report an error.
	if _, err := g.hub.store.Append(context.WithoutCancel(ctx), g.id, before, result, edits...); err != nil {
		return 0, err
	}
	if g.isServed() {
		defer g.hub.disk.Revised(g.id)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.head, stored = next, true
	for i, edit := range edits {
		g.announce(edit, before+1+int64(i), sender)
	}
	return next.number, nil
}

// announce needs mu.
func (g *Graph) announce(edit graphstore.Edit, number int64, sender *Viewer) {
	toOthers := messageOf(wire.Edit{
		Type: "edit", ID: edit.DiffID, Client: edit.Client, Revision: number, Diff: edit.Diff,
		Author: edit.Author, Summary: edit.Summary,
	})
	for v := range g.viewers {
		if v == sender {
			v.send(messageOf(wire.Ack{Type: "ack", ID: edit.DiffID, Revision: number}))
		} else {
			v.send(toOthers)
		}
	}
}
