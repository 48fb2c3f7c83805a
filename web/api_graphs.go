package web

import (
	"cmp"
	"net/http"

	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

func (s *Server) listGraphs(w http.ResponseWriter, r *http.Request) error {
	return answer[[]wire.GraphInfo](w, http.StatusOK)(s.hub.List(r.Context()))
}

func (s *Server) createGraph(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(w, r, maxGraphBytes)
	if err != nil {
		return err
	}
	name := r.URL.Query().Get("name")
	content, err := s.decodeFile(xmlFileName(name), body)
	if err != nil {
		return err
	}
	return answer[wire.Stored](w, http.StatusCreated)(s.hub.Create(r.Context(), name, content))
}

func getGraph(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	revision, err := positive(r.URL.Query(), "revision")
	if err != nil {
		return err
	}
	return answer[wire.GraphReply](w, http.StatusOK)(g.Inspect(r.Context(), revision))
}

func (s *Server) replaceGraph(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	body, err := readBody(w, r, maxGraphBytes)
	if err != nil {
		return err
	}
	current, err := g.At(r.Context(), 0)
	if err != nil {
		return err
	}
	// The body is a new text of the file that the graph came from, if it came from one.
	fileName := xmlFileName(g.Name())
	if len(current.Files) == 1 {
		for fileName = range current.Files {
			break
		}
	}
	content, err := s.decodeFile(fileName, body)
	if err != nil {
		return err
	}
	return answer[wire.Stored](w, http.StatusOK)(g.Replace(r.Context(), content, r.URL.Query().Get("client")))
}

func renameGraph(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	rename, err := readJSON[wire.Rename](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	if err := g.Rename(r.Context(), rename.Name); err != nil {
		return err
	}
	return answer[wire.GraphInfo](w, http.StatusOK)(g.Info(r.Context()))
}

func deleteGraph(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return done(w, g.Delete(r.Context()))
}

func (s *Server) restoreGraph(w http.ResponseWriter, r *http.Request) error {
	return done(w, s.hub.Restore(r.Context(), pathParam(r, "id")))
}

func duplicateGraph(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return answer[wire.Stored](w, http.StatusCreated)(g.Duplicate(r.Context(), r.URL.Query().Get("name")))
}

func submitDiff(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	request, err := readJSON[wire.DiffRequest](w, r, maxGraphBytes)
	if err != nil {
		return err
	}
	return answer[wire.Stored](w, http.StatusOK)(g.Submit(r.Context(), request))
}

const defaultRevisions = 100

func listRevisions(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	before, err := positive(r.URL.Query(), "before")
	if err != nil {
		return err
	}
	limit, err := positive(r.URL.Query(), "limit")
	if err != nil {
		return err
	}
	limit = cmp.Or(limit, defaultRevisions)
	return answer[[]wire.Revision](w, http.StatusOK)(g.Revisions(r.Context(), before, int(limit)))
}

func listVersions(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return answer[[]wire.Version](w, http.StatusOK)(g.Versions(r.Context()))
}

func saveVersion(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	version, err := readJSON[wire.Version](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	return answer[wire.Version](w, http.StatusCreated)(g.SaveVersion(r.Context(), version))
}

func rollBack(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	rollback, err := readJSON[wire.Rollback](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	return answer[wire.Stored](w, http.StatusOK)(g.RollBack(r.Context(), rollback))
}
