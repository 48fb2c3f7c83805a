// Package btxml reads and writes the XML files of BehaviorTree.CPP, versions 3 and 4.
//
// Import keeps a file's text in the graph, and gives each tree and node its origin in that text. Export reads the text
// again and edits it until it says what the graph says, so that all else stays as its author wrote it. It then reads
// its own result, and puts whatever did not come through into one comment, which Import understands.
//
// A graph of several files is read a file at a time and merged; to be written, it is split again. This package never
// touches a disk: it is handed the files.
//
// A graph holds only version 4's spellings; those of version 3 are translated on the way in and out.
//
// The functions change none of their arguments and keep no state, so any goroutine may call them.
package btxml

import (
	"errors"
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// defaultName names the file of a graph that came without one.
const defaultName = "tree.xml"

// Error says what is wrong with a file, and where. Line and Column count from 1, the column in characters.
type Error struct {
	File         string
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// inFile gives a fault in the markup the name of its file.
func inFile(name string, err error) error {
	if fault, ok := errors.AsType[*markup.Error](err); ok {
		return &Error{File: name, Line: fault.Line, Column: fault.Column, Message: fault.Message}
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Import reads a lone file as a graph, whose nodes have the ids n1, n2… in document order. The name becomes the
// file's key in Graph.Files. A file that is broken or past the limits of a graph gives an *Error.
func Import(name string, file []byte, catalog graph.Catalog) (*graph.Graph, error) {
	if name == "" {
		name = defaultName
	}
	parsed, err := Parse(name, file)
	if err != nil {
		return nil, err
	}
	return Assemble(name, map[string]Parsed{name: parsed}, nil, catalog)
}
