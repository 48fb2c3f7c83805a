package live

import (
	"context"
	"fmt"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graphstore"
)

// The clients of revisions that come from files.
const (
	diskClient = "disk"
	// asideClient makes pairs of revisions, the second of which undoes the first. They conflict with no edit, and
	// no run ever takes the first.
	asideClient = "disk (set aside)"
)

// Intake is what becomes of a graph when its files have changed.
type Intake struct {
	// OnDisk is what the files say, with its ids matched. It becomes a revision, unless it is nil.
	OnDisk *graph.Graph
	// Then, if not nil, is the revision after that: the head as it was, or one that has the changes of both sides.
	Then *graph.Graph
}

// TakeIn stores what decide makes of the newest revision, while edits wait. It returns the number of the revision that
// holds OnDisk, or else that of the newest.
func (g *Graph) TakeIn(ctx context.Context, decide func(int64, *graph.Graph) (Intake, error)) (int64, error) {
	g.editing.Lock()
	defer g.editing.Unlock()
	if g.closed != nil {
		return 0, g.closed
	}
	head := g.head
	intake, err := decide(head.number, head.graph)
	if err != nil || intake.OnDisk == nil {
		return head.number, err
	}
	there, result, err := stepTo(head.graph, intake.OnDisk)
	if err != nil {
		return 0, err
	}
	edits := []graphstore.Edit{{Diff: there, Client: diskClient, Summary: "The files as they are on disk"}}
	if intake.Then == nil {
		edits[0].Summary = "From disk: " + diff.Summary(head.graph, result)
	} else {
		back := graphstore.Edit{Diff: diff.Between(result, intake.Then), Client: diskClient}
		if result = intake.Then; result == head.graph {
			edits[0].Client, back.Client = asideClient, asideClient
			back.Summary = fmt.Sprintf("Back to the unwritten revision %d", head.number)
		} else {
			back.Summary = "From disk, beside the unwritten changes: " + diff.Summary(head.graph, result)
		}
		edits = append(edits, back)
	}
	_, err = g.commit(ctx, result, nil, edits...)
	return head.number + 1, err
}
