package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"net/http"
	"path"
	"strings"
	"unicode"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

// decodeFile reads a graph from JSON, XML or a zip, going by the content alone. XML is kept under the given name.
func (s *Server) decodeFile(name string, file []byte) (*graph.Graph, error) {
	if bytes.HasPrefix(file, []byte("PK")) {
		var err error
		if name, file, err = onlyFileIn(file); err != nil {
			return nil, err
		}
	}
	text, err := strictjson.FileText(file)
	if err != nil {
		return nil, wire.Errorf(wire.CodeInvalid, "the file is not text: %v", err)
	}
	var content *graph.Graph
	switch text = bytes.TrimSpace(text); {
	case len(text) == 0:
		return nil, wire.Errorf(wire.CodeInvalid, "the file is empty; send a graph as XML or JSON")
	case text[0] == '{':
		content, err = graph.Decode(file)
	case bytes.ContainsRune(text, '<'):
		content, err = btxml.Import(name, file, s.hub.Catalog())
	default:
		return nil, wire.Errorf(wire.CodeInvalid, "the file is neither BehaviorTree.CPP XML nor a graph in JSON")
	}
	if fault, ok := errors.AsType[*btxml.Error](err); ok && fault.Line > 0 { // The name may be one that we made up.
		return nil, wire.Errorf(wire.CodeInvalid, "line %d, column %d: %s", fault.Line, fault.Column, fault.Message)
	}
	if err != nil {
		return nil, wire.Errorf(wire.CodeInvalid, "%v", err)
	}
	return content, nil
}

// onlyFileIn returns the one XML or JSON file of a zip, leaving aside hidden files such as those that macOS adds.
func onlyFileIn(archive []byte) (name string, content []byte, err error) {
	broken := func(err error) error { return wire.Errorf(wire.CodeInvalid, "the zip cannot be read: %v", err) }
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return "", nil, broken(err)
	}
	var found []*zip.File
	for _, file := range reader.File {
		extension := strings.ToLower(path.Ext(file.Name))
		if (extension == ".xml" || extension == ".json") && !strings.HasPrefix(path.Base(file.Name), ".") {
			found = append(found, file)
		}
	}
	if len(found) != 1 {
		return "", nil, wire.Errorf(wire.CodeInvalid,
			"the zip holds %d XML or JSON files, and must hold exactly one; import the files one by one", len(found))
	}
	if found[0].UncompressedSize64 > maxGraphBytes { // The reader gives no more than this size.
		return "", nil, tooLarge("the file in the zip", maxGraphBytes)
	}
	file, err := found[0].Open()
	if err != nil {
		return "", nil, broken(err)
	}
	defer file.Close()
	if content, err = io.ReadAll(file); err != nil {
		return "", nil, broken(err)
	}
	return safeFileName(path.Base(found[0].Name)), content, nil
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
	switch format {
	case "json":
		file, err = content.Encode()
	case "xml", "zip":
		var exported *btxml.Exported
		if exported, err = btxml.Export(content, s.hub.Catalog()); err != nil {
			return wire.Errorf(wire.CodeRejected, "the graph cannot be written as XML: %v; export it as JSON", err)
		}
		if format == "zip" {
			file, err = zipOf(exported)
		} else {
			file = exported.Files[0].Data
			if len(content.Files) > 0 {
				name = safeFileName(path.Base(exported.Files[0].Name))
			}
		}
	default:
		return wire.Errorf(wire.CodeInvalid, "there is no format %.40q; use json, xml or zip", format)
	}
	if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	send(w, http.StatusOK, "application/"+format, file)
	return nil
}

func zipOf(exported *btxml.Exported) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range exported.Files {
		entry, err := writer.Create(safeFileName(path.Base(file.Name)))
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
