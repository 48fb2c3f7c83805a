package live

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/live/wire"
)

// Disk keeps some of a hub's graphs in step with files. The hub calls it only for the graphs that it serves.
type Disk interface {
	// Revised follows each commit, and must not wait.
	Revised(id string)
	// Check takes in what has changed on disk, and brings the graph's wire.Files up to date.
	Check(ctx context.Context, id string) error
	// Command writes the newest revision, or chooses a side.
	Command(ctx context.Context, id string, command wire.FilesCommand) error
}

// UseDisk must come before any other use of the hub.
func (h *Hub) UseDisk(disk Disk) { h.disk = disk }

// CreateForFile stores the graph of the file at path, named after the file, with the Disk's state for it. The graph
// counts as served from the moment that it can be seen.
func (h *Hub) CreateForFile(ctx context.Context, path string, content *graph.Graph, state []byte) (string, error) {
	h.served.Store(path, wire.Files{Type: "files", Path: path, Name: path, Served: true})
	name := nameFrom(strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "?"))
	info, err := h.store.CreateForFile(ctx, cmp.Or(name, "Untitled"), content, path, state)
	return info.ID, err
}

// ShowFiles marks a graph as one that the Disk serves, and tells its viewers how it stands to its files.
func (g *Graph) ShowFiles(files wire.Files) {
	files.Type, files.Served = "files", true
	g.mu.Lock()
	defer g.mu.Unlock()
	if before, _ := g.hub.served.Swap(g.file, files); !sameJSON(before, files) {
		g.broadcast(files)
	}
}

// filesOf takes the path that the store has for a graph, and returns nil if there is none.
func (h *Hub) filesOf(path string) *wire.Files {
	if path == "" {
		return nil
	}
	files := wire.Files{Type: "files", Path: path, Name: path}
	if shown, served := h.served.Load(path); served {
		files = shown.(wire.Files)
	}
	return &files
}

func (g *Graph) files() *wire.Files { return g.hub.filesOf(g.file) }

func (g *Graph) isServed() bool {
	_, served := g.hub.served.Load(g.file)
	return served
}

var errNoFile = wire.Errorf(wire.CodeNotFound, `the graph has no file on disk; export it, and use "graft serve FILE"`)

// Files looks at the graph's files, and says how it stands to them.
func (g *Graph) Files(ctx context.Context) (*wire.Files, error) {
	if g.file == "" {
		return nil, errNoFile
	}
	var err error
	if g.isServed() {
		err = g.hub.disk.Check(context.WithoutCancel(ctx), g.id)
	}
	return g.files(), err
}

// CommandFiles writes the graph's files, or chooses between them and the graph.
func (g *Graph) CommandFiles(ctx context.Context, command wire.FilesCommand) (*wire.Files, error) {
	switch {
	case command.Keep != "" && command.Keep != "editor" && command.Keep != "disk":
		return nil, wire.Errorf(wire.CodeInvalid, `"keep" is %.40q; use "editor" or "disk"`, command.Keep)
	case g.file == "":
		return nil, errNoFile
	case !g.isServed():
		return nil, wire.Errorf(wire.CodeNotWritten,
			`this server was started without %s; name it after "graft serve" to work on it`, g.file)
	}
	err := g.hub.disk.Command(context.WithoutCancel(ctx), g.id, command)
	return g.files(), err
}

// writeFilesAfter writes the files being served, if any. Its error starts with what was done all the same.
func (g *Graph) writeFilesAfter(ctx context.Context, done string) error {
	if !g.isServed() {
		return nil
	}
	if _, err := g.CommandFiles(ctx, wire.FilesCommand{}); err != nil {
		return wire.Errorf(wire.CodeNotWritten, "%s, but %v", done, Explain(err).Message)
	}
	return nil
}
