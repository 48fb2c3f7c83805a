package nodes

import (
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

// The result after which a control comes to its next child.
var (
	afterSuccess = graph.Description{GoesOnAfter: "SUCCESS"}
	afterFailure = graph.Description{GoesOnAfter: "FAILURE"}
)

func restarting(d graph.Description) graph.Description {
	d.Restarts = true
	return d
}

var fallback = control(graph.FromBTCPP,
	"Tries its children in order until one succeeds, and fails if all fail. Resumes at the running child.",
	nil, traits{Builtin: interp.Fallback, Description: afterFailure})

var sequenceTypes = types{
	"Sequence": control(graph.FromBTCPP,
		"Runs its children in order until one fails, and succeeds if all succeed. Resumes at the running child.",
		nil, traits{Builtin: interp.Sequence, Description: afterSuccess}),
	"Fallback": fallback,
	"Selector": alias("Fallback", fallback),
	"ReactiveSequence": control(graph.FromBTCPP,
		"A Sequence that starts at its first child on every tick, so that an earlier child can interrupt a later one.",
		nil, traits{Builtin: interp.ReactiveSequence, Description: restarting(afterSuccess)}),
	"ReactiveFallback": control(graph.FromBTCPP,
		"A Fallback that starts at its first child on every tick, so that an earlier child can interrupt a later one.",
		nil, traits{Builtin: interp.ReactiveFallback, Description: restarting(afterFailure)}),
	"AsyncSequence": control(graph.FromBTCPP,
		"A Sequence that gives the tick back after each child that succeeds at once.",
		nil, traits{New: stateful(asyncSeries{goOn: interp.Success}), Description: afterSuccess}),
	"AsyncFallback": control(graph.FromBTCPP,
		"A Fallback that gives the tick back after each child that fails at once.",
		nil, traits{New: stateful(asyncSeries{goOn: interp.Failure}), Description: afterFailure}),
	"SequenceWithMemory": control(graph.FromBTCPP,
		"An AsyncSequence that keeps its place after a failure or a halt, so that finished work is not repeated.",
		nil, traits{New: stateful(memorySequence{}), Description: afterSuccess}),
	"PersistentSequence": control(graph.FromNav2,
		"A Sequence whose place lives in a key. It keeps the place over a halt, and zeroes it when it finishes.",
		ports{placePort: {
			Direction: graph.InOut, Type: graph.TypeInt, Default: value.Int(0), Help: "The position to go on from.",
		}},
		traits{New: stateful(persistentSequence{})}),
}

// series says how a control takes its children one after another.
type series struct {
	// goOn is the answer after which the next child is ticked.
	goOn interp.Status
	// count is how many children take part.
	count int
	// yields gives the tick back after each child that starts and finishes within it.
	yields bool
	// moved, if set, is called each time the place has moved on.
	moved func(*interp.Node)
}

// advance ticks children from the node's place on, and leaves the place at the child that stopped it.
func (s series) advance(n *interp.Node) interp.Status {
	for n.Place() < s.count {
		child := n.Child(n.Place())
		fresh := child.Status() == interp.Idle
		answer := child.Tick()
		if answer != s.goOn && answer != interp.Skipped {
			return answer
		}
		if n.SetPlace(n.Place() + 1); s.moved != nil {
			s.moved(n)
		}
		if s.yields && fresh && answer == s.goOn && n.Place() < s.count {
			return interp.Running
		}
	}
	if n.AllSkipped(s.count) {
		return interp.Skipped
	}
	return s.goOn
}

// keepsPlace reports a control's place as its progress.
type keepsPlace struct{}

func (keepsPlace) Report(n *interp.Node) interp.Extent {
	return interp.Extent{At: min(n.Place()+1, n.Len()), Of: n.Len()}
}

// rewindIfIdle returns a control that is not running to its first child.
func rewindIfIdle(n *interp.Node) {
	if n.Status() != interp.Running {
		n.SetPlace(0)
	}
}

type asyncSeries struct {
	keepsPlace
	goOn interp.Status
}

func (a *asyncSeries) Tick(n *interp.Node) interp.Status {
	rewindIfIdle(n)
	return series{goOn: a.goOn, count: n.Len(), yields: true}.advance(n)
}

type memorySequence struct {
	keepsPlace
	// resumed says that this pass began before a reset, so that some child of it has not been skipped.
	resumed bool
	midPass bool
}

func (m *memorySequence) Tick(n *interp.Node) interp.Status {
	if n.Status() == interp.Idle {
		m.resumed = n.Place() > 0
	}
	answer := series{goOn: interp.Success, count: n.Len(), yields: true}.advance(n)
	if m.midPass = n.Place() < n.Len(); !m.midPass {
		n.SetPlace(0)
		if m.resumed {
			m.resumed, answer = false, interp.Success
		}
	}
	return answer
}

func (m *memorySequence) HoldsPlace() bool { return m.midPass }

type persistentSequence struct {
	keepsPlace
	// stored is the key's value as this node last knew it. While that stands, the node's own place counts, which an
	// edit may have moved.
	stored int
	// adopted says that an edit has put the node at a running child, whatever the key holds.
	adopted bool
}

const placePort = "current_child_idx"

func (p *persistentSequence) Tick(n *interp.Node) interp.Status {
	switch stored := n.Int(placePort); {
	case stored < 0:
		n.Raise(fmt.Errorf("%s is %d; a position is 0 or more", placePort, stored))
	case stored != p.stored && !p.adopted:
		n.SetPlace(min(stored, n.Len()))
		p.stored = stored
	case stored != n.Place():
		p.store(n)
	default:
		p.stored = stored
	}
	p.adopted = false
	answer := series{goOn: interp.Success, count: n.Len(), moved: p.store}.advance(n)
	if answer != interp.Running {
		n.SetPlace(0)
		p.store(n)
	}
	return answer
}

func (p *persistentSequence) store(n *interp.Node) {
	n.Set(placePort, value.Int(int64(n.Place())))
	p.stored = n.Int(placePort)
}

func (p *persistentSequence) Adopt(*interp.Node, int) { p.adopted = true }
