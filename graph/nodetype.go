package graph

import "github.com/graft/graft/graph/value"

// Kind is the family of a node type.
type Kind string

// The kinds of node type. Actions and conditions are leaves, and a condition never answers RUNNING.
const (
	KindAction    Kind = "action"
	KindCondition Kind = "condition"
	KindControl   Kind = "control"
	KindDecorator Kind = "decorator"
	KindSubTree   Kind = "subtree"
)

// IsLeaf reports whether k is an action or a condition.
func (k Kind) IsLeaf() bool { return k == KindAction || k == KindCondition }

// Direction says whether a node reads a port, writes it, or both. It is empty where nobody has said.
type Direction string

// The directions.
const (
	In    Direction = "in"
	Out   Direction = "out"
	InOut Direction = "inout"
)

// The port and variable types that Graft understands. Any other, or none, is opaque: its values pass unchanged.
const (
	TypeBool   = "bool"
	TypeInt    = "int"
	TypeNumber = "number"
	TypeString = "string"
	TypeList   = "list"
	TypeObject = "object"
	// TypeScript is the source of a script.
	TypeScript = "script"
	// TypeKey is the name of a blackboard key, written with or without braces.
	TypeKey = "key"
	// TypeStatus is SUCCESS, FAILURE, RUNNING or SKIPPED.
	TypeStatus = "status"
)

// Port describes one port of a node type or a tree.
type Port struct {
	Direction Direction   `json:"direction,omitempty"`
	Type      string      `json:"type,omitempty"`
	Default   value.Value `json:"default,omitzero"`
	// DefaultKey is the key that the port is bound to when a node leaves it unset.
	DefaultKey string `json:"default_key,omitempty"`
	Required   bool   `json:"required,omitzero"`
	// Choices, if any, are the only values that the port takes.
	Choices []string `json:"choices,omitempty"`
	Help    string   `json:"help,omitempty"`
}

// NodeType is what a graph can say about a type. With a Script it is a scripted type, which needs no Go.
type NodeType struct {
	Kind  Kind            `json:"kind"`
	Ports map[string]Port `json:"ports,omitempty"`
	Help  string          `json:"help,omitempty"`
	// State holds the first values of names that a reset restores.
	State map[string]value.Value `json:"state,omitempty"`
	// Memory holds the first values of names that last for the run.
	Memory map[string]value.Value `json:"memory,omitempty"`
	Script string                 `json:"script,omitempty"`
	OnHalt string                 `json:"on_halt,omitempty"`
}
