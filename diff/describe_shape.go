package diff

import (
	"cmp"
	"slices"

	"github.com/graft/graft/graph"
)

func (w *description) additionsAndMoves() {
	// places holds a phrase for where each node that came or moved now stands, or nothing if it is loose.
	places, parents := map[string]string{}, map[string]string{}
	for id := range w.diff.AddNodes {
		places[id] = ""
	}
	for name := range w.diff.SetTrees {
		if was := w.before.Trees[name]; was != nil && w.after.Nodes[was.Root] != nil && w.rootChanged(name) {
			places[was.Root] = ""
		}
	}
	for id, parent := range w.diff.moves() {
		places[id], parents[id] = "", parent
		if parent != "" {
			places[id] = label(w.after, parent)
		}
	}
	for name, change := range w.diff.SetTrees {
		if change != nil && change.Root.Value != "" {
			places[change.Root.Value] = "the root of tree " + quote(name)
		}
	}
	for _, id := range inTreeOrder(w.after, sortedKeys(places)) {
		w.arrival(id, places[id], parents[id])
		w.implyIf(w.lostParent(id) || w.diff.AddNodes[parents[id]] != nil)
	}
}

func (w *description) lostParent(id string) bool {
	parent, had := w.formerParents[id]
	return had && w.after.Nodes[parent] == nil
}

func (w *description) rootChanged(tree string) bool {
	change := w.diff.SetTrees[tree]
	return change == nil || change.Root.Set
}

func (w *description) arrival(id, place, parent string) {
	node, isNew := label(w.after, id), w.before.Nodes[id] == nil
	children := w.after.Nodes[id].Children
	switch {
	case isNew && len(children) == 1 && w.before.Nodes[children[0]] != nil:
		w.say(Added, id, "Wrapped %s in %s", label(w.after, children[0]), node)
	case isNew && place == "":
		w.say(Added, id, "Added %s", node)
	case isNew && parent == "":
		w.say(Added, id, "Added %s as %s", node, place)
	case isNew:
		w.say(Added, id, "Added %s to %s", node, place)
	case place == "":
		w.say(Moved, id, "Detached %s", node)
	case parent == "":
		w.say(Moved, id, "Made %s %s", node, place)
	case w.formerParents[id] == parent:
		w.say(Moved, id, "Moved %s within %s", node, place)
	default:
		w.say(Moved, id, "Moved %s to %s", node, place)
	}
}

func (w *description) removals() {
	for _, id := range inTreeOrder(w.before, w.diff.RemoveNodes) {
		w.say(Removed, id, "Removed %s", label(w.before, id))
		w.implyIf(w.lostParent(id))
	}
}

// inTreeOrder returns sorted ids as they stand in the trees, and then those of loose branches.
func inTreeOrder(g *graph.Graph, ids []string) []string {
	if len(ids) < 2 {
		return ids
	}
	ranks := make(map[string]int, len(ids))
	for _, id := range ids {
		ranks[id] = len(g.Nodes)
	}
	rank := 0
	for _, name := range g.TreeNames() {
		for id := range g.Branch(g.Trees[name].Root) {
			if _, wanted := ranks[id]; wanted {
				ranks[id] = rank
				rank++
			}
		}
	}
	return slices.SortedStableFunc(slices.Values(ids), func(a, b string) int { return cmp.Compare(ranks[a], ranks[b]) })
}
