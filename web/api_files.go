package web

import (
	"net/http"

	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

func getFiles(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return answer[*wire.Files](w, http.StatusOK)(g.Files(r.Context()))
}

func commandFiles(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	command, err := readJSON[wire.FilesCommand](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	return answer[*wire.Files](w, http.StatusOK)(g.CommandFiles(r.Context(), command))
}

func listUnsupported(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	revision, err := positive(r.URL.Query(), "revision")
	if err != nil {
		return err
	}
	return answer[[]string](w, http.StatusOK)(g.Unsupported(r.Context(), revision))
}
