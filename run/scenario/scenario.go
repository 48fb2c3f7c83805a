// Package scenario plays scenarios: simulated runs with scripted inputs, which give the same trace every time. It
// compares each trace with the expected one, or records it.
//
// Nothing is shared between two plays, so any goroutine may play any scenario.
package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

// MaxSteps is the most steps that a scenario may take.
const MaxSteps = 1_000_000

// Scenario is a behavior, what happens to it, and what it should do. Steps are numbered from 1.
type Scenario struct {
	Name string `json:"name,omitempty"`
	// One of XML, Graph and File holds the behavior. File is relative to the scenario's own file.
	XML   string         `json:"xml,omitempty"`
	Graph jsontext.Value `json:"graph,omitzero"`
	File  string         `json:"file,omitempty"`
	Steps int            `json:"steps"`
	// DeltaMs is the time between two steps.
	DeltaMs float64 `json:"dt_ms,omitzero"`
	// Stubs holds, by node name or else type, the answers that an unimplemented leaf gives, one a tick, in a cycle.
	Stubs map[string][]string `json:"stubs,omitempty"`
	// Outputs holds, by the same names, the port values that a stub writes with each answer.
	Outputs map[string]map[string]value.Value `json:"outputs,omitempty"`
	Writes  map[int]map[string]value.Value    `json:"writes,omitempty"`
	// Edits holds diffs as they were written, since a scenario may expect one to be rejected as malformed.
	Edits  map[int]jsontext.Value `json:"edits,omitempty"`
	Events map[int][]Event        `json:"events,omitempty"`
	Expect []Step                 `json:"expect,omitempty"`

	// Line is where the scenario starts in its file.
	Line   int `json:"-"`
	folder string
}

// Event is an event to send.
type Event struct {
	Name    string      `json:"name"`
	Payload value.Value `json:"payload,omitzero"`
}

// Step is what happened in one step. In an expectation, what is left out is not compared.
type Step struct {
	// Status is the root's answer, or ERROR.
	Status string `json:"status,omitempty"`
	// Calls lists "NAME STATUS" for each tick of a stub and "NAME HALTED" for each halt, in order.
	Calls []string `json:"calls,omitzero"`
	// Blackboard is the root scope without the clock.
	Blackboard map[string]value.Value `json:"blackboard,omitzero"`
	// Edit is applied, waiting or rejected.
	Edit string `json:"edit,omitempty"`

	// reasons holds the errors behind Status and Edit.
	reasons []error
}

func (s *Scenario) validate() error {
	sources := 0
	for _, given := range []bool{s.XML != "", s.Graph != nil, s.File != ""} {
		if given {
			sources++
		}
	}
	switch {
	case sources != 1:
		return errors.New(`give the behavior in exactly one of "xml", "graph" and "file"`)
	case s.Steps < 1 || s.Steps > MaxSteps:
		return fmt.Errorf(`"steps" must be from 1 to %d`, MaxSteps)
	case s.DeltaMs < 0 || s.DeltaMs*float64(s.Steps) > 1e12:
		return errors.New(`"dt_ms" must be 0 or more, and the scenario must last less than 30 years`)
	case len(s.Expect) > s.Steps:
		return fmt.Errorf(`"expect" has %d entries for %d steps`, len(s.Expect), s.Steps)
	}
	return errors.Join(s.validateStubs(),
		checkSteps("writes", s.Writes, s.Steps), checkSteps("edits", s.Edits, s.Steps),
		checkSteps("events", s.Events, s.Steps))
}

func (s *Scenario) validateStubs() error {
	for _, name := range slices.Sorted(maps.Keys(s.Stubs)) {
		if len(s.Stubs[name]) == 0 {
			return fmt.Errorf("the stub %q has no answers", name)
		}
		for _, answer := range s.Stubs[name] {
			if _, ok := interp.ParseAnswer(answer); !ok {
				return fmt.Errorf("the stub %q answers %q; use SUCCESS, FAILURE, RUNNING or SKIPPED", name, answer)
			}
		}
	}
	return nil
}

func checkSteps[T any](field string, byStep map[int]T, steps int) error {
	for _, step := range slices.Sorted(maps.Keys(byStep)) {
		if step < 1 || step > steps {
			return fmt.Errorf("%q names step %d, and the steps are 1 to %d", field, step, steps)
		}
	}
	return nil
}
