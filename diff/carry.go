package diff

import (
	"fmt"

	"github.com/graft/graft/graph"
)

// Carry makes the change between from and to in onto, a graph that has come from from by other changes. It fails if
// those touched the same things. With to as the earlier graph, it takes one old change back.
func Carry(from, to, onto *graph.Graph) (*graph.Graph, error) {
	change, since := withoutOrigins(Between(from, to)), Between(from, onto)
	if t, found := collision(change, since); found {
		return nil, fmt.Errorf("a later edit has %s", t.change(onto))
	}
	passOverDeparted(change.Place, to, since)
	result, err := Apply(onto, change)
	if err != nil {
		return nil, fmt.Errorf("it no longer fits the graph: %w", err)
	}
	if len(change.SetFiles) > 0 {
		return Apply(result, origins(to, result))
	}
	return result, nil
}

// withoutOrigins leaves out where things stand in their files, which a new text shifts for all, even those since gone.
func withoutOrigins(d *Diff) *Diff {
	for id, change := range d.SetNodes {
		change.Origin = Field[graph.Origin]{}
		if d.SetNodes[id] = change; len(change.fields()) == 0 {
			delete(d.SetNodes, id)
		}
	}
	for _, change := range d.SetTrees {
		if change != nil {
			change.Origin = Field[graph.Origin]{}
		}
	}
	return d
}

// origins gives the nodes and trees of g the places that they have in source.
func origins(source, g *graph.Graph) *Diff {
	d := &Diff{SetNodes: map[string]NodeChange{}, SetTrees: map[string]*TreeChange{}}
	for id, node := range g.Nodes {
		if there := source.Nodes[id]; there != nil && there.Origin != node.Origin {
			d.SetNodes[id] = NodeChange{Origin: To(there.Origin)}
		}
	}
	for name, tree := range g.Trees {
		if there := source.Trees[name]; there != nil && there.Origin != tree.Origin {
			d.SetTrees[name] = &TreeChange{Origin: To(there.Origin)}
		}
	}
	return d
}

// passOverDeparted makes a placement before a sibling that has since gone or moved go before the next one that stayed.
func passOverDeparted(placements []Placement, to *graph.Graph, since *Diff) {
	departed := map[string]bool{}
	for id := range since.moves() {
		departed[id] = true
	}
	for _, id := range since.RemoveNodes {
		departed[id] = true
	}
	standIns := map[string]string{}
	for i, p := range placements {
		if p.Before == "" {
			continue
		}
		if _, known := standIns[p.Before]; !known {
			siblings, next := to.Nodes[*p.Parent].Children, ""
			for j := len(siblings) - 1; j >= 0; j-- {
				if id := siblings[j]; !departed[id] {
					next = id
				}
				standIns[siblings[j]] = next
			}
		}
		placements[i].Before = standIns[p.Before]
	}
}
