package run

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
)

// guessInputs gives a simulated run a value for each of its program's inputs that nothing has written yet. An
// older guess gives way to the new program's, or to the initial value of a variable declared since.
func (r *Run) guessInputs() {
	if r.setup.Real {
		return
	}
	for _, input := range r.in.Program().Inputs() {
		if cell := r.cell(input.Scope, input.Key); cell.Writes() == r.guesses[cell] {
			r.guess(cell, input.Guess)
		}
	}
	for name, variable := range r.in.Program().Graph().Variables {
		if cell := r.cell("", name); cell.Writes() == r.guesses[cell] && !variable.Initial.IsZero() {
			initial, _ := variable.First() // A program's variables have been checked.
			cell.Set(initial)
		}
	}
}

func (r *Run) guess(cell *blackboard.Cell, guess value.Value) {
	if !cell.Get().Equal(guess) {
		cell.Set(guess)
	}
	r.guesses[cell] = cell.Writes()
}

// writeInputs writes the inputs in which the setup differs from an older one. One that is no longer set goes back to
// its guess.
func (r *Run) writeInputs(old Setup) {
	for scope, values := range r.setup.Inputs {
		for key, v := range values {
			if !v.Equal(old.Inputs[scope][key]) {
				r.cell(scope, key).Set(v)
			}
		}
	}
	if r.setup.Real || r.taken.program == nil {
		return
	}
	isSet := func(inputs map[string]map[string]value.Value, input graph.Input) bool {
		return !inputs[input.Scope][input.Key].IsZero()
	}
	for _, input := range r.taken.program.Inputs() {
		if isSet(old.Inputs, input) && !isSet(r.setup.Inputs, input) {
			r.guess(r.cell(input.Scope, input.Key), input.Guess)
		}
	}
}

func (r *Run) cell(scope, key string) *blackboard.Cell {
	return r.in.Blackboard().Cell(blackboard.Slot{Scope: scope, Key: key})
}
