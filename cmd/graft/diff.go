package main

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/diff/picture"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/interp/nodes"
)

type diffCommand struct {
	Before string `arg:"" name:"a" help:"The older file, as XML or JSON."`
	After  string `arg:"" name:"b" help:"The newer file."`
	SVG    bool   `help:"Print a picture of the changed trees, as SVG."`
}

func (c *diffCommand) Run(out io.Writer) error {
	before, beforeBytes, err := readAlone(c.Before)
	if err != nil {
		return err
	}
	after, afterBytes, err := readAlone(c.After)
	if err != nil {
		return err
	}
	after = diff.Match(before, after)
	if c.SVG {
		_, err := out.Write(picture.SVG(before, after))
		return err
	}
	changes := diff.Describe(before, after)
	for _, change := range changes {
		fmt.Fprintln(out, printable(change.Text))
	}
	switch {
	case len(changes) > 0:
	case bytes.Equal(beforeBytes, afterBytes):
		fmt.Fprintln(out, "No changes")
	default:
		fmt.Fprintln(out, "No changes to the trees; the files differ in layout, comments or includes")
	}
	return nil
}

// readAlone reads a file without what it includes, as git hands a difftool one file at a time, in a folder of its
// own. An empty file, which is what git gives for one that is added or deleted, is an empty graph.
func readAlone(path string) (*graph.Graph, []byte, error) {
	data, err := os.ReadFile(path)
	if err != nil || len(data) == 0 {
		return graph.New(), nil, err
	}
	if !graphfile.IsJSON(path) {
		g, err := btxml.Import(path, data, nodes.Library().Catalog())
		return g, data, err
	}
	g, err := graph.Decode(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return g, data, nil
}
