// Package diff edits graphs. A Diff applies whole or not at all, and one can be computed between any two graphs.
//
// Apply makes an edit, and Between finds one; the inverse of an edit is Between(after, before). Conflict says whether
// an edit made on an older graph may still go in. Match gives a graph that was read afresh the ids of the one that it
// replaces. Describe and Summary put a change into words, and Compare makes one graph that shows it. Carry makes a
// change in a graph that has moved on.
//
// Every graph passed in must be valid, and every graph returned is. Nothing here changes its arguments or keeps state,
// so any goroutine may call anything.
package diff

import (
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

// IsEmpty reports whether d has no entries.
func (d *Diff) IsEmpty() bool {
	entries := len(d.RemoveLinks) + len(d.RemoveNodes) + len(d.AddNodes) + len(d.Place) + len(d.AddLinks) +
		len(d.SetPorts) + len(d.SetNodes) + len(d.SetTrees) +
		len(d.SetVariables) + len(d.SetTypes) + len(d.SetSettings) + len(d.SetFiles)
	return entries == 0 && !d.SetMain.Set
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

// NodeChange holds the fields of a node that change. Conditions merge by name; ports are replaced whole.
type NodeChange struct {
	Type       Field[string]                      `json:"type,omitzero"`
	Name       Field[string]                      `json:"name,omitzero"`
	Tree       Field[string]                      `json:"tree,omitzero"`
	Ports      Field[map[string]graph.Binding]    `json:"ports,omitzero"`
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

func (f Field[T]) assign(target *T) {
	if f.Set {
		*target = f.Value
	}
}
