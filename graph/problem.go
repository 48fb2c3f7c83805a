package graph

// Severity says whether a problem keeps a graph from running.
type Severity string

// The severities. A graph with an error is stored, but runs stay on the last revision without one.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is something unfinished or suspect in a graph. Problems are computed, never stored.
type Problem struct {
	// Code names the kind of problem, for programs.
	Code     string   `json:"code"`
	Severity Severity `json:"severity"`
	// Node is the id of the node at fault, if there is one.
	Node string `json:"node,omitempty"`
	// Type is the node type at fault, if the fault is in a graph's description of one.
	Type string `json:"type,omitempty"`
	// Field is the port or condition at fault, if there is one.
	Field string `json:"field,omitempty"`
	// Position is the place in that field's script, in characters from 1.
	Position int `json:"position,omitzero"`
	// File and Line are the place in an imported file, where that is known.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitzero"`
	// Unreached marks a problem that the main tree never comes to, so that it keeps nothing from running.
	Unreached bool `json:"unreached,omitzero"`
	// Message says what is wrong and how to fix it.
	Message string `json:"message"`
}
