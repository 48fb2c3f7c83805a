package live

import (
	"context"

	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/live/wire"
)

// Report describes a run as it stands.
func (g *Graph) Report(ctx context.Context, runName string) (wire.RunReply, error) {
	r, err := g.settledRun(ctx, runName)
	if err != nil {
		return wire.RunReply{}, err
	}
	picture := r.Picture()
	reply := wire.RunReply{
		State: picture.State, Step: picture.Step, Revision: picture.Revision, Error: picture.Error,
		Statuses: make(map[string]string, len(picture.Paths)),
		Results:  map[string]string{},
		Scopes:   map[string]map[string]value.Value{},
	}
	for i, mark := range picture.Marks {
		reply.Statuses[picture.Paths[i]] = mark.Status().String()
		if mark.Answer() != interp.Idle {
			reply.Results[picture.Paths[i]] = mark.Answer().String()
		}
	}
	for _, entry := range picture.Entries {
		if reply.Scopes[entry.Scope] == nil {
			reply.Scopes[entry.Scope] = map[string]value.Value{}
		}
		reply.Scopes[entry.Scope][entry.Key] = entry.Value
	}
	reply.Blackboard = reply.Scopes[""]
	delete(reply.Scopes, "")
	return reply, nil
}
