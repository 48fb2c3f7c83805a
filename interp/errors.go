package interp

import (
	"errors"
	"fmt"
	"slices"
)

var (
	errBudget           = fmt.Errorf("the tick made more than %d node visits; look for retries within retries", VisitBudget)
	errRunningCondition = errors.New("a condition cannot answer RUNNING; make its type an action")
)

// ErrInsideTick refuses an edit that a node makes while it is being ticked.
var ErrInsideTick = errors.New("a tree cannot be edited from inside its own tick")

// Error is what ended a tick, and where.
type Error struct {
	// Path is the instance path of the node at fault, and Label is what people call it.
	Path, Label string
	Err         error
}

func (e *Error) Error() string { return e.Label + ": " + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// Raise ends the tick with an error at this node. It does not return.
//
// An error unwinds the tick as a panic, so that no Behavior has to pass it on, and none can mistake it for Failure.
func (n *Node) Raise(err error) {
	n.run.current = n.index
	panic(err)
}

func (in *Interpreter) raiseHookError() {
	if err := in.hookError; err != nil {
		in.hookError = nil
		panic(err)
	}
}

// explain turns what a panic carried into an error at the current node.
func (in *Interpreter) explain(cause any) *Error {
	if explained, ok := cause.(*Error); ok {
		return explained
	}
	err, ok := cause.(error)
	if !ok {
		err = fmt.Errorf("panic: %v", cause)
	}
	n := &in.nodes[in.current]
	n.mark = n.mark&recentMarks | answerMarks[Errored]
	return &Error{Path: n.Path(), Label: n.def.source.Label(), Err: err}
}

// markBusy marks as running the nodes that were in the middle of a tick when culprit ended it, up to but without the
// node at index top. A reset from above then reaches all that they had started.
func (in *Interpreter) markBusy(culprit, top int32) {
	n := &in.nodes[culprit]
	if slices.ContainsFunc(n.children, func(child Node) bool { return child.status != Idle }) {
		n.status = Running
	} else if n.status == Idle {
		n.status = Failure // It has nothing to halt, but its reset hook must undo what the broken tick did.
	}
	for index := n.def.parent; index != top && index >= 0; index = in.nodes[index].def.parent {
		in.nodes[index].status = Running
	}
}

// abort halts everything after a panic, and returns the error to show.
func (in *Interpreter) abort(cause any) error {
	err := in.explain(cause)
	if len(in.nodes) > 0 {
		in.markBusy(in.current, -1)
		// Holding halting above zero keeps the errors of hooks from being raised over the first error.
		in.visits, in.halting = 0, 1
		in.nodes[0].Reset()
	}
	in.halting, in.hookError = 0, nil
	return err
}
