package graphfile

import (
	"os"
	"path/filepath"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
)

// Open reads the graph whose top-level file is at path.
func Open(path string, options Options) (*graph.Graph, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if isJSON(path) {
		return graph.Decode(data)
	}
	return btxml.Import(filepath.Base(path), data, options.Catalog)
}

// Found is a graph on disk.
type Found struct {
	// Path is that of the top-level file, starting as the path given to Find does.
	Path    string
	options Options
}

// Open reads the graph as its files are now. Its neighbours are those in the whole folder that was given to Find.
func (f Found) Open() (*graph.Graph, error) { return Open(f.Path, f.options) }

// Find returns the graphs that files and folders stand for.
func Find(paths []string, options Options) ([]Found, error) {
	var found []Found
	for _, path := range paths {
		found = append(found, Found{path, options})
	}
	return found, nil
}
