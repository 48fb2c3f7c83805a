package web

import (
	"errors"
	"io"
	"mime"
	"net/http"

	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/ui"
)

// importForm makes each graph that it can read from the files, and opens the graph if there is just one.
func (s *Server) importForm(w http.ResponseWriter, r *http.Request) error {
	files, err := readUploads(w, r)
	if err == nil && len(files) == 0 {
		err = wire.Errorf(wire.CodeInvalid, "choose a file to import")
	}
	if err != nil {
		return s.sendLibraryErrors(w, r, err)
	}
	graphs, err := graphfile.DecodeAll(files, s.hub.Catalog())
	var failures []error
	fail := func(code, message string) {
		failures = append(failures, wire.Errorf(code, "could not import %s", message))
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			failure := unreadableFile(err, "")
			fail(failure.Code, failure.Message)
		}
	} else if err != nil {
		failures = append(failures, unreadableFile(err, ""))
	}
	var stored wire.Stored
	for _, g := range graphs {
		if stored, err = s.hub.Create(r.Context(), g.Name, g.Graph); err != nil {
			failure := live.Explain(err)
			fail(failure.Code, g.Name+": "+failure.Message)
		}
	}
	switch {
	case len(failures) > 0:
		return s.sendLibraryErrors(w, r, failures...)
	case len(graphs) == 1:
		return goTo(w, r, ui.EditorURL(stored.ID))
	default:
		return goTo(w, r, "/")
	}
}

func readUploads(w http.ResponseWriter, r *http.Request) ([]graphfile.Upload, error) {
	if err := limitBody(w, r, maxGraphBytes); err != nil {
		return nil, err
	}
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, unreadableBody(err)
	}
	var files []graphfile.Upload
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, unreadableBody(err)
		}
		// Part.FileName would drop the folders, which includes need.
		_, params, err := mime.ParseMediaType(part.Header.Get("Content-Disposition"))
		if err != nil || params["filename"] == "" {
			continue
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, unreadableBody(err)
		}
		files = append(files, graphfile.Upload{Name: params["filename"], Data: data})
	}
}
