package graph

import "github.com/graft/graft/graph/value"

// Catalog describes the node types that a program implements, by name.
type Catalog map[string]*Description

// Source says where a type comes from, and so which other engines can run it.
type Source string

// The sources of a type.
const (
	// FromBTCPP types are built into BehaviorTree.CPP 4 as well.
	FromBTCPP Source = "btcpp"
	// FromBTCPP3 types are built into BehaviorTree.CPP 3, but not 4.
	FromBTCPP3 Source = "btcpp3"
	// FromNav2 types are Nav2's plugins.
	FromNav2 Source = "nav2"
	// FromGraft types exist only here.
	FromGraft Source = "graft"
	// FromGraph types are described in a graph's Types.
	FromGraph Source = "graph"
	// FromUse types are described nowhere, and inferred from the nodes that use them.
	FromUse Source = "inferred"
)

// Description is all that the checker, the XML reader, the editor and the node reference know of a type.
type Description struct {
	NodeType
	Source Source `json:"source"`
	// MinChildren and MaxChildren bound the number of children. A negative MaxChildren is no bound.
	MinChildren int `json:"min_children"`
	MaxChildren int `json:"max_children"`
	// SameAs names the BehaviorTree.CPP type that behaves as this one does.
	SameAs string `json:"same_as,omitempty"`
	// Simulated marks a type that has no implementation.
	Simulated bool `json:"simulated,omitzero"`
	// Parallel marks a control whose branches run side by side, so that their order must not matter.
	Parallel bool `json:"parallel,omitzero"`
	// Restarts marks a control that starts at its first child on every tick.
	Restarts bool `json:"restarts,omitzero"`
	// GoesOnAfter is the result, if there is just one, that lets a control come to its next child.
	GoesOnAfter string `json:"-"`
	// Never lists the answers that the type cannot give.
	Never []string `json:"-"`
	// Compared maps a port to the ports that the node compares it with, so that a value can be guessed for it.
	Compared map[string][]string `json:"-"`
	// Check, if set, says what is wrong with a use of the type beyond its child count and port types.
	Check func(Use) error `json:"-"`
}

// Use is a node as Description.Check sees it.
type Use struct {
	Node *Node
	// Literal returns a port's literal or default in the port's type. It is absent if the port is bound to a key.
	Literal func(port string) value.Value
}

// Describe returns the description of a type that is known only by what a graph says of it.
func Describe(t NodeType, source Source) *Description {
	d := &Description{NodeType: t, Source: source, Simulated: t.Script == ""}
	switch t.Kind {
	case KindControl:
		d.MinChildren, d.MaxChildren = 1, -1
	case KindDecorator:
		d.MinChildren, d.MaxChildren = 1, 1
	}
	return d
}
