package interp

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/check"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
	"github.com/graft/graft/interp/internal/eval"
)

// The types of nodes that have no implementation. A Sequence of one child passes that child's answer through.
var (
	simulatedLeafType   = &Type{Outside: true}
	simulatedParentType = &Type{Builtin: Sequence}
)

// lowering builds one Program from a report without errors.
type lowering struct {
	*Program
	library       *Library
	code, oldCode map[*script.Script]*eval.Code
	slotIndex     map[blackboard.Slot]int32
	linkIndex     map[link]int32
	scripted      map[string]*scriptedType
	instant       map[string]bool
	placed, order int32
}

func newLowering(library *Library, report *check.Report, oldCode map[*script.Script]*eval.Code) *lowering {
	l := &lowering{
		Program: &Program{
			report: report, defs: make([]def, report.Instances), paths: make([]string, report.Instances),
			literals: map[blackboard.Slot]value.Value{},
		},
		library: library, code: map[*script.Script]*eval.Code{}, oldCode: oldCode,
		slotIndex: map[blackboard.Slot]int32{}, scripted: map[string]*scriptedType{}, instant: map[string]bool{},
		linkIndex: map[link]int32{},
	}
	for _, id := range report.Instant {
		l.instant[id] = true
	}
	return l
}

func (l *lowering) lower() *Program {
	if g := l.report.Graph; len(l.defs) > 0 {
		l.placed = 1
		l.node(0, -1, l.report.RootScope(), g.Trees[g.Main].Root)
	}
	return l.Program
}

func (l *lowering) node(index, parent int32, scope *check.Scope, id string) {
	source := l.report.Graph.Nodes[id]
	d := &l.defs[index]
	*d = def{id: id, source: source, scope: scope, parent: parent, order: l.order}
	l.order++
	l.paths[index] = scope.InstancePath(id)
	l.bindPorts(d)
	l.bindLinks(d)
	l.bindConditions(d)

	children := source.Children
	if root := l.report.Callee(source); root != "" {
		children, scope = []string{root}, l.report.Enter(scope, id, source)
		for key, literal := range scope.Literals {
			l.literals[blackboard.Slot{Scope: scope.Path, Key: key}] = literal
		}
		l.bindCopies(d, scope)
	}
	d.firstChild, d.childCount = l.placed, int32(len(children))
	l.placed += d.childCount
	l.chooseType(d)
	for i, child := range children {
		l.node(d.firstChild+int32(i), index, scope, child)
	}
	d.end = l.order
}

func (l *lowering) chooseType(d *def) {
	description := l.report.Describe(d.source.Type)
	switch {
	case l.report.IsSimulatedLeaf(d.source):
		d.typ, d.instant = simulatedLeafType, l.instant[d.id]
	case description.Simulated:
		d.typ = simulatedParentType
	case description.Script != "":
		d.typ, d.scripted = scriptedLeafType, l.scriptedType(d.source.Type, description)
	default:
		d.typ = l.library.types[d.source.Type]
	}
	if d.builtin = d.typ.Builtin; d.builtin == behaviorLeaf && d.childCount > 0 {
		d.builtin = behaviorParent
	}
	if description.Kind == graph.KindCondition && description.Source == graph.FromGraph {
		d.flags |= mustFinish
	}
	if d.source.Disabled {
		d.flags |= conditional
	}
}

func (l *lowering) bindPorts(d *def) {
	for name, described := range l.report.Ports(d.source) {
		binding, _ := described.Resolve(d.source, name) // Only a simulated type's literal can fail here; none reads it.
		p := port{name: name, portType: described.Type, literal: binding.Value, key: binding.Key}
		switch {
		case p.key != "":
			p.ref = l.ref(d.scope, p.key)
			p.path, _ = value.ParsePath(binding.Path)
		case p.literal.IsZero():
			continue
		case p.portType == graph.TypeScript && !l.report.Describe(d.source.Type).Simulated:
			d.script = l.bindScript(d.scope, p.literal.Text())
		}
		d.ports = append(d.ports, p)
	}
}

func (l *lowering) bindConditions(d *def) {
	if len(d.source.Conditions) == 0 {
		return
	}
	d.conditions, d.flags = &conditions{}, d.flags|conditional
	for i, name := range graph.Conditions {
		if source := d.source.Conditions[name]; !check.IsBlank(source) {
			d.conditions[i] = l.bindScript(d.scope, source)
		}
	}
}

func (l *lowering) bindScript(scope *check.Scope, source string) boundScript {
	parsed := l.report.Script(source)
	code := l.code[parsed]
	if code == nil {
		if code = l.oldCode[parsed]; code == nil {
			code = eval.Compile(parsed, eval.KeysMustExist)
		}
		l.code[parsed] = code
	}
	bound := boundScript{code: code, refs: int32(len(l.refs))}
	for _, name := range code.Names {
		l.ref(scope, name)
	}
	return bound
}

// ref adds a use of a key, and returns its index among the run's cells.
func (l *lowering) ref(scope *check.Scope, key string) int32 {
	slot := slotOf(scope, key)
	index, known := l.slotIndex[slot]
	if !known {
		index = int32(len(l.slots))
		l.slotIndex[slot], l.slots = index, append(l.slots, slot)
	}
	l.refs = append(l.refs, index)
	return int32(len(l.refs) - 1)
}

func slotOf(scope *check.Scope, key string) (slot blackboard.Slot) {
	slot.Scope, slot.Key = scope.Resolve(key)
	return slot
}
