package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/strictjson"
)

// ReadFile reads a file that holds one scenario, or one a line.
func ReadFile(path string) ([]*Scenario, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if data, err = strictjson.FileText(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var all []*Scenario
	decoder := jsontext.NewDecoder(bytes.NewReader(data))
	for start, line := 0, 1; ; {
		text, err := decoder.ReadValue()
		if errors.Is(err, io.EOF) {
			break
		}
		end := int(decoder.InputOffset())
		if err != nil {
			// Reading what is left once more finds the same fault, and explains it.
			text, end = bytes.TrimLeft(data[end:], " \t\r\n"), len(data)
		}
		line += bytes.Count(data[start:end-len(text)], []byte{'\n'})
		start = end - len(text)
		s := &Scenario{Line: line, folder: filepath.Dir(path)}
		if err := s.decode(text); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		all = append(all, s)
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s: the file holds no scenario", path)
	}
	return all, nil
}

func (s *Scenario) decode(text []byte) error {
	if err := strictjson.Unmarshal(text, s); err != nil {
		if located, ok := errors.AsType[*strictjson.Error](err); ok {
			located.Line += s.Line - 1
		}
		return err
	}
	if err := s.validate(); err != nil {
		return fmt.Errorf("line %d: %w", s.Line, err)
	}
	return nil
}

func (s *Scenario) behavior(catalog graph.Catalog) (*graph.Graph, error) {
	switch {
	case s.XML != "":
		return btxml.Import("xml", []byte(s.XML), catalog)
	case s.Graph != nil:
		return graph.Decode(s.Graph)
	}
	path := s.File
	if !filepath.IsAbs(path) {
		path = filepath.Join(s.folder, path)
	}
	return graphfile.Open(path, graphfile.Options{Catalog: catalog, Neighbours: true})
}
