package interp

import (
	"maps"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp/blackboard"
)

// handover moves a run from one program's nodes to another's.
type handover struct {
	old, nodes []Node
	// before holds, for each new node, the old one with the same instance path and type, or nil.
	before []*Node
	// fates holds what becomes of each new node, and goesOn tells of each old one.
	fates  []fate
	goesOn []bool
}

// takeOver halts what cannot go on, on the old program, and then carries the rest over to the new one.
func (in *Interpreter) takeOver(program *Program) {
	h := &handover{
		old: in.nodes, nodes: in.instantiate(program), before: make([]*Node, len(program.defs)),
		fates: make([]fate, len(program.defs)), goesOn: make([]bool, len(in.nodes)),
	}
	h.match(in.program, program)
	if len(h.nodes) > 0 {
		h.plan(&h.nodes[0], span{0, int32(len(h.old))})
	}
	// An error in a hook waits in hookError for the tick that follows.
	in.busy, in.halting, in.visits = true, 1, 0
	if len(h.old) > 0 {
		h.haltTheRest(&h.old[0])
		h.resetDisplaced()
	}
	in.bind(program)
	in.carryLinks(program)
	in.nodes, in.program = h.nodes, program
	in.carrying = in.carrying || !h.isCosmetic()
	h.carry(in)
	in.busy, in.halting = false, 0
}

func (in *Interpreter) instantiate(program *Program) []Node {
	nodes := make([]Node, len(program.defs))
	for i := range nodes {
		n, d := &nodes[i], &program.defs[i]
		n.def, n.run, n.index, n.builtin, n.flags = d, in, int32(i), d.builtin, d.flags
		n.children = nodes[d.firstChild : d.firstChild+d.childCount]
	}
	return nodes
}

func (h *handover) match(old, program *Program) {
	for i, path := range program.paths {
		at, found := int32(i), i < len(old.paths) && old.paths[i] == path
		if !found {
			at, found = old.index[path]
		}
		if d := &program.defs[i]; found && old.defs[at].typ == d.typ && old.defs[at].source.Type == d.source.Type {
			h.before[i] = &h.old[at]
		}
	}
}

// haltTheRest halts the running nodes of an old branch that do not go on, and reports whether any does.
func (h *handover) haltTheRest(n *Node) (anyGoesOn bool) {
	if n.status != Running {
		return false
	}
	for i := range n.children {
		child := &n.children[i]
		if child.status == Running {
			anyGoesOn = h.haltTheRest(child) || anyGoesOn
		} else if !h.goesOn[n.index] {
			child.Reset()
		}
	}
	if h.goesOn[n.index] {
		return true
	}
	if anyGoesOn {
		n.flags |= handsOver
	}
	n.haltAlone()
	n.guard((*Node).callReset)
	return anyGoesOn
}

// resetDisplaced resets the finished nodes whose parent or role changes.
func (h *handover) resetDisplaced() {
	for i, was := range h.before {
		if was != nil && was.status.Finished() && !h.keepsParentAndRole(&h.nodes[i], was) {
			was.Reset()
		}
	}
}

func (h *handover) keepsParentAndRole(n, was *Node) bool {
	if n.def.parent < 0 || was.def.parent < 0 {
		return n.def.parent == was.def.parent
	}
	parent, oldParent := &h.nodes[n.def.parent], &h.old[was.def.parent]
	return h.before[parent.index] == oldParent && parent.roleOf(n) == oldParent.roleOf(was)
}

// isCosmetic reports whether the edit changes nothing that a tick could notice.
func (h *handover) isCosmetic() bool {
	if len(h.old) != len(h.nodes) {
		return false
	}
	for i, was := range h.before {
		if was != &h.old[i] || was.def.parent != h.nodes[i].def.parent {
			return false
		}
		a, b := was.def.source, h.nodes[i].def.source
		if a != b && (a.Disabled != b.Disabled || !maps.Equal(a.Conditions, b.Conditions) || !samePorts(a, b)) {
			return false
		}
	}
	return true
}

func samePorts(a, b *graph.Node) bool { return maps.EqualFunc(a.Ports, b.Ports, graph.Binding.Equal) }

// carry gives each new node its Behavior and its state. Children come first, since a parent looks at theirs.
func (h *handover) carry(in *Interpreter) {
	for i := len(h.nodes) - 1; i >= 0; i-- {
		n, was := &h.nodes[i], h.before[i]
		switch {
		case was != nil:
			n.behavior, n.status, n.mark, n.started = was.behavior, was.status, was.mark, was.started
			n.flags |= was.flags & (suspended | adopted)
			h.movePlace(n, was)
		case n.def.typ == simulatedLeafType:
			n.behavior = in.options.Simulate()
		case n.def.typ.New != nil:
			n.behavior = n.def.typ.New()
		}
		if _, ok := n.behavior.(Resetter); ok {
			n.flags |= resets
		}
		if h.fates[i] == adopts {
			h.adopt(n)
		}
		if n.status == Running && in.carrying {
			n.flags |= carried
		}
	}
}

// adopt starts a new ancestor as running at its first running child.
func (h *handover) adopt(n *Node) {
	position := h.firstLiveChild(n)
	n.status, n.place, n.started = Running, int32(position), n.run.now
	n.flags = n.flags&^suspended | adopted
	n.mark = n.mark&recentMarks | answerMarks[Running]
	if adopter, ok := n.behavior.(Adopter); ok {
		adopter.Adopt(n, position)
	}
	isActive := func(child Node) bool { return child.status == Running && child.flags&suspended == 0 }
	if !slices.ContainsFunc(n.children, isActive) {
		n.Suspend()
	}
}

// haltUnreached halts the nodes that were carried over an edit and that the tick after it did not reach.
func (n *Node) haltUnreached() {
	switch {
	case n.status != Running || n.flags&suspended != 0:
	case n.flags&carried != 0:
		n.Reset()
	default:
		for i := range n.children {
			n.children[i].haltUnreached()
		}
	}
}

// bind finds the cells of a program's keys, and writes the values that it starts with.
func (in *Interpreter) bind(program *Program) {
	bySlot := make([]*blackboard.Cell, len(program.slots))
	for i, slot := range program.slots {
		bySlot[i] = in.board.Cell(slot)
	}
	in.cells = make([]*blackboard.Cell, len(program.refs))
	for i, slot := range program.refs {
		in.cells[i] = bySlot[slot]
	}
	clear(in.keyScripts)
	variables := program.Graph().Variables
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		cell, variable := in.board.Cell(blackboard.Slot{Key: name}), variables[name]
		if cell.Writes() == 0 && !variable.Initial.IsZero() {
			initial, _ := variable.First() // A program's variables have been checked.
			cell.Set(initial)
		}
	}
	for slot, literal := range program.literals {
		if !literal.Equal(in.program.literals[slot]) {
			in.board.Cell(slot).Set(literal)
		}
	}
}
