// Package graph is Graft's data model: trees of nodes, their ports and links, and descriptions of node types. It
// knows nothing of ticking.
//
// A Graph is never changed once it has been shared. An edit makes a new Graph that shares the untouched nodes with
// the old one, so any goroutine may read any graph, and an unchanged node is the same pointer in both.
//
// A graph that passes Validate is a forest whose references all lead somewhere. It may still be unfinished; package
// check lists its problems.
package graph

import "github.com/graft/graft/graph/value"

// Format is the version of the JSON form that this release writes.
const Format = 1

// Graph is a set of named trees and everything they need to run.
type Graph struct {
	Format int `json:"format"`
	// Main names the tree that a run ticks.
	Main  string           `json:"main,omitempty"`
	Trees map[string]*Tree `json:"trees"`
	// Nodes holds every node by id. An id has no "/" and never changes.
	Nodes map[string]*Node `json:"nodes"`
	// Links is sorted by CompareLinks.
	Links     []Link               `json:"links,omitempty"`
	Variables map[string]*Variable `json:"variables,omitempty"`
	// Types describes node types that are not built in.
	Types    map[string]*NodeType   `json:"types,omitempty"`
	Settings map[string]value.Value `json:"settings,omitempty"`
	// Files holds the original text of imported files, which export patches.
	Files map[string]*File `json:"files,omitempty"`
}

// New returns a graph with nothing in it.
func New() *Graph {
	return &Graph{Format: Format, Trees: map[string]*Tree{}, Nodes: map[string]*Node{}}
}

// Tree is a named root, with the ports through which a SubTree node passes it data.
type Tree struct {
	Root   string          `json:"root,omitempty"`
	Ports  map[string]Port `json:"ports,omitempty"`
	Note   string          `json:"note,omitempty"`
	Origin Origin          `json:"origin,omitempty"`
}

// Node is one use of a node type.
type Node struct {
	Type     string   `json:"type"`
	Name     string   `json:"name,omitempty"`
	Children []string `json:"children,omitempty"`
	// Tree names the tree that a SubTree node instantiates. That tree may be missing.
	Tree       string               `json:"tree,omitempty"`
	Ports      map[string]Binding   `json:"ports,omitempty"`
	Conditions map[Condition]string `json:"conditions,omitempty"`
	Disabled   bool                 `json:"disabled,omitzero"`
	Note       string               `json:"note,omitempty"`
	// Home names the tree on whose canvas the node is drawn while it is loose.
	Home   string `json:"home,omitempty"`
	Origin Origin `json:"origin,omitempty"`
}

// Label is what people call the node: its name, else the tree that it calls, else its type.
func (n *Node) Label() string {
	switch {
	case n.Name != "":
		return n.Name
	case n.Type == SubTree && n.Tree != "":
		return n.Tree
	default:
		return n.Type
	}
}

const (
	// SubTree is the type of a node that instantiates another tree.
	SubTree = "SubTree"
	// AutoremapPort is the port of a SubTree node that, when true, aliases every key not starting with "_".
	AutoremapPort = "_autoremap"
	// SameKey is the key of a binding that names the key after its port.
	SameKey = "="
)

// Binding gives a port either a literal Value or a blackboard Key.
type Binding struct {
	Value value.Value `json:"value,omitzero"`
	Key   string      `json:"key,omitempty"`
	// Path selects part of the key's value, as in "pose.x" or "points[0]".
	Path string `json:"path,omitempty"`
}

// Equal reports whether two bindings give a port the same literal, or the same part of the same key.
func (b Binding) Equal(other Binding) bool {
	return b.Key == other.Key && b.Path == other.Path && b.Value.Equal(other.Value)
}

// Condition names a script that any node may carry.
type Condition string

// The conditions.
const (
	FailureIf Condition = "failureIf"
	SuccessIf Condition = "successIf"
	SkipIf    Condition = "skipIf"
	While     Condition = "while"
	OnSuccess Condition = "onSuccess"
	OnFailure Condition = "onFailure"
	OnHalted  Condition = "onHalted"
	Post      Condition = "post"
)

// Conditions lists the conditions in the order in which they are evaluated.
var Conditions = [...]Condition{FailureIf, SuccessIf, SkipIf, While, OnSuccess, OnFailure, OnHalted, Post}

// Variable declares a key of the root scope.
type Variable struct {
	Type    string      `json:"type,omitempty"`
	Initial value.Value `json:"initial,omitzero"`
	Note    string      `json:"note,omitempty"`
}
