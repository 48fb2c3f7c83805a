package run

import (
	"time"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp"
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
