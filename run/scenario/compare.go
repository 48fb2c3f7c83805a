package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

// Check plays the scenario, and returns the first difference from what it expects.
func (s *Scenario) Check(library *interp.Library) error {
	if len(s.Expect) == 0 {
		return errors.New(`the scenario has no "expect"; record one with --record`)
	}
	trace, err := s.Play(library)
	if err != nil {
		return err
	}
	for i, expected := range s.Expect {
		if differences := expected.compare(trace[i]); len(differences) > 0 {
			for _, reason := range trace[i].reasons {
				differences = append(differences, "because "+reason.Error())
			}
			return fmt.Errorf("step %d: %s", i+1, strings.Join(differences, "\n"))
		}
	}
	return nil
}

func (s Step) compare(got Step) (differences []string) {
	differ := func(what string, expected, got any) {
		differences = append(differences, fmt.Sprintf("%s: expected %v, got %v", what, expected, got))
	}
	if s.Edit != "" && s.Edit != got.Edit {
		differ("edit", s.Edit, cmp.Or(got.Edit, "no edit"))
	}
	if s.Status != "" && s.Status != got.Status {
		differ("status", s.Status, got.Status)
	}
	if s.Calls != nil && !slices.Equal(s.Calls, got.Calls) {
		differ("calls", "["+strings.Join(s.Calls, ", ")+"]", "["+strings.Join(got.Calls, ", ")+"]")
	}
	if s.Blackboard != nil {
		keys := slices.AppendSeq(slices.Collect(maps.Keys(s.Blackboard)), maps.Keys(got.Blackboard))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			if expected, found := s.Blackboard[key], got.Blackboard[key]; !expected.Same(found) {
				differ("key "+key, describe(expected), describe(found))
			}
		}
	}
	return differences
}

func describe(v value.Value) string {
	if v.IsZero() {
		return "no such key"
	}
	return v.String()
}
