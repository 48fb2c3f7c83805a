package wire

// Files says how a graph stands to the files that it was opened from. It answers GET and POST G/files, and is sent on
// the socket when it changes.
type Files struct {
	Type string `json:"type" ts:"'files'"`
	// Path is the absolute path of the top-level file.
	Path string `json:"path"`
	// Name is that path as it is shown. Like the other names here, it starts from the server's working folder if it
	// lies below that.
	Name string `json:"name"`
	// Served says that this server reads and writes the files. If it does not, the fields below are absent.
	Served bool `json:"served"`
	// Unwritten names the files that writing the newest revision would change.
	Unwritten []string `json:"unwritten,omitempty"`
	// Conflict is present while files have changed on disk that have unwritten changes too.
	Conflict *Conflict `json:"conflict,omitzero"`
	// Missing says that the top-level file is gone.
	Missing bool `json:"missing,omitzero"`
	// Unreadable says why what is on disk cannot be read. Meanwhile the graph stays as it is, and nothing is written.
	Unreadable string `json:"unreadable,omitempty"`
}

// Conflict describes two sides that both changed. The editor's side is the newest revision.
type Conflict struct {
	// Revision holds the side that is on disk.
	Revision int64 `json:"revision"`
	// Disk and Editor say what each side has changed, a sentence for each change. Long lists are cut short.
	Disk   []string `json:"disk"`
	Editor []string `json:"editor"`
}

// FilesCommand is the body of POST G/files. Without Keep, it writes the files as saving a version does.
type FilesCommand struct {
	// Keep chooses a side: "editor" writes the graph over a conflict or a missing file, and "disk" gives up what is
	// unwritten.
	Keep string `json:"keep,omitempty" ts:"'editor' | 'disk'"`
	// Over is the Revision of the Conflict that was seen. If it is given, a later change on disk is not overwritten.
	Over int64 `json:"over,omitzero"`
}
