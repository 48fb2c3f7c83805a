package nodes

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/blackboard"
)

var watchedKey = ports{"entry": required(graph.TypeKey, "The key to watch. Any write counts, even of the same value.")}

var keyTypes = types{
	"SetBlackboard": action(graph.FromBTCPP, "Writes a value to a key, and succeeds.",
		ports{
			"output_key": {Direction: graph.Out, Type: graph.TypeKey, Required: true, Help: "The key to write."},
			"value":      required("", "What to write. Text that replaces a number or a boolean is read as one."),
		},
		traits{New: stateless(tickSet)}),
	"UnsetBlackboard": action(graph.FromBTCPP, "Removes a key, and succeeds.",
		ports{"key": {Type: graph.TypeKey, Required: true, Help: "The key to remove."}},
		traits{New: stateless(tickUnset)}),
	"WasEntryUpdated": define(graph.KindCondition, graph.FromBTCPP,
		"Succeeds if a key has been written since this node last looked.",
		watchedKey, traits{New: stateful(wasUpdated{})}),
	"SkipUnlessUpdated": decorator(graph.FromBTCPP,
		"Starts its child if a key has been written since this node last looked, and is skipped otherwise.",
		watchedKey, traits{New: stateful(whenUpdated{otherwise: interp.Skipped})}),
	"WaitValueUpdate": decorator(graph.FromBTCPP,
		"Starts its child once a key has been written since this node last looked, and is running until then.",
		watchedKey, traits{New: stateful(whenUpdated{otherwise: interp.Running})}),
}

func tickSet(n *interp.Node) interp.Status {
	v := n.Value("value")
	if n.Cell("output_key").Get().IsNumeric() {
		v = v.Scalar()
	}
	n.Set("output_key", v)
	return interp.Success
}

func tickUnset(n *interp.Node) interp.Status {
	n.Set("key", value.Value{})
	return interp.Success
}

// watcher remembers which key it last looked at, and how often that had been written.
type watcher struct {
	cell   *blackboard.Cell
	writes uint64
}

func (w *watcher) updated(n *interp.Node) bool {
	cell := n.Cell("entry")
	before, now := *w, watcher{cell, cell.Writes()}
	*w = now
	return now != before && !cell.Get().IsZero()
}

type wasUpdated struct{ watcher }

func (w *wasUpdated) Tick(n *interp.Node) interp.Status { return interp.StatusOf(w.updated(n)) }

type whenUpdated struct {
	watcher
	attempt
	otherwise interp.Status
}

func (w *whenUpdated) Tick(n *interp.Node) interp.Status {
	if !w.isUnderWay(n) && !w.updated(n) {
		return w.otherwise
	}
	return w.tickChild(n)
}
