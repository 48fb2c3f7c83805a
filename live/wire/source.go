package wire

import (
	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
)

// Source answers GET G/source: one file of a revision, as it would be exported.
type Source struct {
	Revision int64  `json:"revision"`
	File     string `json:"file"`
	// Files lists the graph's files, the top-level one first.
	Files []string `json:"files"`
	Text  string   `json:"text"`
	// Places says where each node of this file starts.
	Places map[string]Place `json:"places"`
}

// Place is a place in a text. Both numbers count from 1, the column in characters.
type Place struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// SourceEdit is the body of POST G/source and POST G/source/check: a new text for a file of the revision Base.
type SourceEdit struct {
	Base   int64  `json:"base,omitzero"`
	File   string `json:"file,omitempty"`
	Text   string `json:"text"`
	Client string `json:"client,omitempty"`
	Author string `json:"author,omitempty"`
}

// SourceCheck answers POST G/source/check with what a text would do.
type SourceCheck struct {
	// Fault says why the text cannot be read. The other fields are then empty.
	Fault *Remark `json:"fault,omitzero"`
	// Remarks holds the problems that the nodes of this file would have.
	Remarks []Remark         `json:"remarks"`
	Changes []diff.Change    `json:"changes"`
	Places  map[string]Place `json:"places"`
}

// Remark is about a place in a text.
type Remark struct {
	Place
	Severity graph.Severity `json:"severity"`
	Message  string         `json:"message"`
}
