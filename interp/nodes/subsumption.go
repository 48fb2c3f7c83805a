package nodes

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp"
)

var layerTypes = types{
	"Subsumption": control(graph.FromGraft,
		"Its children are layers, highest first. On each tick the first that does not fail is in control. A layer "+
			"that loses control is suspended, and later goes on from where it was.",
		nil, traits{New: stateless(tickSubsumption), Concurrent: true}),
}

func tickSubsumption(n *interp.Node) interp.Status {
	outcome := interp.Skipped
	for i := range n.Len() {
		switch layer := n.Child(i); layer.Tick() {
		case interp.Success:
			return interp.Success
		case interp.Failure:
			layer.Reset()
			outcome = interp.Failure
		case interp.Running:
			for lower := i + 1; lower < n.Len(); lower++ {
				n.Child(lower).Suspend()
			}
			return interp.Running
		}
	}
	return outcome
}
