package btxml

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// extras is what a graph holds beyond its file's elements. People edit the elements and forget the comment, so an
// extra that refines an element counts only while the element is as it would be written.
//
// A node is named by its address, which outlasts most edits: its tree, type and name as they are written and, if
// others share those, which of how many it is, as in "Patrol/Move:drive#2/3". A loose node is "loose1" and so on.
type extras struct {
	Links     []graph.Link               `json:"links"`
	Variables map[string]*graph.Variable `json:"variables"`
	Settings  map[string]value.Value     `json:"settings"`
	// Types holds scripts, and the ports that a model cannot fully describe. One with a kind has no model.
	Types map[string]typeExtra `json:"types"`
	// Trees holds such ports of trees.
	Trees map[string]map[string]graph.Port `json:"trees"`
	// Inferred lists the models that were written for other editors, and are no part of the graph.
	Inferred []string               `json:"inferred"`
	Nodes    map[string]nodeExtra   `json:"nodes"`
	Loose    map[string]*graph.Node `json:"loose"`
}

type typeExtra struct {
	Kind   graph.Kind             `json:"kind,omitempty"`
	Ports  map[string]graph.Port  `json:"ports,omitempty"`
	State  map[string]value.Value `json:"state,omitempty"`
	Memory map[string]value.Value `json:"memory,omitempty"`
	Script string                 `json:"script,omitempty"`
	OnHalt string                 `json:"on_halt,omitempty"`
}

type nodeExtra struct {
	// Type is the type that is written as another.
	Type string `json:"type,omitempty"`
	// Typed lists the ports whose text is a number, a boolean or null.
	Typed []string `json:"typed,omitempty"`
	// Ports holds the other bindings that their attributes do not give back.
	Ports map[string]graph.Binding `json:"ports,omitempty"`
	// Enabled marks a _skipIf="true" that is a condition like any other.
	Enabled bool `json:"enabled,omitzero"`
}

func (x extras) hasTypedPorts() bool {
	for _, n := range x.Nodes {
		if len(n.Typed) > 0 {
			return true
		}
	}
	return false
}

func (r *reading) ids() []string {
	ids := make([]string, len(r.nodes))
	for i, n := range r.nodes {
		ids[i] = n.id
	}
	return ids
}

// addresses returns the address of each of r.nodes.
func (r *reading) addresses() []string {
	addresses, total := make([]string, len(r.nodes)), map[string]int{}
	for i, n := range r.nodes {
		addresses[i] = n.tree + "/" + cmp.Or(n.node.Tree, n.node.Type)
		if n.node.Name != "" {
			addresses[i] += ":" + n.node.Name
		}
		total[addresses[i]]++
	}
	seen := map[string]int{}
	for i, address := range addresses {
		if total[address] > 1 || strings.Contains(address, "#") {
			seen[address]++
			addresses[i] = fmt.Sprintf("%s#%d/%d", address, seen[address], total[address])
		}
	}
	return addresses
}
