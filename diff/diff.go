// Package diff edits graphs. A Diff applies whole or not at all, and one can be computed between any two graphs.
package diff

import (
	"github.com/go-json-experiment/json"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// Diff is a GraphDiff. Its fields apply in the order in which they stand here.
type Diff struct {
	RemoveLinks  []graph.Link               `json:"remove_links,omitempty"`
	RemoveNodes  []string                   `json:"remove_nodes,omitempty"`
	AddNodes     map[string]*graph.Node     `json:"add_nodes,omitempty"`
	Place        []Placement                `json:"place,omitempty"`
	AddLinks     []graph.Link               `json:"add_links,omitempty"`
	SetPorts     []PortChange               `json:"set_ports,omitempty"`
	SetNodes     map[string]NodeChange      `json:"set_nodes,omitempty"`
	SetTrees     map[string]*TreeChange     `json:"set_trees,omitempty"`
	SetMain      Field[string]              `json:"set_main,omitzero"`
	SetVariables map[string]*graph.Variable `json:"set_variables,omitempty"`
	SetTypes     map[string]*graph.NodeType `json:"set_types,omitempty"`
	SetSettings  map[string]value.Value     `json:"set_settings,omitempty"`
	SetFiles     map[string]*graph.File     `json:"set_files,omitempty"`
}

// Placement moves a node under Parent, before a sibling or else last. A nil Parent makes it loose.
type Placement struct {
	Node   string  `json:"node"`
	Parent *string `json:"parent"`
	Before string  `json:"before,omitempty"`
}

// PortChange binds a port, or unsets it if To is nil.
type PortChange struct {
	Node string         `json:"node"`
	Port string         `json:"port"`
	To   *graph.Binding `json:"to"`
}

// NodeChange holds the fields of a node that change. Conditions merge by name.
type NodeChange struct {
	Type       Field[string]                      `json:"type,omitzero"`
	Name       Field[string]                      `json:"name,omitzero"`
	Tree       Field[string]                      `json:"tree,omitzero"`
	Conditions Field[map[graph.Condition]*string] `json:"conditions,omitzero"`
	Disabled   Field[bool]                        `json:"disabled,omitzero"`
	Note       Field[string]                      `json:"note,omitzero"`
	Home       Field[string]                      `json:"home,omitzero"`
	Origin     Field[graph.Origin]                `json:"origin,omitzero"`
}

// TreeChange holds the fields of a tree that change. A tree that does not exist is made.
type TreeChange struct {
	Root   Field[string]                `json:"root,omitzero"`
	Ports  Field[map[string]graph.Port] `json:"ports,omitzero"`
	Note   Field[string]                `json:"note,omitzero"`
	Origin Field[graph.Origin]          `json:"origin,omitzero"`
}

// Field is a change that may be left out. Setting the zero value, which is null in JSON, unsets the field.
type Field[T any] struct {
	Set   bool
	Value T
}

// To returns a change to v.
func To[T any](v T) Field[T] { return Field[T]{Set: true, Value: v} }

// IsZero reports whether the field is left as it is.
func (f Field[T]) IsZero() bool { return !f.Set }

// MarshalJSON writes the new value.
func (f Field[T]) MarshalJSON() ([]byte, error) { return json.Marshal(f.Value) }

// UnmarshalJSON reads the new value.
func (f *Field[T]) UnmarshalJSON(data []byte) error {
	f.Set = true
	return json.Unmarshal(data, &f.Value)
}
