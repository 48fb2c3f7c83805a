package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/graft/graft/diff/picture"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

// unreadableFile explains why an upload gave no graph. It leaves out the file's name if that is madeUp.
func unreadableFile(err error, madeUp string) *wire.Error {
	failure := &wire.Error{Code: wire.CodeInvalid, Message: err.Error()}
	if errors.Is(err, graphfile.ErrTooLarge) {
		failure.Code = wire.CodeTooLarge
	}
	if fault, ok := errors.AsType[*btxml.Error](err); ok {
		failure.Message = fmt.Sprintf("%s: line %d, column %d: %s", fault.File, fault.Line, fault.Column, fault.Message)
	}
	failure.Message = strings.TrimPrefix(failure.Message, madeUp+": ")
	return failure
}

func (s *Server) exportGraph(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	revision, err := positive(r.URL.Query(), "revision")
	if err != nil {
		return err
	}
	content, err := g.At(r.Context(), revision)
	if err != nil {
		return err
	}
	var file []byte
	format := cmp.Or(r.URL.Query().Get("format"), "json")
	name := safeFileName(g.Name()) + "." + format
	contentType := "application/" + format
	switch format {
	case "json":
		file, err = content.Encode()
	case "svg":
		file, err = drawTrees(content, r.URL.Query()["tree"])
		contentType = "image/svg+xml"
	case "xml", "zip":
		var exported *btxml.Exported
		if exported, err = btxml.Export(content, s.hub.Catalog()); err != nil {
			return wire.Errorf(wire.CodeRejected, "the graph cannot be written as XML: %v; export it as JSON", err)
		}
		if format == "zip" {
			file, err = zipOf(exported.Files, content.Files[content.TopFile()])
		} else {
			file = exported.Files[0].Data
			if len(content.Files) > 0 {
				name = safeFileName(path.Base(exported.Files[0].Name))
			}
		}
	default:
		return wire.Errorf(wire.CodeInvalid, "there is no format %.40q; use json, xml, zip or svg", format)
	}
	if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	send(w, http.StatusOK, contentType, file)
	return nil
}

// drawTrees draws all the trees, the main one first, unless some are named.
func drawTrees(content *graph.Graph, names []string) ([]byte, error) {
	if len(names) == 0 {
		names = content.TreeNames()
	}
	for _, name := range names {
		if content.Trees[name] == nil {
			return nil, wire.Errorf(wire.CodeNotFound, "the graph has no tree %.200q", name)
		}
	}
	return picture.Trees(content, names), nil
}

// zipOf keeps the files' paths from one to another. If some lie above the top-level file, that goes as many folders
// down as it takes for no entry to lead out of the zip: its own, where the graph has a file that knows them.
func zipOf(files []btxml.File, top *graph.File) ([]byte, error) {
	depth := 0
	for _, file := range files {
		depth = max(depth, strings.Count("/"+path.Clean(file.Name), "/.."))
	}
	folders := slices.Repeat([]string{"trees"}, depth)
	if top != nil && top.Folder != "" {
		folders = append(folders, strings.Split(top.Folder, "/")...)
	}
	base := path.Join(folders[len(folders)-depth:]...)
	var archive bytes.Buffer
	writer, taken := zip.NewWriter(&archive), map[string]bool{}
	for _, file := range files {
		names := strings.Split(path.Join(base, file.Name), "/")
		for i := range names {
			names[i] = safeFileName(names[i])
		}
		name := path.Join(names...)
		if taken[name] {
			return nil, wire.Errorf(wire.CodeRejected, "two of the graph's files would both be %s in a zip; "+
				"export it as JSON", name)
		}
		taken[name] = true
		entry, err := writer.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}

// xmlFileName names the file of a graph whose XML came without a file name.
func xmlFileName(graphName string) string {
	return strings.TrimSuffix(safeFileName(graphName), ".xml") + ".xml"
}

// safeFileName makes a name that every system takes for one file in the current folder.
func safeFileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name)
	return cmp.Or(strings.Trim(name, ". "), "tree")
}
