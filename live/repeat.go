package live

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/live/wire"
)

// firstAnswer returns the revision or the refusal that a request's id has had, and neither for a new id. It needs
// editing.
func (g *Graph) firstAnswer(ctx context.Context, request wire.DiffRequest) (int64, error) {
	if request.ID == "" {
		return 0, nil
	}
	if err := g.refusals.find(request); err != nil {
		return 0, err
	}
	first, err := g.hub.store.FindDiff(ctx, g.id, request.ID)
	if first == 0 || err != nil {
		return 0, err
	}
	edits, err := g.hub.store.EditsSince(ctx, g.id, first-1)
	if err != nil {
		return 0, err
	}
	// Two clients may hit on one id. Acknowledging the second's diff would lose it without a word.
	if edits[0].Client != request.Client && !sameJSON(edits[0].Diff, request.Diff) {
		return 0, wire.Errorf(wire.CodeConflict,
			"another client has used the id %q for a different diff; send this one with a new, random id", request.ID)
	}
	return first, nil
}

func sameJSON(a, b any) bool {
	first, firstErr := strictjson.Marshal(a)
	second, secondErr := strictjson.Marshal(b)
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}

// maxRefusals is how many refused diffs an open graph remembers.
const maxRefusals = 1000

// refusals holds why the latest refused diffs were refused, so that one which is sent again does not go in after its
// author was told that it would not.
type refusals []refused

type refused struct {
	key    [sha256.Size]byte
	reason error
}

// keyOfRequest is a hash because the length of a refused id has not been checked.
func keyOfRequest(request wire.DiffRequest) [sha256.Size]byte {
	return sha256.Sum256(fmt.Appendf(nil, "%q%q", request.Client, request.ID))
}

// remember leaves out faults of the server, after which a diff may well be sent again.
func (r *refusals) remember(request wire.DiffRequest, reason error) {
	if _, isAnswer := errors.AsType[*wire.Error](reason); isAnswer && request.ID != "" {
		*r = append((*r)[max(0, len(*r)+1-maxRefusals):], refused{keyOfRequest(request), reason})
	}
}

func (r refusals) find(request wire.DiffRequest) error {
	key := keyOfRequest(request)
	for _, entry := range r {
		if entry.key == key {
			return entry.reason
		}
	}
	return nil
}
