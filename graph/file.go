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
