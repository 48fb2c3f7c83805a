package graphfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
)

// shelf is where files are looked up: the disk, or an upload.
type shelf interface {
	// load returns fs.ErrNotExist for a path that is no regular file.
	load(path string) (*content, error)
	// identity is the same for all the paths of one file.
	identity(path string) string
	// packageFolders lists the folders that may be a ROS package's, the best first.
	packageFolders(name string) []string
}

// content is a file that has been read.
type content struct {
	// xml or json is what the file holds, unless it has a fault.
	xml   btxml.Parsed
	json  *graph.Graph
	fault error
	// related is set if the file is meant for BehaviorTree.CPP or Graft, broken or not.
	related bool
}

var (
	startsLikeGraph = regexp.MustCompile(`^[^{]{0,8}\{\s*"(format|main|trees|nodes)"\s*:`)
	treeMarks       = regexp.MustCompile(`<(BehaviorTree|TreeNodesModel)\b|<root\b[^>]*BTCPP_format`)
)

func readContent(name string, data []byte, asJSON bool) *content {
	c := &content{}
	// Without its zero bytes, a mark in UTF-16 looks as it does in any other encoding.
	marks := func() []byte { return bytes.ReplaceAll(data, []byte{0}, nil) }
	if !asJSON {
		c.xml, c.fault = btxml.Parse(name, data)
		c.related = c.fault == nil || treeMarks.Match(marks())
		return c
	}
	if c.json, c.fault = graph.Decode(data); c.fault != nil {
		c.fault = fmt.Errorf("%s: %w", name, c.fault)
	}
	c.related = c.fault == nil || startsLikeGraph.Match(marks()) && bytes.Contains(marks(), []byte(`"trees"`))
	return c
}

func (c *content) isXML() bool { return c.fault == nil && c.json == nil }

// follow returns the path and content of the file that an include names, or "" if there is none.
func follow(s shelf, from string, include btxml.Include) (string, *content, error) {
	name, folders := filepath.FromSlash(include.Path), []string{filepath.Dir(from)}
	if filepath.IsAbs(name) {
		folders = []string{""}
	} else if include.Package != "" {
		folders = s.packageFolders(include.Package)
	}
	for _, folder := range folders {
		path := filepath.Join(folder, name)
		if c, err := s.load(path); !errors.Is(err, fs.ErrNotExist) {
			return path, c, err
		}
	}
	return "", nil, nil
}

// gathering collects the files of one graph.
type gathering struct {
	shelf shelf
	top   string
	files map[string]btxml.Parsed
	// keys holds the key of each file by its identity.
	keys map[string]string
	// met marks the paths of the neighbours that have been looked at.
	met map[string]bool
}

// gather reads the graph of a top-level file. It borrows from neighbours, unless that is nil.
func gather(s shelf, top string, options Options, neighbours *neighbourhood) (*graph.Graph, error) {
	c, err := s.load(top)
	if err != nil {
		return nil, err
	}
	if !c.isXML() {
		return c.json, c.fault
	}
	g := &gathering{
		shelf: s, top: top, files: map[string]btxml.Parsed{}, keys: map[string]string{}, met: map[string]bool{},
	}
	topKey, err := g.include(top, c)
	if err != nil {
		return nil, err
	}
	for _, path := range options.Palettes {
		if err := g.addPalette(path); err != nil {
			return nil, err
		}
	}
	var lenders btxml.Neighbours
	if neighbours != nil {
		lenders = func(name string) map[string]btxml.Parsed { return g.lenders(neighbours.offering(name)) }
	}
	return btxml.Assemble(topKey, g.files, lenders, options.Catalog)
}

// keyOf returns a path as seen from the top-level file's folder.
func (g *gathering) keyOf(path string) string {
	folder := filepath.Dir(g.top)
	key, err := filepath.Rel(folder, path)
	if err != nil { // One is absolute, or the folder is above the working one.
		folder, _ = filepath.Abs(folder)
		path, _ = filepath.Abs(path)
		if key, err = filepath.Rel(folder, path); err != nil {
			key = path
		}
	}
	return filepath.ToSlash(key)
}

// include adds a file and all that it includes, each once, and returns its key.
func (g *gathering) include(path string, c *content) (string, error) {
	identity := g.shelf.identity(path)
	if key, known := g.keys[identity]; known {
		return key, nil
	}
	if !c.isXML() {
		return "", notXML(path, c)
	}
	key, file := g.keyOf(path), c.xml
	file.File.Included = len(g.files) > 0
	g.files[key], g.keys[identity] = file, key
	for _, include := range file.Includes() {
		next, c, err := follow(g.shelf, path, include)
		if err == nil && next != "" {
			if next, err = g.include(next, c); err == nil {
				g.alias(next, include.Target(key))
			}
		}
		if err != nil {
			return "", err
		}
	}
	return key, nil
}

func notXML(path string, c *content) error {
	if c.fault != nil {
		return c.fault
	}
	return fmt.Errorf("%s is JSON, but only XML can be included or serve as a palette", path)
}

func (g *gathering) alias(key, name string) {
	file := g.files[key]
	if name != key && !slices.Contains(strings.Split(file.File.Aliases, "\n"), name) {
		file.File.Aliases = strings.TrimPrefix(file.File.Aliases+"\n"+name, "\n")
		g.files[key] = file
	}
}

func (g *gathering) addPalette(path string) error {
	c, err := g.shelf.load(path)
	if err == nil && !c.isXML() {
		err = notXML(path, c)
	}
	if err != nil {
		return fmt.Errorf("reading a palette: %w", err)
	}
	if identity := g.shelf.identity(path); g.keys[identity] == "" {
		file := c.xml
		file.File.Included, file.File.Palette = true, true
		g.keys[identity] = g.keyOf(path)
		g.files[g.keys[identity]] = file
	}
	return nil
}
