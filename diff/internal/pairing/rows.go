package pairing

import "slices"

// shortRow is the longest row that is worth aligning exactly.
const shortRow = 64

// align pairs the free items of two rows that are alike. Of several such it prefers one between the same paired
// neighbours, so that deleting one of many equal nodes does not shift the rest.
func align(old, fresh []*item, like likeness) {
	old, fresh = pairEnds(old, fresh, like)
	if !share(old, fresh, like) {
		return
	}
	if min(len(old), len(fresh)) <= shortRow {
		pairCommon(old, fresh, like)
	}
	for range 2 {
		anchors := map[*item]*item{}
		anchor(anchors, old, func(it *item) *item { return it })
		anchor(anchors, fresh, func(it *item) *item { return it.partner })
		pairInOrder(old, fresh, like, func(it *item) *item { return anchors[it] })
		old, fresh = reversed(old), reversed(fresh)
	}
	pairInOrder(old, fresh, like, func(*item) *item { return nil })
}

// share reports whether any free items of the two rows are alike.
func share(old, fresh []*item, like likeness) bool {
	hashes := map[uint64]bool{}
	for _, it := range old {
		if it.partner == nil {
			hashes[it.hashes[like]] = true
		}
	}
	return slices.ContainsFunc(fresh, func(it *item) bool { return it.partner == nil && hashes[it.hashes[like]] })
}

// pairEnds pairs the items with which both rows begin and end, and returns what lies between.
func pairEnds(old, fresh []*item, like likeness) (oldRest, freshRest []*item) {
	for len(old) > 0 && len(fresh) > 0 {
		oldLast, freshLast := len(old)-1, len(fresh)-1
		switch {
		case agree(old[0], fresh[0], like):
			pair(old[0], fresh[0], like)
			old, fresh = old[1:], fresh[1:]
		case agree(old[oldLast], fresh[freshLast], like):
			pair(old[oldLast], fresh[freshLast], like)
			old, fresh = old[:oldLast], fresh[:freshLast]
		default:
			return old, fresh
		}
	}
	return old, fresh
}

// agree reports whether two items are partners, or could be.
func agree(old, fresh *item, like likeness) bool {
	return old.partner == fresh || old.partner == nil && fresh.partner == nil && old.hashes[like] == fresh.hashes[like]
}

// pairCommon pairs a longest common subsequence of two rows. It takes quadratic time.
func pairCommon(old, fresh []*item, like likeness) {
	// common[i*width+j] is the length of that subsequence for old[i:] and fresh[j:].
	width := len(fresh) + 1
	common := make([]int, (len(old)+1)*width)
	for i, a := range slices.Backward(old) {
		for j, b := range slices.Backward(fresh) {
			if at := i*width + j; agree(a, b, like) {
				common[at] = common[at+width+1] + 1
			} else {
				common[at] = max(common[at+width], common[at+1])
			}
		}
	}
	for i, j := 0, 0; i < len(old) && j < len(fresh); {
		switch at := i*width + j; {
		case agree(old[i], fresh[j], like):
			pair(old[i], fresh[j], like)
			i, j = i+1, j+1
		case common[at+width] >= common[at+1]:
			i++
		default:
			j++
		}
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
