package btxml

import (
	"maps"
	"strings"

	"github.com/graft/graft/graph"
)

// Reread returns what importing the export of a graph gives. So its Files hold the text as it would be saved, and its
// origins are exact.
func Reread(g *graph.Graph, catalog graph.Catalog) (*graph.Graph, error) {
	p, err := reassemble(g, catalog)
	if err != nil {
		return nil, err
	}
	files, err := p.write(g)
	if err != nil {
		return nil, err
	}
	return readTexts(files, catalog)
}

// Retype reads the files of a graph, of which the one with the given key has a new text. That file keeps its encoding,
// and its line ends, which text boxes lose. A broken text gives an *Error.
func Retype(g *graph.Graph, key, text string, catalog graph.Catalog) (*graph.Graph, error) {
	files, file := maps.Clone(g.Files), *g.Files[key]
	if 2*strings.Count(file.Text, "\r\n") > strings.Count(file.Text, "\n") && !strings.Contains(text, "\r") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	file.Text, files[key] = text, &file
	return readTexts(files, catalog)
}

func readTexts(files map[string]*graph.File, catalog graph.Catalog) (*graph.Graph, error) {
	top, parsed, err := parseAll(&graph.Graph{Files: files})
	if err != nil {
		return nil, err
	}
	return Assemble(top, parsed, nil, catalog)
}
