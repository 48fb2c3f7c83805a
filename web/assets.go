package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/graft/graft/live/wire"
)

// assets serves files whose names stay the same from release to release. So a browser must ask each time, and is
// told by a hash of the content whether its copy is still good.
func assets(files fs.FS) http.Handler {
	const compressionLevel = 5
	return middleware.Compress(compressionLevel)(handle(func(w http.ResponseWriter, r *http.Request) error {
		name := chi.URLParam(r, "*")
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return wire.Errorf(wire.CodeNotFound, "there is no file %q; reload the page", name)
		}
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(content)))
		r.Header.Del("Range") // A range of the plain file would be wrong for the compressed one.
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		return nil
	}))
}
