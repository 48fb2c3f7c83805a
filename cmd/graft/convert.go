package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/interp/nodes"
)

type convertCommand struct {
	In  string `arg:"" help:"The file to read, with what it includes: .xml, .btproj or .json."`
	Out string `arg:"" help:"The file to write. Included files are made beside it, but never overwritten."`
}

func (c *convertCommand) Run() error { return c.convert(os.Stderr) }

func (c *convertCommand) convert(notes io.Writer) error {
	if !graphfile.HasExtension(c.Out) {
		return fmt.Errorf("the name %s does not say which format to write; end it in .xml or .json", c.Out)
	}
	catalog := nodes.Library().Catalog()
	g, err := graphfile.Open(c.In, graphfile.Options{Catalog: catalog})
	if err != nil {
		return err
	}
	out, err := filepath.Abs(c.Out)
	if err != nil {
		return err
	}
	files, unsupported, err := graphfile.Render(g, out, catalog)
	if err != nil {
		return err
	}
	if err := graphfile.WriteFile(out, files[out]); err != nil {
		return fmt.Errorf("writing %s: %w", c.Out, err)
	}
	delete(files, out)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if err := createBelow(filepath.Dir(out), path, files[path]); err != nil {
			fmt.Fprintf(notes, "%q was not written: %v\n", path, err)
		}
	}
	for _, sentence := range unsupported {
		fmt.Fprintln(notes, sentence)
	}
	return nil
}

// createBelow makes a file that the user did not name, unless it is there already with that content. The graph chose
// its path, so it must be a new, visible file of a tree's kind in or below the folder.
func createBelow(folder, path string, data []byte) error {
	if info, err := os.Stat(path); err == nil {
		if info.Mode().IsRegular() && info.Size() == int64(len(data)) {
			if present, err := os.ReadFile(path); err != nil || bytes.Equal(present, data) {
				return err
			}
		}
		return errors.New("it exists and differs; remove it first, or convert into an empty folder")
	}
	name, err := filepath.Rel(folder, path)
	switch {
	case err != nil || !filepath.IsLocal(name):
		return errors.New("it lies outside the output's folder")
	case strings.Contains("/"+filepath.ToSlash(name), "/.") || !graphfile.HasExtension(name):
		return errors.New("it is hidden, or not named as a tree's file is")
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
