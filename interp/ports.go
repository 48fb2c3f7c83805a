package interp

import (
	"fmt"
	"time"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
	"github.com/graft/graft/interp/internal/eval"
)

func (n *Node) port(name string) *port {
	for i := range n.def.ports {
		if p := &n.def.ports[i]; p.name == name {
			return p
		}
	}
	return nil
}

// Has reports whether a port has a literal, a key, a link or a default.
func (n *Node) Has(name string) bool { return n.port(name) != nil }

// Lookup returns a port's value in the port's type. It is absent if the port is not bound or its key is not set.
func (n *Node) Lookup(name string) value.Value {
	if p := n.port(name); p != nil {
		return n.read(p)
	}
	return value.Value{}
}

// read takes a link's value if one is there, and else the port's own binding.
func (n *Node) read(p *port) value.Value {
	var v value.Value
	if p.inbound != nil {
		v = n.run.receive(p)
	}
	source := "a link"
	if v.IsZero() {
		if p.key == "" {
			return p.literal
		}
		if source, v = p.key, n.run.cells[p.ref].Get().At(p.path); v.IsZero() {
			return v
		}
	}
	v, err := graph.Convert(v, p.portType)
	if err != nil {
		n.Raise(fmt.Errorf("port %s, from %s: %w", p.name, source, err))
	}
	return v
}

// Value is Lookup for a port that must have a value. Without one, the tick ends with an error.
func (n *Node) Value(name string) value.Value {
	v := n.Lookup(name)
	if v.IsZero() {
		n.Raise(n.unset(name))
	}
	return v
}

func (n *Node) unset(name string) error {
	switch p := n.port(name); {
	case p == nil:
		return fmt.Errorf("port %s needs a value or a key", name)
	case p.key == "":
		return fmt.Errorf("port %s: no value is on its link; give the port a value to use meanwhile", name)
	case n.run.cells[p.ref].Get().IsZero():
		return fmt.Errorf("port %s: the key %q is not set", name, p.key)
	default:
		return fmt.Errorf("port %s: the key %q has no part %s", name, p.key, n.def.source.Ports[name].Path)
	}
}

// Int returns the Value of a port of type int.
func (n *Node) Int(name string) int { return int(n.Value(name).Int()) }

// Bool returns the Value of a port of type bool.
func (n *Node) Bool(name string) bool { return n.Value(name).Bool() }

// Answer returns the Value of a port of type status.
func (n *Node) Answer(name string) Status {
	answer, _ := ParseAnswer(n.Value(name).Text())
	return answer
}

// Millis returns the Value of a numeric port, taken as milliseconds.
func (n *Node) Millis(name string) time.Duration { return Millis(n.Value(name).Real()) }

// Millis converts milliseconds to a duration between zero and about a century.
func Millis(ms float64) time.Duration {
	return time.Duration(min(max(ms*float64(time.Millisecond), 0), 1<<62) + 0.5)
}

// Cell returns the cell of the key that a port is bound to, or nil.
func (n *Node) Cell(name string) *blackboard.Cell {
	if p := n.port(name); p != nil && p.key != "" {
		return n.run.cells[p.ref]
	}
	return nil
}

// Set writes to the links out of a port, and to the key that it is bound to.
func (n *Node) Set(name string, v value.Value) {
	p := n.port(name)
	if p == nil {
		return
	}
	if n.run.send(p, v); p.key == "" {
		return
	}
	cell := n.run.cells[p.ref]
	v, err := cell.Get().With(p.path, v)
	if err == nil && len(p.path) > 0 {
		err = eval.CheckSize(v)
	}
	if err == nil && script.IsReserved(p.key) {
		err = fmt.Errorf("%s is read-only", p.key)
	}
	if err != nil {
		n.Raise(fmt.Errorf("port %s: %w", name, err))
	}
	cell.Set(v)
}
