package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/blackboard"
)

// player is one play of a scenario.
type player struct {
	*Scenario
	in    *interp.Interpreter
	calls []string
	// turns counts the answers that each stub has given, by instance path, so that no halt or edit disturbs it.
	turns map[string]int
}

// Play returns what happens in each step. It fails if the behavior cannot be read or has errors.
func (s *Scenario) Play(library *interp.Library) ([]Step, error) {
	g, err := s.behavior(library.Catalog())
	if err != nil {
		return nil, err
	}
	p := &player{Scenario: s, turns: map[string]int{}}
	p.in = interp.New(interp.Options{Library: library, Simulate: func() interp.Behavior { return stub{p} }})
	if err := p.in.Load(g); err != nil {
		return nil, err
	}
	trace := make([]Step, s.Steps)
	for i := range trace {
		if trace[i], err = p.step(i + 1); err != nil {
			return nil, err
		}
	}
	return trace, nil
}

func (p *player) step(number int) (Step, error) {
	var step Step
	p.calls = []string{}
	if text := p.Edits[number]; text != nil {
		p.edit(text, &step)
	}
	p.in.Begin(interp.Millis(float64(number-1) * p.DeltaMs))
	for key, v := range p.Writes[number] {
		if script.IsReserved(key) {
			return step, fmt.Errorf("step %d writes %s, which is read-only", number, key)
		}
		p.in.Blackboard().Cell(blackboard.Slot{Key: key}).Set(v)
	}
	for _, event := range p.Events[number] {
		p.in.Send(event.Name, event.Payload)
	}
	answer, err := p.in.Tick()
	if err == nil && answer != interp.Running {
		err = p.in.Reset()
	}
	if err != nil {
		answer, step.reasons = interp.Errored, append(step.reasons, err)
	}
	step.Status, step.Calls, step.Blackboard = answer.String(), p.calls, map[string]value.Value{}
	for slot, v := range p.in.Blackboard().All() {
		if slot.Scope == "" && !script.IsReserved(slot.Key) {
			step.Blackboard[slot.Key] = v
		}
	}
	return step, nil
}

func (p *player) edit(text []byte, step *Step) {
	d, err := diff.Decode(text)
	if err == nil {
		err = p.in.Apply(d)
	}
	if err == nil {
		step.Edit = "applied"
		return
	}
	step.Edit, step.reasons = "rejected", append(step.reasons, err)
	if _, waiting := errors.AsType[*interp.WaitingError](err); waiting {
		step.Edit = "waiting"
	}
}

// stub stands in for an unimplemented leaf.
type stub struct{ *player }

func (s stub) Tick(n *interp.Node) interp.Status {
	answer := interp.Success
	if answers := forNode(s.Stubs, n); answers != nil {
		answer, _ = interp.ParseAnswer(answers[s.turns[n.Path()]%len(answers)])
		s.turns[n.Path()]++
	}
	s.note(n, answer)
	outputs := forNode(s.Outputs, n)
	for _, port := range slices.Sorted(maps.Keys(outputs)) { // Two ports may write one key.
		n.Set(port, outputs[port])
	}
	return answer
}

func (s stub) Halt(n *interp.Node) { s.note(n, interp.Halted) }

func (s stub) note(n *interp.Node, what interp.Status) {
	s.calls = append(s.calls, n.Source().Label()+" "+what.String())
}

func forNode[T any](byName map[string]T, n *interp.Node) T {
	if entry, found := byName[n.Source().Label()]; found {
		return entry
	}
	return byName[n.Source().Type]
}
