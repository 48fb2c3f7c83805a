package graphfile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/graft/graft/graph"
)

var (
	// aroundFile bounds the search for the neighbours of a file that was named by itself, perhaps in a home folder.
	aroundFile = bounds{entries: 20_000, files: 1_000}
	// inFolder bounds the search of a folder that was named.
	inFolder = bounds{entries: 500_000, files: 20_000}
)

// Open reads the graph whose top-level file is at path: JSON if that ends in .json, else XML. An included file that
// is missing is a problem of the graph. One that is broken is a *btxml.Error, whose File is a path as path is.
func Open(path string, options Options) (*graph.Graph, error) {
	return Found{Path: path, options: options, disk: newDisk()}.Open()
}

// Found is a graph on disk.
type Found struct {
	// Path is that of the top-level file, starting as the path given to Find does.
	Path    string
	options Options
	disk    *disk
	// folder is the one that the file was found in, if any.
	folder string
}

// Open reads the graph as its files are now. Its neighbours are those in the whole folder that was given to Find.
// The results of one Find share what they have parsed, and one search for which neighbour has what, so opening all of
// them is cheap.
func (f Found) Open() (*graph.Graph, error) {
	if !f.options.Neighbours {
		return gather(f.disk, f.Path, f.options, nil)
	}
	in := search{f.folder, inFolder}
	if f.folder == "" {
		in = search{filepath.Dir(f.Path), aroundFile}
	}
	return gather(f.disk, f.Path, f.options, f.disk.neighbourhood(in))
}

// Refresh makes all the results of the same Find search their neighbours anew when they are next opened.
func (f Found) Refresh() { f.disk.neighbourhoods.Clear() }

// Find returns the graphs that files and folders stand for, each once. A file stands for itself. A folder stands for
// each file in and below it that has or includes a tree and that no other includes, and for those that are broken.
func Find(paths []string, options Options) ([]Found, error) {
	var found []Found
	d, seen := newDisk(), map[string]bool{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		tops, folder := []string{path}, ""
		if info.IsDir() {
			files, complete := list(path, inFolder)
			if !complete {
				return nil, fmt.Errorf(
					"%s is %w: it has over %d entries, or %d XML and JSON files; name a folder in it",
					path, ErrTooLarge, inFolder.entries, inFolder.files)
			}
			slices.Sort(files)
			tops, folder = topLevel(d, files), path
		}
		for _, top := range tops {
			if identity := d.identity(top); !seen[identity] {
				seen[identity] = true
				found = append(found, Found{Path: top, options: options, disk: d, folder: folder})
			}
		}
	}
	return found, nil
}
