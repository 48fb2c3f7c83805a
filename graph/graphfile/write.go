package graphfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
)

// IsJSON reports whether the file at a path is read and written as JSON, and not as XML.
func IsJSON(path string) bool { return strings.EqualFold(filepath.Ext(path), ".json") }

// Render returns the content of every file of a graph, changed or not, by absolute path. The top-level file is at
// path; if that ends in .json, it is the only one. Unsupported says what in the XML BehaviorTree.CPP cannot run.
func Render(g *graph.Graph, path string, catalog graph.Catalog) (
	files map[string][]byte, unsupported []string, err error,
) {
	if path, err = filepath.Abs(path); err != nil {
		return nil, nil, err
	}
	if IsJSON(path) {
		data, err := g.Encode()
		return map[string][]byte{path: data}, nil, err
	}
	exported, err := btxml.Export(g, catalog)
	if err != nil {
		return nil, nil, err
	}
	files = map[string][]byte{path: exported.Files[0].Data}
	for _, file := range exported.Files[1:] {
		other := Locate(path, file.Name)
		if _, taken := files[other]; taken {
			return nil, nil, fmt.Errorf("two of the graph's files would both be %s; choose another name", other)
		}
		files[other] = file.Data
	}
	return files, exported.Unsupported, nil
}

// Locate returns the path of a key of Graph.Files, or of a problem's File, given the path of the top-level file.
func Locate(path, key string) string {
	return filepath.Join(filepath.Dir(path), filepath.FromSlash(key))
}

// Paths returns the absolute paths that Render would give, that of the top-level file first.
func Paths(g *graph.Graph, path string) ([]string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	paths := []string{path}
	for key := range g.Files {
		if !IsJSON(path) && key != g.TopFile() {
			paths = append(paths, Locate(path, key))
		}
	}
	slices.Sort(paths[1:])
	return paths, nil
}

// WriteFile replaces a file's content atomically. The file keeps its mode, and a symbolic link to it stays a link.
// A read-only file is refused, although its folder would let it be replaced.
func WriteFile(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o200 == 0 {
		return &fs.PathError{Op: "write", Path: path, Err: errors.New("the file is read-only")}
	}
	return maybe.WriteFile(realPath(path), data, 0o666)
}

// realPath follows the symbolic links in the path of a file that exists.
func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
