package interp

import (
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/check"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
	"github.com/graft/graft/interp/internal/eval"
)

var scriptedLeafType = &Type{New: func() Behavior { return &scriptedLeaf{} }}

// scriptedType is a type that the graph defines with a script.
type scriptedType struct {
	graph.NodeType
	tick, halt *eval.Code
}

func (l *lowering) scriptedType(name string, description *graph.Description) *scriptedType {
	if t := l.scripted[name]; t != nil {
		return t
	}
	t := &scriptedType{NodeType: description.NodeType}
	t.tick = eval.Compile(l.report.Script(t.Script), eval.NamesAreDeclared)
	if !check.IsBlank(t.OnHalt) {
		t.halt = eval.Compile(l.report.Script(t.OnHalt), eval.NamesAreDeclared)
	}
	l.scripted[name] = t
	return t
}

// scriptedLeaf runs a scripted type on cells of its own. Ports are copied in before the script, and those that it
// assigned are copied out afterwards.
type scriptedLeaf struct {
	// typ is the definition that the fields below were made for. State and memory outlast a change of it, by name.
	typ         *scriptedType
	kept        map[string]*blackboard.Cell
	ports       []portCell
	state       []stateCell
	temporaries []*blackboard.Cell
	tick, halt  eval.Frame
}

type portCell struct {
	name      string
	direction graph.Direction
	cell      *blackboard.Cell
	writes    uint64
}

type stateCell struct {
	cell  *blackboard.Cell
	first value.Value
}

func (s *scriptedLeaf) Tick(n *Node) Status {
	s.prepare(n)
	result := s.execute(n, s.typ.tick, s.tick)
	if result.Kind() == value.KindBool {
		return StatusOf(result.Bool())
	}
	answer, ok := ParseAnswer(result.Text())
	if !ok {
		n.Raise(fmt.Errorf("the script ended with %s; end it with SUCCESS, FAILURE, RUNNING, true or false", result.Brief()))
	}
	return answer
}

func (s *scriptedLeaf) Halt(n *Node) {
	if s.prepare(n); s.typ.halt != nil {
		s.execute(n, s.typ.halt, s.halt)
	}
}

func (s *scriptedLeaf) Reset(*Node) {
	for _, state := range s.state {
		state.cell.Set(state.first)
	}
}

func (s *scriptedLeaf) execute(n *Node, code *eval.Code, frame eval.Frame) value.Value {
	for _, cell := range s.temporaries {
		cell.Set(value.Value{})
	}
	for i := range s.ports {
		p := &s.ports[i]
		if p.cell.Set(value.Value{}); p.direction != graph.Out {
			p.cell.Set(n.Lookup(p.name))
		}
		p.writes = p.cell.Writes()
	}
	// What was assigned before an error stays written, as in any other script.
	defer s.copyOut(n)
	return code.Run(frame)
}

func (s *scriptedLeaf) copyOut(n *Node) {
	for _, p := range s.ports {
		if p.direction != graph.In && p.cell.Writes() != p.writes {
			n.Set(p.name, p.cell.Get())
		}
	}
}

// prepare makes the cells and frames for the node's type as it is now.
func (s *scriptedLeaf) prepare(n *Node) {
	if s.typ == n.def.scripted {
		return
	}
	old := s.kept
	*s = scriptedLeaf{typ: n.def.scripted, kept: map[string]*blackboard.Cell{}}
	cells := map[string]*blackboard.Cell{}
	frame := func(code *eval.Code) (frame eval.Frame) {
		for _, name := range code.Names {
			if cells[name] == nil {
				cells[name] = s.newCell(n, name, old[name])
			}
			frame = append(frame, cells[name])
		}
		return frame
	}
	if s.tick = frame(s.typ.tick); s.typ.halt != nil {
		s.halt = frame(s.typ.halt)
	}
}

func (s *scriptedLeaf) newCell(n *Node, name string, old *blackboard.Cell) *blackboard.Cell {
	if script.IsReserved(name) {
		return n.run.board.Cell(blackboard.Slot{Key: name})
	}
	cell := &blackboard.Cell{}
	described, isPort := s.typ.Ports[name]
	switch state, memory := s.typ.State[name], s.typ.Memory[name]; {
	case isPort:
		s.ports = append(s.ports, portCell{name: name, direction: described.Direction, cell: cell})
	case !state.IsZero():
		if cell.Set(state); old != nil && n.status != Idle {
			cell = old
		}
		s.kept[name], s.state = cell, append(s.state, stateCell{cell, state})
	case !memory.IsZero():
		if cell.Set(memory); old != nil {
			cell = old
		}
		s.kept[name] = cell
	default:
		s.temporaries = append(s.temporaries, cell)
	}
	return cell
}
