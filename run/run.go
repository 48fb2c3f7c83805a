// Package run steps a program in time. A Run is one interpreter with its own blackboard and clock, which can be
// started, paused, written to, edited and watched from any goroutine. It needs neither cgo nor a network.
//
// A step takes over a pending edit, writes the clock, delivers events, and ticks the root once. Steps and methods
// exclude each other with one lock, and no method holds it while it waits, so nobody who watches can delay a step. A
// goroutine exists only while the run is running.
package run

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/blackboard"
)

// ErrState is wrapped by the error of an action that does not fit the run's state.
var ErrState = errors.New("not possible now")

// stateError is an ErrState in words of its own.
type stateError string

func (e stateError) Error() string { return string(e) }

func (stateError) Is(target error) bool { return target == ErrState }

// Run is one run of a graph.
type Run struct {
	mu    sync.Mutex
	setup Setup
	state State
	in    *interp.Interpreter
	// newest is the last program offered, taken the one given to the interpreter, and revision that of the program
	// that it has taken over.
	newest, taken offer
	revision      int64
	step          int64
	now           time.Duration
	fault         *Fault
	inbox         inbox
	// guesses holds the cells that were given a guess, and how often each had been written by then.
	guesses  map[*blackboard.Cell]uint64
	log      []LogLine
	onLog    func(LogLine)
	loop     *loop
	audience audience
	closed   bool
}

type offer struct {
	program  *interp.Program
	revision int64
}

// New returns a stopped run with no program. The setup must be valid.
func New(setup Setup) *Run {
	r := &Run{setup: setup, state: Stopped}
	r.prepare()
	return r
}

// prepare replaces the interpreter with one that stands before its first step.
func (r *Run) prepare() {
	options := interp.Options{Log: func(path, message string) { r.addLog(path, message, false) }}
	if !r.setup.Real {
		options.Simulate = func() interp.Behavior { return &simulatedLeaf{setup: &r.setup} }
	}
	options.Seed = time.Now().UnixNano()
	r.in, r.taken, r.revision, r.step, r.now, r.fault = interp.New(options), offer{}, 0, 0, 0, nil
	r.inbox.events, r.guesses = nil, map[*blackboard.Cell]uint64{}
	if err := r.take(); err != nil {
		r.fault = faultOf(err)
	}
	r.begin()
	r.writeInputs(Setup{})
	r.inbox.replay(r.in.Blackboard())
}

// Offer tells the run of a newer revision. A real run that has started holds the one it has until Apply, unless its
// setup says to follow edits; any other takes it at its next step, or at once if it is not running.
func (r *Run) Offer(program *interp.Program, revision int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.newest = offer{program, revision}
	if !r.setup.Real || r.setup.FollowEdits || !r.isUnderWay() {
		if err := r.follow(); err != nil {
			r.addLog("", fmt.Sprintf("revision %d cannot run: %v", revision, err), true)
		}
	}
}

// Apply makes the run take the newest revision that it was offered.
func (r *Run) Apply() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.follow(); err != nil {
		return stateError(err.Error())
	}
	return nil
}

func (r *Run) follow() error {
	if r.isFresh() {
		r.prepare()
		r.publish()
		return nil
	}
	err := r.take()
	if err == nil && r.state != Running {
		r.begin()
		r.publish()
	}
	return err
}

// take stashes the newest program in the interpreter.
func (r *Run) take() error {
	if r.newest == r.taken {
		return nil
	}
	if err := r.in.Stash(r.newest.program); err != nil {
		return err
	}
	r.taken = r.newest
	return nil
}

// begin lets a stashed program take over, and writes the clock. It reports whether the revision changed.
func (r *Run) begin() (edited bool) {
	before := r.in.Program()
	r.in.Begin(r.now)
	if r.in.Program() != before {
		r.guessInputs()
	}
	edited, r.revision = r.revision != r.taken.revision, r.taken.revision
	return edited
}

func (r *Run) isUnderWay() bool { return r.state == Running || r.state == Paused }

// isFresh reports whether the run has never been started, so that it has nothing to show but its program.
func (r *Run) isFresh() bool { return r.state == Stopped && r.step == 0 }

// Setup returns the run's setup.
func (r *Run) Setup() Setup {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.setup
}

// Configure replaces the setup. It takes effect at once, also on leaves that are running.
func (r *Run) Configure(setup Setup) error {
	if err := setup.Validate(); err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	old := r.setup
	if setup.Real != old.Real && r.isUnderWay() {
		return stateError("stop the run before switching it between simulated and real")
	}
	r.setup = setup
	r.inbox.yield(old, setup)
	if r.isFresh() || setup.Real != old.Real {
		r.setState(Stopped)
		r.prepare()
	} else {
		r.writeInputs(old)
	}
	if setup.period() != old.period() {
		r.loop.hurry()
	}
	r.publishSoon()
	if setup.FollowEdits && !old.FollowEdits {
		_ = r.follow() // A revision that cannot run waits, as it did before.
	}
	return nil
}

func faultOf(err error) *Fault {
	if at, ok := errors.AsType[*interp.Error](err); ok {
		return &Fault{Node: at.Path, Message: err.Error()}
	}
	return &Fault{Message: err.Error()}
}
