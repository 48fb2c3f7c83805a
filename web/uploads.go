package web

import (
	"net/http"
	"strings"

	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/live/wire"
)

func isMultipart(r *http.Request) bool {
	return strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/form-data")
}

// readGraphFiles returns the files of a form, or else the body as one file with the given name.
func readGraphFiles(w http.ResponseWriter, r *http.Request, name string) ([]graphfile.Upload, error) {
	if !isMultipart(r) {
		body, err := readBody(w, r, maxGraphBytes)
		return []graphfile.Upload{{Name: name, Data: body}}, err
	}
	files, err := readUploads(w, r)
	if err == nil && len(files) == 0 {
		err = wire.Errorf(wire.CodeInvalid, "there is no file to import; send .xml, .btproj, .json or .zip")
	}
	return files, err
}

// asOneFile returns a lone file as it is, and several as a zip.
func asOneFile(uploads []graphfile.Upload) ([]byte, error) {
	if len(uploads) == 1 {
		return uploads[0].Data, nil
	}
	files := make([]btxml.File, len(uploads))
	for i, upload := range uploads {
		files[i] = btxml.File(upload)
	}
	return zipOf(files, nil)
}
