package graph

import (
	"strconv"
	"strings"
)

// File is an imported file, kept so that export can change only what was edited.
type File struct {
	// Text is the content as UTF-8, without a byte order mark.
	Text string `json:"text"`
	// Encoding is the IANA name of the encoding that the file is written back in. Empty means UTF-8.
	Encoding string `json:"encoding,omitempty"`
	BOM      bool   `json:"bom,omitzero"`
	// Included marks every file of a graph but the top-level one.
	Included bool `json:"included,omitzero"`
	// Palette marks a file that no include names, and that gives the graph all of its models.
	Palette bool `json:"palette,omitzero"`
	// Distance marks a neighbour: a file that no include names, and that gives the graph only the trees and models
	// that it would otherwise lack. It is 1 in the top-level file's folder, and grows by a folder up or down.
	Distance int `json:"distance,omitzero"`
	// Folder is where an uploaded top-level file lay in its upload. It is kept only if other files lie outside it.
	Folder string `json:"folder,omitempty"`
	// Aliases holds, one a line, the other names by which includes reach the file, such as package://nav/dock.xml.
	Aliases string `json:"aliases,omitempty"`
}

// TopFile returns the key in Files of the top-level file, or "" if there is none.
func (g *Graph) TopFile() (top string) {
	for key, file := range g.Files {
		if !file.Included && (top == "" || key < top) {
			top = key
		}
	}
	return top
}

// Origin is the place that a node or tree was read from, as "file:line:column", where the file is a key of
// Graph.Files. It is a hint: an origin that is stale or repeated costs an export some formatting, never its meaning.
type Origin string

// Place returns the file and the line, from 1, that o names. The line is 0 if it names none.
func (o Origin) Place() (file string, line int) {
	rest := string(o[:max(strings.LastIndexByte(string(o), ':'), 0)])
	colon := strings.LastIndexByte(rest, ':')
	line, err := strconv.Atoi(rest[colon+1:])
	if colon < 0 || err != nil {
		return "", 0
	}
	return rest[:colon], line
}

// Column returns the origin's column, or 0 if it has none.
func (o Origin) Column() int {
	column, _ := strconv.Atoi(string(o[strings.LastIndexByte(string(o), ':')+1:]))
	return column
}
