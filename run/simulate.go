package run

import (
	"time"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/blackboard"
)

// defaultDuration is how long a simulated leaf takes, unless it is instant.
const defaultDuration = time.Second

// simulatedLeaf stands in for a leaf that has no implementation. It looks at the setup on every tick.
type simulatedLeaf struct {
	setup *Setup
	lasts time.Duration
}

func (s *simulatedLeaf) Tick(n *interp.Node) interp.Status {
	typeName := n.Source().Type
	if typeName == graph.SubTree {
		typeName = n.Source().Tree
	}
	outcomes := [...]Outcome{s.setup.Types[typeName], s.setup.Nodes[n.ID()]}
	result := interp.Success
	if s.lasts = defaultDuration; n.IsInstant() {
		s.lasts = 0
	}
	for _, outcome := range outcomes {
		if chosen, ok := interp.ParseAnswer(outcome.Result); ok {
			result = chosen
		}
		if outcome.DurationMs != nil {
			s.lasts = interp.Millis(*outcome.DurationMs)
		}
	}
	if result == interp.Running || n.IsCondition() {
		s.lasts = 0
	}
	if result == interp.Running || n.Elapsed() < s.lasts {
		return interp.Running
	}
	for _, outcome := range outcomes {
		for port, v := range outcome.Outputs {
			n.Set(port, v)
		}
	}
	return result
}

func (s *simulatedLeaf) Report(*interp.Node) interp.Extent { return interp.Extent{Lasts: s.lasts} }

// guessInputs gives a simulated run a value for each of its program's inputs that nothing has written yet.
func (r *Run) guessInputs() {
	if r.setup.Real {
		return
	}
	for _, input := range r.in.Program().Inputs() {
		if cell := r.cell(input.Scope, input.Key); cell.Writes() == 0 {
			cell.Set(input.Guess)
		}
	}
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
			r.cell(input.Scope, input.Key).Set(input.Guess)
		}
	}
}

func (r *Run) cell(scope, key string) *blackboard.Cell {
	return r.in.Blackboard().Cell(blackboard.Slot{Scope: scope, Key: key})
}
