// Package nodes is the library of built-in node types: those of BehaviorTree.CPP 4, the controls and decorators of
// Nav2, and a few of Graft's own. Each is described beside its behaviour, and docs/nodes.md is made from that.
//
// A Behavior here belongs to one node of one run. It clears its progress when its node is Starting, so most need no
// halt hook.
package nodes

import (
	"sync"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

// Library returns the built-in types.
func Library() *interp.Library { return library() }

var library = sync.OnceValue(func() *interp.Library {
	return interp.NewLibrary(
		sequenceTypes, parallelTypes, branchTypes(), tryCatchTypes, layerTypes, ensembleTypes, pipelineTypes,
		recoveryTypes, decoratorTypes, repeatTypes, timeTypes, gateTypes(), loopTypes, leafTypes, keyTypes)
})

type (
	types = map[string]*interp.Type
	ports = map[string]graph.Port
)

// traits is the part of a type that most leave empty.
type traits = interp.Type

// define completes a type's traits with what every type has.
func define(kind graph.Kind, source graph.Source, help string, p ports, t traits) *interp.Type {
	described := graph.Describe(graph.NodeType{Kind: kind, Help: help, Ports: p}, source)
	t.NodeType, t.Source = described.NodeType, source
	if t.MinChildren == 0 {
		t.MinChildren, t.MaxChildren = described.MinChildren, described.MaxChildren
	}
	return &t
}

func control(source graph.Source, help string, p ports, t traits) *interp.Type {
	return define(graph.KindControl, source, help, p, t)
}

func decorator(source graph.Source, help string, p ports, t traits) *interp.Type {
	return define(graph.KindDecorator, source, help, p, t)
}

func action(source graph.Source, help string, p ports, t traits) *interp.Type {
	return define(graph.KindAction, source, help, p, t)
}

// alias is Graft's name for a type of BehaviorTree.CPP.
func alias(name string, original *interp.Type) *interp.Type {
	t := *original
	t.Source, t.SameAs = graph.FromGraft, name
	return &t
}

// never describes a type that gives none of the answers.
func never(answers ...interp.Status) (d graph.Description) {
	for _, answer := range answers {
		d.Never = append(d.Never, answer.String())
	}
	return d
}

// stateless makes nodes that all share one function.
func stateless(tick interp.Func) func() interp.Behavior {
	return func() interp.Behavior { return tick }
}

// stateful makes nodes that each have their own copy of first.
func stateful[T any, P interface {
	*T
	interp.Behavior
}](first T) func() interp.Behavior {
	return func() interp.Behavior {
		own := first
		return P(&own)
	}
}

func required(portType, help string) graph.Port {
	return graph.Port{Direction: graph.In, Type: portType, Required: true, Help: help}
}

func optional(portType string, fallback value.Value, help string) graph.Port {
	return graph.Port{Direction: graph.In, Type: portType, Default: fallback, Help: help}
}

func output(portType, help string) graph.Port {
	return graph.Port{Direction: graph.Out, Type: portType, Help: help}
}

// none is the default of a port that has none.
var none value.Value

// eachItsOwn is the Role of a control in which every position has a purpose of its own.
func eachItsOwn(position, _ int) int { return position }
