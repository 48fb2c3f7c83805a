package web

import (
	"cmp"
	"net/http"

	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

func (s *Server) listGraphs(w http.ResponseWriter, r *http.Request) error {
	return answer[[]wire.GraphInfo](w, http.StatusOK)(s.hub.List(r.Context()))
}

// created answers POST /api/graphs with the first graph that was made, and all of them if there are several.
type created struct {
	wire.Stored
	Graphs []createdGraph `json:"graphs,omitempty"`
}

type createdGraph struct {
	wire.Stored
	Name string `json:"name"`
}

// createGraph makes no graph of a zip unless it can read them all.
func (s *Server) createGraph(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(w, r, maxGraphBytes)
	if err != nil {
		return err
	}
	name := r.URL.Query().Get("name")
	graphs, err := graphfile.Decode(xmlFileName(name), body, s.hub.Catalog())
	if err != nil {
		return unreadableFile(err, xmlFileName(name))
	}
	if len(graphs) == 1 {
		return answer[wire.Stored](w, http.StatusCreated)(s.hub.Create(r.Context(), name, graphs[0].Graph))
	}
	var all []createdGraph
	for _, g := range graphs {
		stored, err := s.hub.Create(r.Context(), g.Name, g.Graph)
		if err != nil {
			return err
		}
		all = append(all, createdGraph{stored, g.Name})
	}
	return answer[created](w, http.StatusCreated)(created{all[0].Stored, all}, nil)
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
	name := xmlFileName(g.Name())
	content, err := graphfile.DecodeOver(current, name, body, s.hub.Catalog())
	if err != nil {
		return unreadableFile(err, cmp.Or(current.TopFile(), name))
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
