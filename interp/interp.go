// Package interp lowers graphs and ticks them. It knows no socket, database or wall clock.
//
// A Compiler turns a graph into a Program, which runs share. An Interpreter is the state of one run of a program: a
// flat slice of Nodes and a blackboard. A step is Begin, then any writes and events, then Tick. A program that is
// stashed between steps takes over at the next Begin, and what was running goes on wherever it can.
//
// A node type is a Behavior with a description; package nodes has the built-in ones.
//
// These always hold between steps: a running node's parent is running; a node is halted only while running, and so
// only once; and a steady tick allocates nothing. One goroutine at a time owns an Interpreter.
package interp

import (
	"fmt"
	"time"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
	"github.com/graft/graft/interp/internal/eval"
)

// Options configures an Interpreter.
type Options struct {
	// Library is what Load and Apply compile with. Stash needs none.
	Library *Library
	// Simulate makes the Behavior of a leaf that has no implementation. If it is nil, programs must have no such node.
	Simulate func() Behavior
	// Log is given the lines that nodes log.
	Log func(path, message string)
	// Seed decides what the script function random gives.
	Seed int64
}

// Interpreter is one run's nodes and blackboard. An empty one idles as running.
type Interpreter struct {
	nodes []Node
	// cells holds the cell of each of the program's refs.
	cells []*blackboard.Cell
	now   time.Duration
	// current is the index of the node at which a panic would be laid.
	current int32
	visits  int
	// halting counts the halts under way, and hookError is the first error in one of their hooks.
	halting   int
	hookError *Error
	// busy is true while nodes may be called.
	busy bool
	// carrying is true from an edit until the end of the next tick.
	carrying bool

	program, stashed *Program
	board            blackboard.Board
	clock, delta     *blackboard.Cell
	links            []linkState
	// ticks counts the ticks that have ended.
	ticks, linkWrites int64
	events            map[string]value.Value
	keyScripts        map[*port]*keyScript
	options           Options
	compiler          *Compiler
	graph             *graph.Graph
}

// New returns an empty interpreter.
func New(options Options) *Interpreter {
	in := &Interpreter{
		program: emptyProgram, options: options, compiler: NewCompiler(options.Library), graph: emptyProgram.Graph(),
		keyScripts: map[*port]*keyScript{},
	}
	in.clock = in.board.Cell(blackboard.Slot{Key: script.TimeKey})
	in.delta = in.board.Cell(blackboard.Slot{Key: script.DeltaKey})
	in.board.Cell(blackboard.Slot{Key: eval.RandomKey}).Set(value.Int(options.Seed))
	return in
}

// WaitingError says that a graph was kept but cannot run, so that the interpreter stays on the last one that could.
type WaitingError struct{ Cause error }

func (e *WaitingError) Error() string { return fmt.Sprintf("the graph cannot run: %v", e.Cause) }

func (e *WaitingError) Unwrap() error { return e.Cause }

// Load checks a valid graph and stashes its program. Later diffs apply to g even if the error is a *WaitingError.
func (in *Interpreter) Load(g *graph.Graph) error {
	if in.busy {
		return ErrInsideTick
	}
	in.graph = g
	program, report := in.compiler.Compile(g)
	err := report.Err()
	if err == nil {
		err = in.Stash(program)
	}
	if err != nil {
		return &WaitingError{Cause: err}
	}
	return nil
}

// Apply loads the graph that a diff makes of the last one loaded. A rejected diff changes nothing.
func (in *Interpreter) Apply(d *diff.Diff) error {
	g, err := diff.Apply(in.graph, d)
	if err != nil {
		return err
	}
	return in.Load(g)
}

// Stash sets the program that takes over at the next Begin.
func (in *Interpreter) Stash(program *Program) error {
	if in.busy {
		return ErrInsideTick
	}
	if in.options.Simulate == nil {
		if err := program.Unimplemented(); err != nil {
			return err
		}
	}
	in.stashed, in.graph = program, program.Graph()
	return nil
}

// Program returns the program that is running, which is empty before the first one takes over.
func (in *Interpreter) Program() *Program { return in.program }

// Blackboard returns the run's keys, to read and write between ticks.
func (in *Interpreter) Blackboard() *blackboard.Board { return &in.board }

// Begin starts a step at the given time: a stashed program takes over, and the clock is written.
func (in *Interpreter) Begin(now time.Duration) {
	elapsed := now - in.now
	in.now = now
	if in.stashed != nil {
		in.takeOver(in.stashed)
		in.stashed = nil
	}
	in.clock.Set(value.Int(int64(now)))
	in.delta.Set(value.Int(int64(elapsed)))
}

// Send makes an event visible to the next tick, and to that one only.
func (in *Interpreter) Send(name string, payload value.Value) {
	if in.events == nil {
		in.events = map[string]value.Value{}
	}
	in.events[name] = payload
}

// Tick ticks the root once. If a node fails with an error, everything running is halted, and Tick returns Errored and
// an *Error; the next tick starts afresh.
func (in *Interpreter) Tick() (answer Status, err error) {
	answer = Running
	err = in.call(func(root *Node) {
		answer = root.Tick()
		if in.carrying {
			in.carrying = false
			root.haltUnreached()
		}
	})
	in.ticks++
	if len(in.events) > 0 {
		clear(in.events)
	}
	if err != nil {
		return Errored, err
	}
	return answer, nil
}

// Reset halts whatever is running, so that the next tick starts the tree over. Keys and memories stay.
func (in *Interpreter) Reset() error { return in.call((*Node).Reset) }

// Suspend stops the outside actions that are running. The next tick starts them again.
func (in *Interpreter) Suspend() error { return in.call((*Node).Suspend) }

// call does something to the root, if there is one, and turns a panic in any node into an error.
func (in *Interpreter) call(action func(root *Node)) (err error) {
	if in.busy {
		return ErrInsideTick
	}
	in.busy, in.visits, in.current = true, 0, 0
	defer func() {
		if cause := recover(); cause != nil {
			err = in.abort(cause)
		}
		in.busy = false
	}()
	in.raiseHookError()
	if len(in.nodes) > 0 {
		action(&in.nodes[0])
	}
	return nil
}
