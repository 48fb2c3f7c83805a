package nodes

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

var recoveryTypes = types{
	"RecoveryNode": control(graph.FromNav2,
		"Runs its first child. When that fails, it runs the second to recover, and on its success tries the first again.",
		ports{"number_of_retries": optional(graph.TypeInt, value.Int(1), "How often it may recover.")},
		traits{
			New: stateful(recovery{}), Role: eachItsOwn,
			Description: graph.Description{MinChildren: 2, MaxChildren: 2},
		}),
	"RoundRobin": control(graph.FromNav2,
		"Tries its children in turn until one succeeds, and next time starts after that one. It fails when all have "+
			"failed since the last success.",
		ports{"wrap_around": optional(graph.TypeBool, value.Bool(false),
			"Goes on from the last child to the first. Otherwise it fails as soon as the last child finishes.")},
		traits{New: func() interp.Behavior { return &roundRobin{failures: map[string]int{}} }}),
}

type recovery struct {
	recovering     bool
	retries, limit int
}

func (r *recovery) Tick(n *interp.Node) interp.Status {
	if n.Status() != interp.Running {
		*r = recovery{}
	}
	r.limit = n.Int("number_of_retries")
	for {
		if !r.recovering {
			if answer := n.Child(0).Tick(); answer != interp.Failure || r.retries >= r.limit {
				return answer
			}
			n.Child(0).Reset()
			r.recovering = true
		}
		switch n.Child(1).Tick() {
		case interp.Running:
			return interp.Running
		case interp.Success:
			n.Child(1).Reset()
			r.recovering = false
			r.retries++
		default:
			return interp.Failure
		}
	}
}

func (r *recovery) Adopt(_ *interp.Node, child int) { *r = recovery{recovering: child == 1} }

func (r *recovery) Report(*interp.Node) interp.Extent {
	return interp.Extent{At: r.retries + 1, Of: max(r.limit+1, 0)}
}

type roundRobin struct {
	keepsPlace
	// failures counts each child's failures since the last success, by id, so that an edit cannot confuse them.
	failures map[string]int
	midRound bool
}

func (r *roundRobin) Tick(n *interp.Node) interp.Status {
	wraps, failed, skipped := n.Bool("wrap_around"), 0, 0
	for i := range n.Len() {
		failed += r.failures[n.Child(i).ID()]
	}
	if wraps && n.Place() == n.Len() {
		n.SetPlace(0)
	}
	for failed+skipped < n.Len() && n.Place() < n.Len() {
		child := n.Child(n.Place())
		answer := child.Tick()
		if answer == interp.Running {
			return answer
		}
		if n.SetPlace(n.Place() + 1); wraps {
			n.SetPlace(n.Place() % n.Len())
		}
		switch {
		case answer == interp.Skipped:
			skipped++
		case answer == interp.Failure:
			r.failures[child.ID()]++
			failed++
		case n.Place() < n.Len():
			clear(r.failures)
			r.midRound = true
			return interp.Success
		}
	}
	r.Halt(n)
	if skipped == n.Len() {
		return interp.Skipped
	}
	return interp.Failure
}

func (r *roundRobin) Halt(n *interp.Node) {
	n.SetPlace(0)
	clear(r.failures)
	r.midRound = false
}

func (r *roundRobin) HoldsPlace() bool { return r.midRound }
