// Package wire defines the messages of the editor's WebSocket and the bodies of the HTTP API. The editor's
// TypeScript types are generated from it.
//
// A socket is opened at /api/graphs/{id}/live, with the optional parameters client (an id that stays the same across
// reconnections) and run (the run to watch, "main" by default). The server sends Hello first, and then every later
// revision once and in order: as an Ack if this socket sent the diff, and otherwise as an Edit.
package wire

import (
	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/run"
)

// Request is a message from an editor.
type Request struct {
	// Type is "diff", which uses ID, Base, Diff, Client and Author; "watch", which uses Run; "presence", which uses
	// Author, Nodes and Editing; or "ping".
	Type string     `json:"type" ts:"'diff' | 'watch' | 'presence' | 'ping'"`
	ID   string     `json:"id,omitempty"`
	Base *int64     `json:"base,omitzero"`
	Diff *diff.Diff `json:"diff,omitzero"`
	// Client stands in for the socket's own, for a diff that was left unsent by a client that is gone.
	Client  string   `json:"client,omitempty"`
	Author  string   `json:"author,omitempty"`
	Run     string   `json:"run,omitempty"`
	Nodes   []string `json:"nodes,omitempty"`
	Editing bool     `json:"editing,omitzero"`
}

// Pong answers a ping. A browser hides the WebSocket's own pings, so this is how an editor knows that the line is alive.
type Pong struct {
	Type string `json:"type" ts:"'pong'"`
}

// Peers lists the clients that have sent a presence and are still connected. It is sent whenever that changes.
type Peers struct {
	Type  string `json:"type" ts:"'peers'"`
	Peers []Peer `json:"peers"`
}

// Peer is who is at a client, what they have selected, and whether they are changing it.
type Peer struct {
	Client  string   `json:"client"`
	Author  string   `json:"author"`
	Nodes   []string `json:"nodes"`
	Editing bool     `json:"editing,omitzero"`
}

// Hello gives an editor the graph as it stands.
type Hello struct {
	Type     string        `json:"type" ts:"'hello'"`
	Name     string        `json:"name"`
	Revision int64         `json:"revision"`
	Graph    *graph.Graph  `json:"graph"`
	Catalog  graph.Catalog `json:"catalog"`
	Analysis Analysis      `json:"analysis"`
	Runs     []RunInfo     `json:"runs"`
	// Files is present if the graph was opened from a file on disk.
	Files *Files `json:"files,omitzero"`
}

// Ack says that a diff is stored. For a diff that was sent again, Revision is the one it got the first time, which
// may be no newer than what the editor has.
type Ack struct {
	Type     string `json:"type" ts:"'ack'"`
	ID       string `json:"id"`
	Revision int64  `json:"revision"`
}

// Reject says that a request changed nothing, and why.
type Reject struct {
	Type  string `json:"type" ts:"'reject'"`
	ID    string `json:"id"`
	Error Error  `json:"error"`
}

// Edit is a revision that came from elsewhere: another socket, HTTP or a rollback.
type Edit struct {
	Type     string     `json:"type" ts:"'edit'"`
	ID       string     `json:"id,omitempty"`
	Client   string     `json:"client,omitempty"`
	Revision int64      `json:"revision"`
	Diff     *diff.Diff `json:"diff"`
	Author   string     `json:"author,omitempty"`
	Summary  string     `json:"summary"`
}

// Analysis is what the checker makes of a revision. One follows each revision, unless a newer one has overtaken it.
type Analysis struct {
	Type     string          `json:"type" ts:"'analysis'"`
	Revision int64           `json:"revision"`
	Problems []graph.Problem `json:"problems"`
	// Types describes the types that are not in the catalog, or that the graph overrides: its own, and inferred ones.
	Types  graph.Catalog `json:"types"`
	Inputs []graph.Input `json:"inputs"`
	// Instant lists the simulated leaves that, by default, answer at once. The others take a second.
	Instant []string `json:"instant"`
	// Dialect is present if the graph came from XML.
	Dialect *graphfile.Dialect `json:"dialect,omitzero"`
}

// Runs lists a graph's runs. It is sent when one is made or removed, or changes its state or setup.
type Runs struct {
	Type string    `json:"type" ts:"'runs'"`
	Runs []RunInfo `json:"runs"`
}

// RunInfo is a run's name, state and setup.
type RunInfo struct {
	Name  string    `json:"name"`
	State run.State `json:"state"`
	Setup run.Setup `json:"setup"`
}

// Notice says that something other than a revision happened to the graph.
type Notice struct {
	Type string `json:"type" ts:"'notice'"`
	// What is "renamed", with Name; "versioned", when a version was saved; or "deleted", after which the socket closes.
	What string `json:"what" ts:"'renamed' | 'versioned' | 'deleted'"`
	Name string `json:"name,omitempty"`
}

// Frame is what changed in the watched run since the frame before.
type Frame struct {
	Type string `json:"type" ts:"'frame'"`
	// Snapshot, the name of the run, marks a frame that replaces all that the viewer knows: marks, values and log.
	Snapshot string    `json:"snapshot,omitempty"`
	State    run.State `json:"state"`
	Step     int64     `json:"step"`
	// Time is the run's clock in milliseconds.
	Time     int64 `json:"time"`
	Revision int64 `json:"revision"`
	// Paths gives each node's instance path, by index. It comes with a snapshot and when the nodes change; every mark
	// is then zero but those in Marks. In a snapshot its absence means that there are no nodes.
	Paths []string `json:"paths,omitzero"`
	// Marks holds pairs: the distance from the index of the pair before (the first from 0), and an interp.Mark.
	Marks []int `json:"marks,omitempty"`
	// Progress, if present, replaces the list of running nodes.
	Progress []interp.Progress `json:"progress,omitzero"`
	Values   []run.Entry       `json:"values,omitempty"`
	// Error is in every frame for as long as the error stands.
	Error *run.Fault    `json:"error,omitzero"`
	Log   []run.LogLine `json:"log,omitempty"`
}
