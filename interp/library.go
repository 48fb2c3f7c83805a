package interp

import (
	"time"

	"github.com/graft/graft/graph"
)

// Behavior is what one node does when it is ticked. It holds the node's own progress and nothing of the graph: it
// reads ports and children through n on every tick, which is why it can be carried over an edit.
//
// The engine does the rest. It checks conditions, keeps statuses, and resets the children of a node that answers
// anything but Running. A Behavior may also be a Halter, Resetter, Adopter, Shifter or Reporter.
type Behavior interface {
	Tick(n *Node) Status
}

// Halter has work to do when its running node is halted. The children have been reset by then.
type Halter interface {
	Halt(n *Node)
}

// Resetter has work to do whenever its node returns to Idle.
type Resetter interface {
	Reset(n *Node)
}

// Adopter is told when an edit starts its node as running at a child that was running already.
type Adopter interface {
	Adopt(n *Node, child int)
}

// Shifter keeps a time on the run's clock, which must move by the given amount to stand still during a suspension.
type Shifter interface {
	Shift(by time.Duration)
}

// Reporter says how far its running node has come. It must not read ports.
type Reporter interface {
	Report(n *Node) Extent
}

// Extent is a Reporter's answer. See Progress.
type Extent struct {
	At, Of int
	// Lasts is how long after its start the node's timer ends.
	Lasts time.Duration
}

// Func is a Behavior with no progress of its own.
type Func func(n *Node) Status

// Tick calls f.
func (f Func) Tick(n *Node) Status { return f(n) }

// Builtin names the few types that the engine ticks itself, because large trees consist mostly of them.
type Builtin uint8

// The types that the engine ticks itself.
const (
	behaviorLeaf Builtin = iota
	behaviorParent
	Inverter
	Sequence
	Fallback
	ReactiveSequence
	ReactiveFallback
)

// Type is a node type: its description, beside its behaviour.
type Type struct {
	graph.Description
	// New makes the Behavior of one node in one run. It is nil if Builtin is set.
	New     func() Behavior
	Builtin Builtin
	// Concurrent marks a control that can have several running children.
	Concurrent bool
	// Outside marks an action that does something beyond the run, and so is stopped when it is suspended, and
	// restarted when an edit changes its ports.
	Outside bool
	// Role is set for a control whose children's positions are their roles. It numbers the role at a position among
	// count children; positions that share a role must be adjacent.
	Role func(position, count int) int
}

// Library is a set of node types. It does not change once made, so any goroutine may use it.
type Library struct {
	types   map[string]*Type
	catalog graph.Catalog
}

// NewLibrary returns a library of SubTree and the given types, by name.
func NewLibrary(sets ...map[string]*Type) *Library {
	l := &Library{types: map[string]*Type{}, catalog: graph.Catalog{}}
	for _, set := range append(sets, map[string]*Type{graph.SubTree: subTreeType}) {
		for name, t := range set {
			l.types[name], l.catalog[name] = t, &t.Description
		}
	}
	return l
}

// Catalog returns the descriptions of the library's types, to read only.
func (l *Library) Catalog() graph.Catalog { return l.catalog }
