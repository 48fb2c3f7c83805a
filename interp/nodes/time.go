package nodes

import (
	"fmt"
	"time"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

var timeTypes = types{
	"Timeout": decorator(graph.FromBTCPP, "Halts its child and fails, if that runs for too long.",
		ports{
			"msec":  optional(graph.TypeNumber, none, "The time allowed, in milliseconds. 0 is no limit."),
			"ticks": optional(graph.TypeInt, none, "In place of msec: the ticks allowed."),
		},
		traits{New: stateful(timeout{}), Description: graph.Description{Check: oneOf("msec", "ticks")}}),
	"Delay": decorator(graph.FromBTCPP, "Waits, and then runs its child.",
		ports{"delay_msec": required(graph.TypeNumber, "The wait, in milliseconds.")},
		traits{New: stateful(delay{})}),
	"Sleep": action(graph.FromBTCPP, "Waits, and then succeeds.",
		ports{"msec": required(graph.TypeNumber, "The wait, in milliseconds.")},
		traits{New: stateful(sleep{})}),
	"RateController": decorator(graph.FromNav2,
		"Starts its child again only once a period has passed since that last succeeded, and is running meanwhile.",
		ports{"hz": optional(graph.TypeNumber, value.Int(10), "Starts a second.")},
		traits{New: stateful(rateController{}), Description: graph.Description{Check: func(use graph.Use) error {
			return checkRate(use.Literal("hz"))
		}}}),
}

// timer measures from the start of a node, and reports the time that it allows as the node's progress.
type timer struct{ lasts time.Duration }

func (t *timer) over(n *interp.Node, port string) bool {
	t.lasts = n.Millis(port)
	return n.Elapsed() >= t.lasts
}

func (t *timer) Report(*interp.Node) interp.Extent { return interp.Extent{Lasts: t.lasts} }

type timeout struct {
	timer
	ticks int
}

func (t *timeout) Tick(n *interp.Node) interp.Status {
	if n.Starting() {
		t.ticks = 0
	}
	t.ticks++
	if n.Has("ticks") {
		if t.lasts = 0; t.ticks > n.Int("ticks") {
			return interp.Failure
		}
	} else if t.over(n, "msec") && t.lasts > 0 {
		return interp.Failure
	}
	return n.TickChild()
}

type delay struct {
	timer
	passed bool
}

func (d *delay) Tick(n *interp.Node) interp.Status {
	if n.Starting() || !d.passed {
		if d.passed = d.over(n, "delay_msec"); !d.passed {
			return interp.Running
		}
	}
	d.lasts = 0
	return n.TickChild()
}

type sleep struct{ timer }

func (s *sleep) Tick(n *interp.Node) interp.Status {
	if s.over(n, "msec") {
		return interp.Success
	}
	return interp.Running
}

func checkRate(hz value.Value) error {
	if !hz.IsZero() && hz.Real() < 0 {
		return fmt.Errorf("hz is %s; a rate cannot be negative", hz.Text())
	}
	return nil
}

type rateController struct {
	attempt
	periodStart time.Duration
}

func (r *rateController) Tick(n *interp.Node) interp.Status {
	hz := n.Value("hz")
	if err := checkRate(hz); err != nil {
		n.Raise(err)
	}
	if underWay := r.isUnderWay(n); n.Status() == interp.Idle {
		r.periodStart = n.Now()
	} else if !underWay && n.Now()-r.periodStart < interp.Millis(1000/hz.Real()) {
		return interp.Running
	}
	answer := r.tickChild(n)
	if answer == interp.Success {
		r.periodStart = n.Now()
	}
	return answer
}

func (r *rateController) Adopt(n *interp.Node, _ int) { r.periodStart = n.Now() }

func (r *rateController) Shift(by time.Duration) { r.periodStart += by }
