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
