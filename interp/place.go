package interp

// PlaceHolder is a control that keeps its place while it is not running. At the first position, only it can tell
// whether that is a place, which an edit moves with the child, or just where it will begin.
type PlaceHolder interface {
	HoldsPlace() bool
}

func (n *Node) hasPlace() bool {
	if n.place != 0 || n.status == Running {
		return true
	}
	holder, ok := n.behavior.(PlaceHolder)
	return ok && holder.HoldsPlace()
}

// movePlace keeps a control with the child that it would tick next, wherever that now stands. If that child is gone,
// the control goes on after the last child that it had passed, or at an earlier one that it had yet to reach.
func (h *handover) movePlace(n, was *Node) {
	if len(n.children) == 0 || !was.hasPlace() {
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

// standing returns that of the old child of control which n is, or the highest of those that n newly wraps. A running
// node that has been unwrapped from the next child is next itself. A child whose role has changed counts as gone.
func (h *handover) standing(n, control *Node, role int) standing {
	was := h.before[n.index]
	if was == nil {
		highest := unknown
		for i := range n.children {
			highest = max(highest, h.standing(&n.children[i], control, role))
		}
		return highest
	}
	if was.def.parent != control.index && h.goesOn[was.index] && int(control.place) < len(control.children) {
		if at := control.children[control.place].def; at.order < was.def.order && was.def.order < at.end {
			return next
		}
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
