package wire

import (
	"time"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/run"
)

// Error is why a request was refused. Over HTTP it is sent as {"error": …}.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// GraphInfo is a row of GET /api/graphs.
type GraphInfo struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Revision int64     `json:"revision"`
	Nodes    int       `json:"nodes"`
	Updated  time.Time `json:"updated"`
	// Running says that one of its runs is ticking.
	Running bool `json:"running,omitzero"`
	// Files is present if the graph was opened from a file on disk.
	Files *Files `json:"files,omitzero"`
}

// GraphReply answers GET G.
type GraphReply struct {
	ID       string          `json:"id"`
	Name     string          `json:"name"`
	Revision int64           `json:"revision"`
	Graph    *graph.Graph    `json:"graph"`
	Problems []graph.Problem `json:"problems"`
}

// Stored answers a request that made a graph or a revision.
type Stored struct {
	ID       string `json:"id,omitempty"`
	Revision int64  `json:"revision"`
}

// Created answers POST /api/graphs with the first graph that was made, and all of them if there are several.
type Created struct {
	Stored
	Graphs []CreatedGraph `json:"graphs,omitempty"`
}

// CreatedGraph is one of several graphs that an upload made.
type CreatedGraph struct {
	Stored
	Name string `json:"name"`
}

// Rename is the body of PATCH G.
type Rename struct {
	Name string `json:"name"`
}

// DiffRequest is the body of POST G/diffs. Without Base, the diff is taken as made on the newest revision.
type DiffRequest struct {
	ID     string     `json:"id,omitempty"`
	Base   *int64     `json:"base,omitzero"`
	Diff   *diff.Diff `json:"diff"`
	Client string     `json:"client,omitempty"`
	// Author is the name of the person who made it, for the history.
	Author string `json:"author,omitempty"`
}

// Revision is a row of GET G/revisions?before=N&limit=M, which lists the newest first.
type Revision struct {
	Revision int64     `json:"revision"`
	Time     time.Time `json:"time"`
	Client   string    `json:"client,omitempty"`
	Author   string    `json:"author,omitempty"`
	// Summary says in words what changed.
	Summary string `json:"summary"`
}

// Version is a row of GET G/versions, which lists the newest first. POST takes Name and Note, and optionally
// Revision, and answers with the whole.
type Version struct {
	Name     string    `json:"name"`
	Note     string    `json:"note,omitempty"`
	Revision int64     `json:"revision,omitzero"`
	Time     time.Time `json:"time,omitzero"`
}

// Rollback is the body of POST G/rollback and of POST G/revert.
type Rollback struct {
	Revision int64  `json:"revision"`
	Client   string `json:"client,omitempty"`
	Author   string `json:"author,omitempty"`
}

// RunCommand is the body of POST G/runs/{name}, which makes the run if need be and answers with a RunReply. The
// settings that are given are stored in the run's setup before the action, if there is one, is taken.
type RunCommand struct {
	Action string   `json:"action,omitempty" ts:"'start' | 'pause' | 'resume' | 'step' | 'stop' | 'apply'"`
	RateHz *float64 `json:"rate_hz,omitzero"`
	Loop   *bool    `json:"loop,omitzero"`
	Real   *bool    `json:"real,omitzero"`
}

// RunReply answers GET G/runs/{name}.
type RunReply struct {
	State    run.State `json:"state"`
	Step     int64     `json:"step"`
	Revision int64     `json:"revision"`
	// Statuses holds each node's status now, and Results the last answer of those that have one, by instance path.
	Statuses   map[string]string                 `json:"statuses"`
	Results    map[string]string                 `json:"results"`
	Blackboard map[string]value.Value            `json:"blackboard"`
	Scopes     map[string]map[string]value.Value `json:"scopes"`
	Error      *run.Fault                        `json:"error"`
}

// Event is the body of POST G/runs/{name}/events.
type Event struct {
	Name    string      `json:"name"`
	Payload value.Value `json:"payload,omitzero"`
}
