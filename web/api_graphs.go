package web

import (
	"cmp"
	"net/http"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

func (s *Server) listGraphs(w http.ResponseWriter, r *http.Request) error {
	return answer[[]wire.GraphInfo](w, http.StatusOK)(s.hub.List(r.Context()))
}

// createGraph makes no graph of a zip unless it can read them all.
func (s *Server) createGraph(w http.ResponseWriter, r *http.Request) error {
	name := r.URL.Query().Get("name")
	files, err := readGraphFiles(w, r, xmlFileName(name))
	if err != nil {
		return err
	}
	graphs, err := graphfile.DecodeAll(files, s.hub.Catalog())
	if err != nil {
		return unreadableFile(err, xmlFileName(name))
	}
	if len(graphs) == 1 {
		if isMultipart(r) {
			name = cmp.Or(name, graphs[0].Name)
		}
		return answer[wire.Stored](w, http.StatusCreated)(s.hub.Create(r.Context(), name, graphs[0].Graph))
	}
	var all []wire.CreatedGraph
	for _, g := range graphs {
		stored, err := s.hub.Create(r.Context(), g.Name, g.Graph)
		if err != nil {
			return err
		}
		all = append(all, wire.CreatedGraph{Stored: stored, Name: g.Name})
	}
	return sendJSON(w, http.StatusCreated, wire.Created{Stored: all[0].Stored, Graphs: all})
}

func getGraph(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	revision, err := positive(r.URL.Query(), "revision")
	if err != nil {
		return err
	}
	return answer[wire.GraphReply](w, http.StatusOK)(g.Inspect(r.Context(), revision))
}

func (s *Server) replaceGraph(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	name := xmlFileName(g.Name())
	files, err := readGraphFiles(w, r, name)
	if err != nil {
		return err
	}
	body, err := asOneFile(files)
	if err != nil {
		return err
	}
	current, err := g.At(r.Context(), 0)
	if err != nil {
		return err
	}
	content, err := graphfile.DecodeOver(current, name, body, s.hub.Catalog())
	if err != nil {
		return unreadableFile(err, cmp.Or(current.TopFile(), name))
	}
	client, author := r.URL.Query().Get("client"), r.URL.Query().Get("author")
	return answer[wire.Stored](w, http.StatusOK)(g.Replace(r.Context(), content, client, author))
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

func revert(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	request, err := readJSON[wire.Rollback](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	return answer[wire.Stored](w, http.StatusOK)(g.Revert(r.Context(), request))
}

func compare(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	from, fromErr := positive(r.URL.Query(), "from")
	to, toErr := positive(r.URL.Query(), "to")
	if err := cmp.Or(fromErr, toErr); err != nil {
		return err
	}
	return answer[diff.Comparison](w, http.StatusOK)(g.Compare(r.Context(), from, to))
}
