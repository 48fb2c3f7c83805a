package pairing

import "slices"

// maxWrappers is through how many added or removed nodes a child is still looked for.
const maxWrappers = 3

// pairChildren pairs the free children of partners, from the top down.
func (p *pairer) pairChildren() {
	for _, it := range slices.Concat(p.fresh.tops, p.fresh.nodes) {
		if it.partner == nil || len(free(it.children)) == 0 || len(free(it.partner.children)) == 0 {
			continue
		}
		old, fresh := it.partner.children, it.children
		// A child that is still a child is a better match than one that is now wrapped, and so is a likelier parent of
		// what lies below. Only a whole branch is sure enough to be taken from there first.
		align(old, fresh, sameBranch)
		align(old, freeBelow(fresh), sameBranch)
		align(freeBelow(old), fresh, sameBranch)
		for like := sameContent; like < likenesses; like++ {
			align(old, fresh, like)
		}
		for like := range likenesses {
			align(freeBelow(old), freeBelow(fresh), like)
		}
	}
}

// freeBelow returns siblings and the descendants that can be reached through free ones, in tree order.
func freeBelow(siblings []*item) []*item {
	var all []*item
	var walk func([]*item, int)
	walk = func(items []*item, wrappers int) {
		for _, it := range items {
			all = append(all, it)
			if it.partner == nil && wrappers < maxWrappers {
				walk(it.children, wrappers+1)
			}
		}
	}
	walk(siblings, 0)
	return all
}

// align pairs the free items of two rows that are alike. Of several such it prefers one between the same paired
// neighbours, so that deleting one of many equal nodes does not shift the rest.
func align(old, fresh []*item, like likeness) {
	trimEnds(old, fresh, like)
	for range 2 {
		anchors := map[*item]*item{}
		anchor(anchors, old, func(it *item) *item { return it })
		anchor(anchors, fresh, func(it *item) *item { return it.partner })
		pairInOrder(old, fresh, like, func(it *item) *item { return anchors[it] })
		old, fresh = reversed(old), reversed(fresh)
	}
	pairInOrder(old, fresh, like, func(*item) *item { return nil })
}

// trimEnds pairs the items with which both rows begin and end.
func trimEnds(old, fresh []*item, like likeness) {
	agree := func(a, b *item) bool {
		if a.hashes[like] == b.hashes[like] {
			pair(a, b, like)
		}
		return a.partner == b
	}
	shorter := min(len(old), len(fresh))
	for i := 0; i < shorter && agree(old[i], fresh[i]); {
		i++
	}
	for i := 1; i <= shorter && agree(old[len(old)-i], fresh[len(fresh)-i]); {
		i++
	}
}

// anchor notes for each free item the last paired one before it, as known in the old graph.
func anchor(anchors map[*item]*item, row []*item, inOld func(*item) *item) {
	var last *item
	for _, it := range row {
		if it.partner != nil {
			last = inOld(it)
		} else {
			anchors[it] = last
		}
	}
}

func reversed(row []*item) []*item {
	row = slices.Clone(row)
	slices.Reverse(row)
	return row
}

// pairInOrder pairs each free item of fresh with the first free one of old that is alike and in the same group.
func pairInOrder(old, fresh []*item, like likeness, group func(*item) *item) {
	type key struct {
		hash  uint64
		group *item
	}
	queues := map[key][]*item{}
	for _, it := range free(old) {
		k := key{it.hashes[like], group(it)}
		queues[k] = append(queues[k], it)
	}
	for _, it := range fresh {
		k := key{it.hashes[like], group(it)}
		for ; it.partner == nil && len(queues[k]) > 0; queues[k] = queues[k][1:] {
			pair(queues[k][0], it, like)
		}
	}
}
