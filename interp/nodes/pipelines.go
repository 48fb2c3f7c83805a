package nodes

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp"
)

var pipelineTypes = types{
	"PipelineSequence": control(graph.FromNav2,
		"A Sequence that ticks its earlier children again on every tick, and goes past those that are running once "+
			"it has reached a later one.",
		nil, traits{New: stateful(pipeline{}), Concurrent: true, Description: restarting(afterSuccess)}),
	"NonblockingSequence": control(graph.FromNav2,
		"Ticks every child on every tick. It fails when one fails, and succeeds when none is running.",
		nil, traits{New: stateless(tickNonblocking), Concurrent: true, Description: graph.Description{Restarts: true}}),
}

// pipeline keeps as its place the furthest child that it has reached.
type pipeline struct{ keepsPlace }

func (*pipeline) Tick(n *interp.Node) interp.Status {
	rewindIfIdle(n)
	for i := range n.Len() {
		switch answer := n.Child(i).Tick(); {
		case answer == interp.Failure:
			return answer
		case answer == interp.Running && i >= n.Place():
			n.SetPlace(i)
			return answer
		}
	}
	return successUnlessAllSkipped(n)
}

// Adopt starts at the furthest child that is running, so that all the running ones are reached.
func (*pipeline) Adopt(n *interp.Node, _ int) {
	for i := range n.Len() {
		if n.Child(i).Status() == interp.Running {
			n.SetPlace(i)
		}
	}
}

func tickNonblocking(n *interp.Node) interp.Status {
	running := false
	for i := range n.Len() {
		answer := n.Child(i).Tick()
		if answer == interp.Failure {
			return answer
		}
		running = running || answer == interp.Running
	}
	if running {
		return interp.Running
	}
	return successUnlessAllSkipped(n)
}

func successUnlessAllSkipped(n *interp.Node) interp.Status {
	if n.AllSkipped(n.Len()) {
		return interp.Skipped
	}
	return interp.Success
}
