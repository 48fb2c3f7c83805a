package nodes

import (
	"cmp"
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

var parallelTypes = types{
	"Parallel": control(graph.FromBTCPP,
		"Ticks all unfinished children, and finishes as soon as enough have succeeded or failed, or success is out "+
			"of reach.",
		ports{
			"success_count": optional(graph.TypeInt, value.Int(-1), "Successes needed. -1 is all, -2 all but one."),
			"failure_count": optional(graph.TypeInt, value.Int(1), "Failures that fail it. -1 is all."),
		},
		sideBySide(tickParallel, "success_count", "failure_count")),
	"ParallelAll": control(graph.FromBTCPP,
		"Ticks all unfinished children until every one has finished, then fails if too many failed.",
		ports{"max_failures": optional(graph.TypeInt, value.Int(1), "Failures that fail it. -1 is all.")},
		sideBySide(tickParallelAll, "max_failures")),
	"ReactiveParallel": control(graph.FromGraft,
		"Ticks every child on every tick, finished or not, and counts their answers afresh.",
		ports{"success_count": optional(graph.TypeInt, value.Int(-1), "Successes needed in one tick. -1 is all.")},
		sideBySide(tickReactiveParallel, "success_count")),
}

// sideBySide gives the traits of a parallel control whose given ports count children.
func sideBySide(tick interp.Func, counts ...string) traits {
	check := func(use graph.Use) (err error) {
		for _, port := range counts {
			_, unmet := resolveCount(port, int(use.Literal(port).Int()), len(use.Node.Children))
			err = cmp.Or(err, unmet)
		}
		return err
	}
	return traits{New: stateless(tick), Concurrent: true, Description: graph.Description{Parallel: true, Check: check}}
}

// resolveCount turns a count of -k into all but k-1 of the children.
func resolveCount(port string, count, children int) (int, error) {
	if count > children {
		return 0, fmt.Errorf("%s is %d, which %d children can never reach; lower it, or add children", port, count, children)
	}
	if count < 0 {
		return max(children+1+count, 0), nil
	}
	return count, nil
}

func childCount(n *interp.Node, port string) int {
	count, err := resolveCount(port, n.Int(port), n.Len())
	if err != nil {
		n.Raise(err)
	}
	return count
}

// tally counts children by their answer.
type tally [interp.Skipped + 1]int

// finished counts the children that finished on earlier ticks. They keep their status until the control resets them,
// which is all the memory that a parallel control needs.
func finished(n *interp.Node) (t tally) {
	for i := range n.Len() {
		if status := n.Child(i).Status(); status.Finished() {
			t[status]++
		}
	}
	return t
}

func (t *tally) tickUnlessFinished(child *interp.Node) {
	if !child.Status().Finished() {
		t[child.Tick()]++
	}
}

func tickParallel(n *interp.Node) interp.Status {
	successes, failures := childCount(n, "success_count"), childCount(n, "failure_count")
	skipsSucceed := n.Int("success_count") < 0
	t := finished(n)
	for i := range n.Len() {
		t.tickUnlessFinished(n.Child(i))
		switch {
		case t[interp.Success] >= successes || skipsSucceed && t[interp.Success]+t[interp.Skipped] >= successes:
			return interp.Success
		case t[interp.Failure] >= failures || n.Len()-t[interp.Failure] < successes:
			return interp.Failure
		}
	}
	if t[interp.Skipped] == n.Len() {
		return interp.Skipped
	}
	return interp.Running
}

func tickParallelAll(n *interp.Node) interp.Status {
	failures := childCount(n, "max_failures")
	t := finished(n)
	for i := range n.Len() {
		t.tickUnlessFinished(n.Child(i))
	}
	switch {
	case t[interp.Skipped] == n.Len():
		return interp.Skipped
	case t[interp.Running] > 0:
		return interp.Running
	default:
		return interp.StatusOf(t[interp.Failure] < failures)
	}
}

func tickReactiveParallel(n *interp.Node) interp.Status {
	successes := childCount(n, "success_count")
	var t tally
	for i := range n.Len() {
		t[n.Child(i).Tick()]++
	}
	if n.Int("success_count") < 0 {
		t[interp.Success] += t[interp.Skipped]
	}
	switch {
	case t[interp.Skipped] == n.Len():
		return interp.Skipped
	case t[interp.Success] >= successes:
		return interp.Success
	case t[interp.Failure] > n.Len()-successes:
		return interp.Failure
	default:
		return interp.Running
	}
}
