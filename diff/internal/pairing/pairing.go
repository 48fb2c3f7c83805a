// Package pairing recognises the nodes of one graph in another whose ids mean little.
//
// It goes from the surest evidence to the weakest: what occurs just once on each side; parents of paired children;
// children of paired parents; equal branches wherever they are; and last, nodes whose type was changed in place. The
// same graphs always give the same pairs. The package keeps no state between calls.
package pairing

import (
	"cmp"
	"slices"

	"github.com/graft/graft/graph"
)

// Nodes maps the id of each node of fresh that it recognises to the id of that node in old.
func Nodes(old, fresh *graph.Graph) map[string]string {
	p := &pairer{old: newSide(old), fresh: newSide(fresh)}
	p.pairTrees()
	for _, like := range []likeness{sameBranch, sameContent, sameLabel} {
		p.pairUnique(like, true)
		p.pairUnique(like, false)
	}
	p.pairParents(func(old, fresh *item) bool { return old.hashes[sameType] == fresh.hashes[sameType] })
	p.doubtMoves()
	p.pairChildren()
	pairInOrder(p.old.nodes, p.fresh.nodes, sameBranch, func(*item) *item { return nil })
	p.pairParents(func(_, _ *item) bool { return true })
	p.pairReplacements()

	ids := make(map[string]string, len(p.fresh.nodes))
	for _, it := range p.fresh.nodes {
		if it.partner != nil {
			ids[it.id] = it.partner.id
		}
	}
	return ids
}

type pairer struct{ old, fresh *side }

// pair makes two free items partners, and those of their descendants that are alike and free.
func pair(old, fresh *item, like likeness) {
	if old.partner != nil || fresh.partner != nil {
		return
	}
	old.partner, fresh.partner = fresh, old
	if like == sameBranch {
		for i := range min(len(old.children), len(fresh.children)) {
			pair(old.children[i], fresh.children[i], like)
		}
	}
}

// pairTrees pairs the tops of trees by name. If just one is then left on each side, it was renamed.
func (p *pairer) pairTrees() {
	byName := map[string]*item{}
	for _, top := range p.old.tops {
		byName[top.tree] = top
	}
	for _, top := range p.fresh.tops {
		if old := byName[top.tree]; old != nil {
			pair(old, top, sameLabel)
		}
	}
	if old, fresh := free(p.old.tops), free(p.fresh.tops); len(old) == 1 && len(fresh) == 1 {
		pair(old[0], fresh[0], sameLabel)
	}
}

func free(items []*item) []*item {
	return slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.partner != nil })
}

// pairUnique pairs the free nodes that are like exactly one on each side, within a tree or in the whole graph. Short of
// a whole branch, an unnamed control is too plain to be known that way.
func (p *pairer) pairUnique(like likeness, withinTree bool) {
	type key struct {
		tree string
		hash uint64
	}
	keyOf := func(it *item) key {
		if withinTree {
			return key{it.tree, it.hashes[like]}
		}
		return key{hash: it.hashes[like]}
	}
	unique := func(items []*item) map[key]*item {
		found := make(map[key]*item, len(items))
		for _, it := range items {
			k := keyOf(it)
			if _, repeated := found[k]; repeated {
				it = nil
			}
			found[k] = it
		}
		return found
	}
	candidates := free(p.fresh.nodes)
	old, fresh := unique(free(p.old.nodes)), unique(candidates)
	for _, it := range candidates {
		distinctive := it.named || like == sameBranch || like == sameContent && len(it.children) == 0
		if k := keyOf(it); distinctive && old[k] != nil && fresh[k] != nil {
			pair(old[k], it, like)
		}
	}
}

// pairParents pairs the parents of paired nodes, level by level, first those that have the most children in common.
// Of two with as many, the deeper is taken for a wrapper.
func (p *pairer) pairParents(suit func(old, fresh *item) bool) {
	type couple struct{ old, fresh *item }
	for level := p.fresh.nodes; len(level) > 0; {
		votes := map[couple]int{}
		var couples []couple
		for _, it := range level {
			if it.partner == nil {
				continue
			}
			c := couple{pastWrapper(it.partner.parent, it.parent), pastWrapper(it.parent, it.partner.parent)}
			if c.old.id != "" && c.fresh.id != "" && suit(c.old, c.fresh) {
				if votes[c]++; votes[c] == 1 {
					couples = append(couples, c)
				}
			}
		}
		slices.SortStableFunc(couples, func(a, b couple) int {
			return cmp.Or(votes[b]-votes[a], a.old.depth+a.fresh.depth-b.old.depth-b.fresh.depth)
		})
		level = nil
		for _, c := range couples {
			if c.old.partner == nil && c.fresh.partner == nil {
				pair(c.old, c.fresh, sameType)
				level = append(level, c.fresh)
			}
		}
	}
}

// pastWrapper returns the parent of a node that only wraps one child in the type of that parent, unless its counterpart
// in the other graph could be such a node too. Otherwise it returns the node.
func pastWrapper(it, counterpart *item) *item {
	inOwnType := func(it *item) bool { return it.id != "" && it.parent.hashes[sameType] == it.hashes[sameType] }
	if !it.named && len(it.children) == 1 && len(counterpart.children) > 1 && inOwnType(it) && !inOwnType(counterpart) {
		return it.parent
	}
	return it
}

// doubtMoves frees the unnamed leaves that seem to have moved between two parents that both remain, since a port may
// just have been given the value that another node had. One that really moved is paired again later.
func (p *pairer) doubtMoves() {
	for _, it := range p.fresh.nodes {
		old := it.partner
		if old == nil || it.named || len(it.children) > 0 || it.hashes[sameBranch] != old.hashes[sameBranch] {
			continue
		}
		if it.parent.partner != nil && old.parent.partner != nil && it.parent.partner != old.parent {
			it.partner, old.partner = nil, nil
		}
	}
}

// pairReplacements pairs the free nodes that have the same id under the same parent.
func (p *pairer) pairReplacements() {
	byID := map[string]*item{}
	for _, it := range free(p.old.nodes) {
		byID[it.id] = it
	}
	for _, it := range p.fresh.nodes {
		if old := byID[it.id]; old != nil && old.parent == it.parent.partner {
			pair(old, it, sameType)
		}
	}
}
