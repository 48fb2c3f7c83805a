package run

import (
	"cmp"
	"fmt"
	"time"

	"github.com/graft/graft/graph/value"
)

// The rates of a run, in steps a second.
const (
	DefaultRate = 20
	MaxRate     = 10_000
)

// Setup is how a run is configured. It belongs to the run, not to any revision, and is not changed once shared.
type Setup struct {
	// RateHz is the number of steps a second. Zero means DefaultRate.
	RateHz float64 `json:"rate_hz,omitzero"`
	// Loop starts the tree over when its root finishes.
	Loop bool `json:"loop,omitzero"`
	// Real turns simulation off: nothing is guessed, and a missing implementation is an error.
	Real bool `json:"real,omitzero"`
	// FollowEdits makes a real run take every revision, as a simulated one does.
	FollowEdits bool `json:"follow_edits,omitzero"`
	// Inputs holds values, by scope and then key, that are written when the run starts and when they are changed.
	// The root scope is "".
	Inputs map[string]map[string]value.Value `json:"inputs,omitempty"`
	// Nodes holds the outcomes of simulated leaves by node id. Each field that is set overrides Types.
	Nodes map[string]Outcome `json:"nodes,omitempty"`
	// Types holds the outcomes of simulated leaves by type, and of calls of a missing tree by that tree's name.
	Types map[string]Outcome `json:"types,omitempty"`
}

// Outcome is what a simulated leaf does. A field that is not set keeps its default.
type Outcome struct {
	// Result is SUCCESS, the default, or FAILURE; RUNNING runs for ever.
	Result string `json:"result,omitempty"`
	// DurationMs is how long the leaf runs before it gives its result.
	DurationMs *float64 `json:"duration_ms,omitzero"`
	// Outputs holds the values that the leaf writes to its ports when it finishes.
	Outputs map[string]value.Value `json:"outputs,omitempty"`
}

// Validate reports what is wrong with a setup that came from outside.
func (s Setup) Validate() error {
	if s.RateHz != 0 && (s.RateHz < 0.001 || s.RateHz > MaxRate) {
		return fmt.Errorf("rate_hz is %v; use a rate from 0.001 to %d", s.RateHz, MaxRate)
	}
	for _, values := range s.Inputs {
		for key := range values {
			if err := checkKey(key); err != nil {
				return fmt.Errorf("inputs: %w", err)
			}
		}
	}
	for _, outcomes := range []map[string]Outcome{s.Nodes, s.Types} {
		for name, outcome := range outcomes {
			switch outcome.Result {
			case "", "SUCCESS", "FAILURE", "RUNNING":
			default:
				return fmt.Errorf("the result of %q is %q; use SUCCESS, FAILURE or RUNNING", name, outcome.Result)
			}
			if outcome.DurationMs != nil && *outcome.DurationMs < 0 {
				return fmt.Errorf("the duration of %q is negative", name)
			}
		}
	}
	return nil
}

func (s Setup) period() time.Duration {
	return time.Duration(float64(time.Second) / cmp.Or(s.RateHz, DefaultRate))
}
