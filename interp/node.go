package interp

import (
	"time"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// Node is one node instance in one run. A Behavior may use a *Node only during the call that it was given to, since
// an edit replaces every Node.
type Node struct {
	behavior Behavior
	children []Node
	def      *def
	run      *Interpreter
	// started is when the node began running. While it is suspended, it is measured from the suspension instead.
	started time.Duration
	index   int32
	place   int32
	status  Status
	mark    Mark
	builtin Builtin
	flags   flags
}

// flags holds the reasons for a node to leave the fast path.
type flags uint8

const (
	// conditional: it is disabled, or has conditions.
	conditional flags = 1 << iota
	// mustFinish: it is a condition whose answer the library does not vouch for.
	mustFinish
	// resets: its Behavior is a Resetter.
	resets
	// carried: it was running at an edit, and no tick has reached it since.
	carried
	// adopted: an edit started it as running, and it has not been ticked yet.
	adopted
	suspended
	// resuming: this is its first tick after a suspension.
	resuming
	// handsOver: an edit is halting it while a descendant goes on.
	handsOver
)

// ID returns the node's id in the graph.
func (n *Node) ID() string { return n.def.id }

// Path returns the node's instance path.
func (n *Node) Path() string { return n.run.program.paths[n.index] }

// Source returns the node as the graph has it.
func (n *Node) Source() *graph.Node { return n.def.source }

// Status returns the node's status. During its own tick, that is the status it had before.
func (n *Node) Status() Status { return n.status }

// Starting reports whether this tick begins the node's work, so that it should clear its progress.
func (n *Node) Starting() bool { return n.status != Running || n.flags&adopted != 0 }

// Rechecking reports whether the node must check its entry condition although its child is running: after an edit
// has put it above that child, or after a suspension.
func (n *Node) Rechecking() bool { return n.flags&(adopted|resuming) != 0 }

// HandsOver reports, during a halt, whether an edit lets a descendant go on running.
func (n *Node) HandsOver() bool { return n.flags&handsOver != 0 }

// IsCondition reports whether the graph describes the node's type as a condition.
func (n *Node) IsCondition() bool { return n.flags&mustFinish != 0 }

// IsInstant reports whether a simulated leaf should, by default, answer at once.
func (n *Node) IsInstant() bool { return n.def.instant }

// Len returns the number of children.
func (n *Node) Len() int { return len(n.children) }

// Child returns the child at a position.
func (n *Node) Child(position int) *Node { return &n.children[position] }

// TickChild ticks a decorator's child, and resets it if it has finished.
func (n *Node) TickChild() Status {
	child := &n.children[0]
	answer := child.Tick()
	if answer != Running {
		child.Reset()
	}
	return answer
}

// AllSkipped reports whether the last answer of each of the first count children was Skipped.
func (n *Node) AllSkipped(count int) bool {
	for i := range n.children[:count] {
		if n.children[i].mark.Answer() != Skipped {
			return false
		}
	}
	return true
}

// Place returns the position that a control keeps among its children, from 0 to Len. An edit moves it along with
// the child that stands there.
func (n *Node) Place() int { return int(n.place) }

// SetPlace keeps a position. Nothing but the Behavior clears it.
func (n *Node) SetPlace(position int) { n.place = int32(position) }

// Now returns the run's clock.
func (n *Node) Now() time.Duration { return n.run.now }

// Elapsed returns for how long the node has been running, not counting suspensions.
func (n *Node) Elapsed() time.Duration {
	if n.status != Running {
		return 0
	}
	return n.run.now - n.started
}

// Event returns the payload of the last event with the given name that was sent for this step.
func (n *Node) Event(name string) (payload value.Value, sent bool) {
	payload, sent = n.run.events[name]
	return payload, sent
}

// Log adds a line to the run's log.
func (n *Node) Log(message string) {
	if log := n.run.options.Log; log != nil {
		log(n.Path(), message)
	}
}
