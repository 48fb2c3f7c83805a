package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
)

// Named is a graph from an upload, named after its top-level file.
type Named struct {
	Name  string
	Graph *graph.Graph
}

// Decode is DecodeAll for one upload.
func Decode(name string, data []byte, catalog graph.Catalog) ([]Named, error) {
	return DecodeAll([]Upload{{name, data}}, catalog)
}

// DecodeAll reads JSON, XML and zips as Find does a folder, with each other as neighbours and never from the disk.
// It returns the graphs that it could read, in the order of their files, and an error that joins one for each that
// it could not. It returns a graph or an error, or both.
func DecodeAll(files []Upload, catalog graph.Catalog) ([]Named, error) {
	u := &uploads{files: map[string]*content{}, chosen: map[string]bool{}}
	for _, file := range files {
		if err := u.add(file, len(files) == 1); err != nil {
			return nil, err
		}
	}
	visible := u.visible()
	tops := topLevel(u, visible)
	if len(tops) == 0 { // Palettes are all that there is to open.
		tops = slices.DeleteFunc(slices.Clone(visible), func(path string) bool { return !u.files[path].related })
	}
	if len(tops) == 0 {
		return nil, errors.New("none of the files holds a tree or a model; send .xml, .btproj or .json")
	}
	var graphs []Named
	var faults []error
	size, neighbours := 0, newNeighbourhood(u, func() []string { return visible })
	for _, top := range tops {
		g, err := gather(u, top, Options{Catalog: catalog}, neighbours)
		if err != nil {
			if !slices.Contains(faults, err) {
				faults = append(faults, err)
			}
			continue
		}
		for key, file := range g.Files {
			size += len(file.Text)
			if folder := filepath.Dir(top); strings.HasPrefix(key, "../") && folder != "." {
				g.Files[g.TopFile()].Folder = filepath.ToSlash(folder)
			}
		}
		if size > MaxBytes {
			return nil, fmt.Errorf("the upload is %w: with the files that they share, its graphs come to over %d MiB",
				ErrTooLarge, MaxBytes>>20)
		}
		graphs = append(graphs, Named{strings.TrimSuffix(filepath.Base(top), filepath.Ext(top)), g})
	}
	return graphs, errors.Join(faults...)
}

// DecodeOver reads an upload that is to replace a graph. Lone XML is a new text of the top-level file, or of a file
// with the given name if the graph has none, and the other files stay. Of a zip's graphs, the one with the same
// top-level file is taken.
func DecodeOver(old *graph.Graph, name string, data []byte, catalog graph.Catalog) (*graph.Graph, error) {
	top := old.TopFile()
	if _, err := localName(top); top != "" && err == nil && filepath.Base(top) == top {
		name = top
	}
	graphs, err := Decode(name, data, catalog)
	if err != nil {
		return nil, err
	}
	if len(graphs) > 1 {
		count := len(graphs)
		graphs = slices.DeleteFunc(graphs, func(n Named) bool { return n.Graph.TopFile() != top })
		if len(graphs) != 1 {
			return nil, fmt.Errorf("the zip holds %d graphs; send one, or exactly one whose file is %s",
				count, cmp.Or(top, name))
		}
	}
	if len(old.Files) < 2 || isZip(data) {
		return graphs[0].Graph, nil
	}
	parsed, err := btxml.Parse(name, data)
	if err != nil {
		return graphs[0].Graph, nil //nolint:nilerr // It was read above, so it is JSON.
	}
	return withOtherFiles(name, parsed, old, catalog)
}

// withOtherFiles makes a graph of a top-level file and the other files of old, as they would be saved.
func withOtherFiles(name string, top btxml.Parsed, old *graph.Graph, catalog graph.Catalog) (*graph.Graph, error) {
	exported, err := btxml.Export(old, catalog)
	if err != nil {
		return nil, err
	}
	files := map[string]btxml.Parsed{}
	for _, file := range exported.Files[1:] {
		parsed, err := btxml.Parse(file.Name, file.Data)
		if err != nil {
			return nil, err
		}
		text := parsed.File.Text
		parsed.File = *old.Files[file.Name]
		parsed.File.Text = text
		files[file.Name] = parsed
	}
	top.File.Folder = old.Files[old.TopFile()].Folder
	files[name] = top
	return btxml.Assemble(name, files, nil, catalog)
}
