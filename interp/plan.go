package interp

// fate is what an edit does with a node of the new program.
type fate uint8

const (
	// rests: it is not running after the edit.
	rests fate = iota
	// continues: it was running, and goes on.
	continues
	// adopts: it starts as running, because a descendant goes on.
	adopts
)

// span is a range of the old nodes, numbered in tree order.
type span struct{ from, to int32 }

func (s span) within(other span) span { return span{max(s.from, other.from), min(s.to, other.to)} }

// plan decides the fates in a new branch, and reports whether its top will be running. Only old nodes in allowed can
// go on here: those that were below each ancestor that is not new, in the role that this branch now has there.
func (h *handover) plan(n *Node, allowed span) bool {
	was := h.before[n.index]
	if n.def.source.Disabled || allowed.from >= allowed.to || was != nil && was.status != Running {
		return false
	}
	if was != nil {
		if order := was.def.order; order >= allowed.from && order < allowed.to && !mustRestart(n, was) {
			h.fates[n.index], h.goesOn[was.index] = continues, true
		}
		allowed = allowed.within(span{was.def.order + 1, was.def.end})
	}
	roles := roleSpans(was)
	for i := range n.children {
		child, here := &n.children[i], allowed
		if roles != nil {
			here = here.within(roles[n.roleOf(child)])
		}
		if !h.plan(child, here) {
			continue
		}
		if h.fates[n.index] == rests {
			h.fates[n.index] = adopts
		}
		if !n.def.typ.Concurrent {
			break
		}
	}
	return h.fates[n.index] != rests
}

// mustRestart reports whether a running leaf cannot take its changed ports as it goes, as built-in nodes do.
func mustRestart(n, was *Node) bool {
	a, b := n.def.source, was.def.source
	return (n.def.typ.Outside || n.def.scripted != nil) && (a.Tree != b.Tree || !samePorts(a, b))
}

func (n *Node) roleOf(child *Node) int {
	if n.def.typ.Role == nil {
		return 0
	}
	return n.def.typ.Role(int(child.index-n.def.firstChild), len(n.children))
}

// roleSpans returns the nodes below an old control by role, or nil if it has no roles.
func roleSpans(was *Node) map[int]span {
	if was == nil || was.def.typ.Role == nil {
		return nil
	}
	spans := map[int]span{}
	for i := range was.children {
		child := &was.children[i]
		s, started := spans[was.roleOf(child)]
		if !started {
			s.from = child.def.order
		}
		spans[was.roleOf(child)] = span{s.from, child.def.end}
	}
	return spans
}

func (h *handover) firstLiveChild(n *Node) int {
	for i := range n.children {
		if h.fates[n.children[i].index] != rests {
			return i
		}
	}
	return -1
}
