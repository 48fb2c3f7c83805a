package nodes

import (
	"errors"
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

var ensembleTypes = types{
	"Ensemble": control(graph.FromGraft,
		"Lets its children vote with their results. It ticks those that have not finished, and answers once the "+
			"outcome is certain. A skipped child has no vote.",
		ports{
			"strategy": {
				Direction: graph.In, Type: graph.TypeString, Default: value.String("all"),
				Choices: []string{"all", "any", "majority", "weighted"}, Help: "How many successes carry the vote.",
			},
			"weights":   optional(graph.TypeList, none, "For weighted: each child's weight, such as 2;1;1. Unset, all are 1."),
			"threshold": optional(graph.TypeNumber, value.Real(0.5), "For weighted: the share of the weight to exceed."),
		},
		traits{
			New: stateless(tickEnsemble), Concurrent: true,
			Description: graph.Description{Parallel: true, Check: func(use graph.Use) error {
				return checkWeights(use.Literal("weights"), len(use.Node.Children))
			}},
		}),
}

func checkWeights(weights value.Value, children int) error {
	if !weights.IsZero() && len(weights.Items()) != children {
		return fmt.Errorf("there are %d weights for %d children; give one to each", len(weights.Items()), children)
	}
	for _, weight := range weights.Items() {
		if weight = weight.Scalar(); !weight.IsNumeric() || weight.Real() < 0 {
			return fmt.Errorf("the weight %s is not a number of 0 or more", weight.Brief())
		}
	}
	return nil
}

// vote is the state of an Ensemble's vote, in weights.
type vote struct {
	strategy  string
	threshold float64
	weights   []value.Value
	// cast holds the weight of the children by their answer; those not heard from count as Running.
	cast [interp.Skipped + 1]float64
}

func (v *vote) weight(position int) float64 {
	if v.weights == nil {
		return 1
	}
	return v.weights[position].Scalar().Real()
}

// carries reports whether the given weight of successes is enough. The margin keeps rounding from breaking a tie.
func (v *vote) carries(successes float64) bool {
	const margin = 1e-9
	total := v.cast[interp.Success] + v.cast[interp.Failure] + v.cast[interp.Running]
	if v.strategy == "all" {
		return successes >= total
	}
	return successes > (v.threshold+margin)*total
}

func newVote(n *interp.Node) vote {
	v := vote{strategy: n.Value("strategy").Text()}
	switch v.strategy {
	case "all", "any":
	case "majority":
		v.threshold = 0.5
	case "weighted":
		weights := n.Lookup("weights")
		if err := checkWeights(weights, n.Len()); err != nil {
			n.Raise(err)
		}
		v.weights, v.threshold = weights.Items(), n.Value("threshold").Real()
	default:
		n.Raise(errors.New("the strategy must be all, any, majority or weighted"))
	}
	for i := range n.Len() {
		v.cast[max(n.Child(i).Status(), interp.Running)] += v.weight(i)
	}
	return v
}

func tickEnsemble(n *interp.Node) interp.Status {
	v, skipped := newVote(n), 0
	for i := range n.Len() {
		if child := n.Child(i); !child.Status().Finished() {
			answer := child.Tick()
			v.cast[interp.Running] -= v.weight(i)
			v.cast[answer] += v.weight(i)
			if answer == interp.Skipped {
				skipped++
			}
		}
		switch {
		case skipped == n.Len():
			return interp.Skipped
		case v.carries(v.cast[interp.Success]):
			return interp.Success
		case !v.carries(v.cast[interp.Success] + v.cast[interp.Running]):
			return interp.Failure
		}
	}
	return interp.Running
}
