package interp

import (
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/check"
	"github.com/graft/graft/graph/value"
)

// link is a wire in one instance of its tree.
type link struct {
	*check.Wire
	scope *check.Scope
}

// linkName identifies a link from one program to the next.
type linkName struct {
	scope    string
	from, to graph.End
}

func (l link) name() linkName { return linkName{l.scope.Path, l.From, l.To} }

// linkState holds a link's two newest values that arrive in different steps: the newer may still be on its way.
type linkState struct{ older, newer delivery }

type delivery struct {
	value value.Value
	// arrives is the tick from which it can be read, and serial orders it among all the run's writes to links.
	arrives, serial int64
}

// bindLinks gives a node's ports their links, and adds the ports that have nothing else.
func (l *lowering) bindLinks(d *def) {
	for _, w := range l.report.Wires(d.id) {
		index, known := l.linkIndex[link{w, d.scope}]
		if !known {
			index = int32(len(l.links))
			l.linkIndex[link{w, d.scope}], l.links = index, append(l.links, link{w, d.scope})
		}
		if w.From.Node == d.id {
			p := l.portFor(d, w.From.Port)
			p.outbound = append(p.outbound, index)
		}
		if w.To.Node == d.id {
			p := l.portFor(d, w.To.Port)
			if p.inbound = append(p.inbound, index); p.portType == graph.TypeScript {
				d.script = boundScript{}
			}
		}
	}
}

func (l *lowering) portFor(d *def, name string) *port {
	at := slices.IndexFunc(d.ports, func(p port) bool { return p.name == name })
	if at < 0 {
		described, _ := l.report.Port(d.source, name)
		at, d.ports = len(d.ports), append(d.ports, port{name: name, portType: described.Type})
	}
	return &d.ports[at]
}

// carryLinks keeps the values of the links that the next program has too.
func (in *Interpreter) carryLinks(next *Program) {
	kept := make(map[linkName]linkState, len(in.links))
	for i, l := range in.program.links {
		kept[l.name()] = in.links[i]
	}
	in.links = make([]linkState, len(next.links))
	for i, l := range next.links {
		in.links[i] = kept[l.name()]
	}
}

// send writes a value to each link out of a port.
func (in *Interpreter) send(p *port, v value.Value) {
	for _, index := range p.outbound {
		l, state := in.program.links[index], &in.links[index]
		in.linkWrites++
		sent := delivery{value: v.At(l.Path), arrives: in.ticks, serial: in.linkWrites}
		if l.Delayed {
			sent.arrives++
		}
		if state.newer.arrives < sent.arrives {
			state.older = state.newer
		}
		state.newer = sent
	}
}

// receive returns the newest value that is present on a link into a port, or an absent value.
func (in *Interpreter) receive(p *port) value.Value {
	var newest delivery
	for _, index := range p.inbound {
		arrived := in.links[index].newer
		if arrived.arrives > in.ticks {
			arrived = in.links[index].older
		}
		expired := in.program.links[index].Mode == graph.Event && arrived.arrives != in.ticks
		if !expired && arrived.serial > newest.serial {
			newest = arrived
		}
	}
	return newest.value
}
