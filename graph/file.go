package graph

// File is an imported file, kept so that export can change only what was edited.
type File struct {
	// Text is the content as UTF-8, without a byte order mark.
	Text string `json:"text"`
	// Encoding names the encoding that the file is written back in. Empty means UTF-8.
	Encoding string `json:"encoding,omitempty"`
	BOM      bool   `json:"bom,omitzero"`
}

// Origin points at the element of a File that a node or tree was read from. Only package btxml reads it.
type Origin string
