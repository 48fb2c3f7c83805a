package interp

// movePlace keeps a control with the child that it would tick next, wherever that now stands. If that child is gone,
// the control goes on after the last child that it had passed, or at an earlier one that it had yet to reach.
func (h *handover) movePlace(n, was *Node) {
	if len(n.children) == 0 || was.place == 0 && was.status != Running {
		return
	}
	if live := h.firstLiveChild(n); live >= 0 && !n.def.typ.Concurrent {
		n.place = int32(live)
		return
	}
	afterPassed, firstUnreached := 0, len(n.children)
	for i := range n.children {
		child := &n.children[i]
		switch h.standing(child, was, n.roleOf(child)) {
		case next:
			n.place = int32(i)
			return
		case unreached:
			firstUnreached = min(firstUnreached, i)
		case passed:
			afterPassed = i + 1
		}
	}
	n.place = int32(min(afterPassed, firstUnreached))
}

// standing is how a control's old child stood to its place. A higher standing has more claim to be ticked.
type standing uint8

const (
	unknown standing = iota
	passed
	unreached
	next
)

// standing returns that of the old child of control which n is, or the highest of those that n newly wraps. A child
// whose role has changed counts as gone.
func (h *handover) standing(n, control *Node, role int) standing {
	was := h.before[n.index]
	if was == nil {
		highest := unknown
		for i := range n.children {
			highest = max(highest, h.standing(&n.children[i], control, role))
		}
		return highest
	}
	switch position := was.index - control.def.firstChild; {
	case was.def.parent != control.index || control.roleOf(was) != role:
		return unknown
	case position < control.place:
		return passed
	case position > control.place:
		return unreached
	default:
		return next
	}
}
