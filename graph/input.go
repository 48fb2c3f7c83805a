package graph

import "github.com/graft/graft/graph/value"

// Input is a key or constant that a graph reads and never sets, so that it must come from outside.
type Input struct {
	// Scope is the instance path of the SubTree node whose scope holds the key; empty for the root scope.
	Scope string `json:"scope,omitempty"`
	Key   string `json:"key"`
	// Constant marks an upper-case name, which is seen in every scope.
	Constant bool `json:"constant,omitzero"`
	// Guess is a value that lets a simulated run go on.
	Guess value.Value `json:"guess"`
	// Choices are the strings that the key is compared with.
	Choices []string `json:"choices,omitempty"`
}
