package run

import (
	"time"

	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

// State is where a run stands.
type State string

// The states of a run. A done run's root has finished; it keeps its last picture.
const (
	Stopped State = "stopped"
	Running State = "running"
	Paused  State = "paused"
	Done    State = "done"
)

// Picture is a run as it stood between two steps. It never changes, and is shared among those who watch.
type Picture struct {
	// Serial rises by one from each picture that watchers are sent to the next.
	Serial int64
	State  State
	// Step counts the steps since the run was started, and Time is its clock.
	Step int64
	Time time.Duration
	// Revision is the revision that the run is on, which may be older than the graph's.
	Revision int64
	// Paths holds the instance path of each node. It is the same slice until the program changes.
	Paths []string
	// Marks holds what each node did, in the order of Paths.
	Marks []interp.Mark
	// Progress describes the running nodes, in the order of Paths.
	Progress []interp.Progress
	// Entries is the blackboard, without the clock.
	Entries []Entry
	// Error is why the last tick ended early, or why the run cannot start.
	Error *Fault
	// Log holds the newest lines, oldest first.
	Log []LogLine
}

// Entry is one key of a blackboard.
type Entry struct {
	// Scope is the instance path of a SubTree node, or empty for the root scope.
	Scope string `json:"scope,omitempty"`
	Key   string `json:"key"`
	// Value is absent only in a frame, where it says that the key was removed.
	Value value.Value `json:"value,omitzero"`
}

// Fault is an error in a run.
type Fault struct {
	// Node is the instance path of the node at fault, if there is one.
	Node    string `json:"node,omitempty"`
	Message string `json:"message"`
}

// LogLine is a message from a Log node, or an error.
type LogLine struct {
	// Serial rises by one with each line, and goes on rising when the run is started again.
	Serial  int64  `json:"serial"`
	Step    int64  `json:"step"`
	Node    string `json:"node,omitempty"`
	Message string `json:"message"`
	Error   bool   `json:"error,omitzero"`
}
