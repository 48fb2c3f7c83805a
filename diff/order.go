package diff

import (
	"slices"

	"github.com/graft/graft/graph"
)

// compareChildren adds the placements that give the changed nodes their children in b. Added nodes list their own.
func (d *Diff) compareChildren(a, b *graph.Graph, changed []string) {
	var displaced []string
	for _, parent := range changed {
		was, now := a.Nodes[parent].Children, b.Nodes[parent].Children
		if slices.Equal(was, now) {
			continue
		}
		staying := longestInOrder(was, now)
		// Going from the right, the sibling that a node goes before is always in place already.
		next := ""
		for _, child := range slices.Backward(now) {
			if !staying[child] {
				d.Place = append(d.Place, Placement{Node: child, Parent: &parent, Before: next})
			}
			next = child
		}
		for _, child := range was {
			if !staying[child] && b.Nodes[child] != nil {
				displaced = append(displaced, child)
			}
		}
	}
	if len(displaced) == 0 {
		return
	}
	placed := map[string]bool{}
	for id := range d.moves() {
		placed[id] = true
	}
	for _, id := range displaced {
		if !placed[id] {
			d.Place = append(d.Place, Placement{Node: id})
		}
	}
}

// longestInOrder returns a largest set of ids that stand in the same order in both lists, by patience sorting.
func longestInOrder(was, now []string) map[string]bool {
	positions := make(map[string]int, len(was))
	for position, id := range was {
		positions[id] = position
	}
	// ends[n] is the lowest position at which a rising run of n+1 ends; previous leads back along that run.
	var ends []int
	previous := make([]int, len(was))
	for _, id := range now {
		position, ok := positions[id]
		if !ok {
			continue
		}
		length, _ := slices.BinarySearch(ends, position)
		if length > 0 {
			previous[position] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, 0)
		}
		ends[length] = position
	}
	staying := make(map[string]bool, len(ends))
	if len(ends) > 0 {
		for position := ends[len(ends)-1]; len(staying) < len(ends); position = previous[position] {
			staying[was[position]] = true
		}
	}
	return staying
}
