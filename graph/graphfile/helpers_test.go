package graphfile_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp/nodes"
)

var (
	catalog        = nodes.Library().Catalog()
	alone          = graphfile.Options{Catalog: catalog}
	withNeighbours = graphfile.Options{Catalog: catalog, Neighbours: true}
)

type texts = map[string]string

// root returns a version 4 file, in which each part has a line.
func root(parts ...string) string {
	return "<root BTCPP_format=\"4\">\n  " + strings.Join(parts, "\n  ") + "\n</root>\n"
}

func tree(name, nodes string) string {
	return `<BehaviorTree ID="` + name + `">` + nodes + "</BehaviorTree>"
}
func include(path string) string { return `<include path="` + path + `"/>` }
func call(name string) string    { return `<SubTree ID="` + name + `"/>` }

// modelOfGo describes the action Go, with one port.
func modelOfGo(port string) string {
	return `<TreeNodesModel><Action ID="Go"><input_port name="` + port + `"/></Action></TreeNodesModel>`
}

// folderOf writes files to a new folder.
func folderOf(t testing.TB, files texts) string {
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		verify.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
		verify.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return folder
}

func open(t testing.TB, path string, options graphfile.Options) *graph.Graph {
	t.Helper()
	g, err := graphfile.Open(path, options)
	verify.NoError(t, err)
	verify.NoError(t, g.Validate())
	return g
}

func edited(t testing.TB, g *graph.Graph, edit string) *graph.Graph {
	t.Helper()
	d, err := diff.Decode([]byte(edit))
	verify.NoError(t, err)
	g, err = diff.Apply(g, d)
	verify.NoError(t, err)
	return g
}

// changes returns the files that saving would change, by key.
func changes(t testing.TB, g *graph.Graph, path string) texts {
	t.Helper()
	files, _, err := graphfile.Render(g, path, catalog)
	verify.NoError(t, err)
	paths, err := graphfile.Paths(g, path)
	verify.NoError(t, err)
	verify.Equal(t, keys(files), slices.Sorted(slices.Values(paths)))
	changed := texts{}
	for key := range g.Files {
		before, err := os.ReadFile(graphfile.Locate(path, key))
		verify.NoError(t, err)
		if after := string(files[graphfile.Locate(path, key)]); after != string(before) {
			changed[key] = after
		}
	}
	return changed
}

func keys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// problems lists a graph's problems as "file:line code".
func problems(g *graph.Graph) (list []string) {
	for _, p := range graphfile.Problems(g, catalog) {
		list = append(list, fmt.Sprintf("%s:%d %s", p.File, p.Line, p.Code))
	}
	return list
}
