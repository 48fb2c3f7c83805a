package web

import (
	"net/http"

	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

func getSource(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	revision, err := positive(r.URL.Query(), "revision")
	if err != nil {
		return err
	}
	return answer[wire.Source](w, http.StatusOK)(g.Source(r.Context(), revision, r.URL.Query().Get("file")))
}

func checkSourceEdit(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	edit, err := readJSON[wire.SourceEdit](w, r, maxGraphBytes)
	if err != nil {
		return err
	}
	return answer[wire.SourceCheck](w, http.StatusOK)(g.CheckSource(r.Context(), edit))
}

func editSource(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	edit, err := readJSON[wire.SourceEdit](w, r, maxGraphBytes)
	if err != nil {
		return err
	}
	return answer[wire.Stored](w, http.StatusOK)(g.EditSource(r.Context(), edit))
}
