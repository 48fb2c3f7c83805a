package run

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/blackboard"
)

// mostEvents is how many events may wait for their step.
const mostEvents = 1000

// inbox holds what has come from outside and is waiting for a step.
type inbox struct {
	events []event
	// early holds the writes made while the run was not under way, which its next start begins with.
	early map[blackboard.Slot]value.Value
}

type event struct {
	name    string
	payload value.Value
}

// Write sets keys of a scope, all or none, between two steps. Null removes a key, and a key that a subtree shares is
// written where it lives. What is written while the run is not under way is there when it next starts.
func (r *Run) Write(scope string, values map[string]value.Value) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.in.Program().HasScope(scope) {
		return fmt.Errorf("there is no scope %q; a scope is named by the instance path of a SubTree node", scope)
	}
	keys := slices.Sorted(maps.Keys(values))
	checked := make([]value.Value, len(keys))
	slots := make([]blackboard.Slot, len(keys))
	for i, key := range keys {
		err := checkKey(key)
		if err != nil {
			return err
		}
		slots[i] = r.in.Program().Resolve(scope, key)
		if checked[i], err = r.checkWrite(slots[i], values[key]); err != nil {
			return err
		}
	}
	for i, slot := range slots {
		r.in.Blackboard().Cell(slot).Set(checked[i])
		if !r.isUnderWay() {
			r.inbox.keep(slot, checked[i])
		}
	}
	r.publishSoon()
	return nil
}

// checkWrite returns the value to store, in the type of the key's variable if it has one.
func (r *Run) checkWrite(slot blackboard.Slot, v value.Value) (value.Value, error) {
	key := slot.Key
	if err := checkKey(key); err != nil || v.Kind() == value.KindNull {
		return value.Value{}, err
	}
	if program := r.taken.program; program != nil && slot.Scope == "" && program.Graph().Variables[key] != nil {
		converted, err := graph.Convert(v, program.Graph().Variables[key].Type)
		if err != nil {
			return value.Value{}, fmt.Errorf("variable %s: %w", key, err)
		}
		return converted, nil
	}
	return v, nil
}

func checkKey(key string) error {
	switch {
	case key == "" || key[0] == '@':
		return fmt.Errorf("%q is not a key's name", key)
	case script.IsReserved(key):
		return fmt.Errorf("%s is read-only", key)
	}
	return nil
}

// Send gives an event to the next step, and brings that step forward. Events of one name get a step each.
func (r *Run) Send(name string, payload value.Value) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case name == "":
		return errors.New("an event needs a name")
	case !r.isUnderWay():
		return r.mustStart("sent an event")
	case len(r.inbox.events) >= mostEvents:
		return stateError(fmt.Sprintf("%d events are waiting already; resume the run, or send fewer", mostEvents))
	}
	r.inbox.events = append(r.inbox.events, event{name, payload})
	r.loop.hurry()
	return nil
}

// deliver sends events in order until a name comes again, and reports whether any are left.
func (b *inbox) deliver(in *interp.Interpreter) (more bool) {
	sent := map[string]bool{}
	for ; len(b.events) > 0 && !sent[b.events[0].name]; b.events = b.events[1:] {
		sent[b.events[0].name] = true
		in.Send(b.events[0].name, b.events[0].payload)
	}
	return len(b.events) > 0
}

func (b *inbox) keep(slot blackboard.Slot, v value.Value) {
	if b.early == nil {
		b.early = map[blackboard.Slot]value.Value{}
	}
	b.early[slot] = v
}

// yield drops the early writes to inputs that have been changed since, so that the later word stands.
func (b *inbox) yield(old, setup Setup) {
	maps.DeleteFunc(b.early, func(slot blackboard.Slot, _ value.Value) bool {
		return !old.Inputs[slot.Scope][slot.Key].Equal(setup.Inputs[slot.Scope][slot.Key])
	})
}

func (b *inbox) replay(board *blackboard.Board) {
	for slot, v := range b.early {
		board.Cell(slot).Set(v)
	}
}
