package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/examples"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
	"github.com/graft/graft/ui"
)

func (s *Server) libraryPage(w http.ResponseWriter, r *http.Request) error {
	var view ui.LibraryView
	if query := r.URL.Query(); query.Has("deleted") {
		view.Deleted = &wire.GraphInfo{ID: query.Get("deleted"), Name: query.Get("name")}
	}
	return s.sendLibrary(w, r, http.StatusOK, view)
}

func (s *Server) sendLibrary(w http.ResponseWriter, r *http.Request, status int, view ui.LibraryView) (err error) {
	view.Examples = examples.All()
	if view.Graphs, err = s.hub.List(r.Context()); err != nil {
		return err
	}
	for _, info := range view.Graphs {
		if view.Deleted != nil && view.Deleted.ID == info.ID {
			view.Deleted = nil // It has been restored since.
		}
	}
	return sendPage(w, r, status, ui.Library(view))
}

// sendLibraryErrors shows the library with the reasons why a form failed.
func (s *Server) sendLibraryErrors(w http.ResponseWriter, r *http.Request, failures ...error) error {
	var view ui.LibraryView
	var status int
	for _, err := range failures {
		failure := live.Explain(err)
		status, view.Errors = statusOf(failure), append(view.Errors, sentence(failure.Message))
	}
	return s.sendLibrary(w, r, status, view)
}

func editorPage(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return sendPage(w, r, http.StatusOK, ui.Editor(g.ID(), g.Name()))
}

func (s *Server) newGraphForm(w http.ResponseWriter, r *http.Request) error {
	content := graph.New()
	content.Main, content.Trees["Main"] = "Main", &graph.Tree{}
	stored, err := s.hub.Create(r.Context(), "Untitled", content)
	if err != nil {
		return err
	}
	return goTo(w, r, ui.EditorURL(stored.ID))
}

// exampleForm opens a running copy of an example.
func (s *Server) exampleForm(w http.ResponseWriter, r *http.Request) error {
	all := examples.All()
	i := slices.IndexFunc(all, func(example examples.Example) bool { return example.Slug == pathParam(r, "slug") })
	if i < 0 {
		return wire.Errorf(wire.CodeNotFound, "there is no example %q", pathParam(r, "slug"))
	}
	g, err := s.copyOf(r.Context(), all[i])
	if err != nil {
		return err
	}
	defer g.Release()
	action := map[run.State]string{run.Stopped: "start", run.Done: "start", run.Paused: "resume"}[g.Runs()[0].State]
	if err := g.Command(r.Context(), live.MainRun, wire.RunCommand{Action: action}); err != nil {
		return err
	}
	return goTo(w, r, ui.EditorURL(g.ID()))
}

// copyOf opens a copy of an example that nobody has edited or renamed, which it makes if there is none.
func (s *Server) copyOf(ctx context.Context, example examples.Example) (*live.Graph, error) {
	graphs, err := s.hub.List(ctx)
	if err != nil {
		return nil, err
	}
	for _, info := range graphs {
		if info.Name != example.Name || info.Revision != 1 || info.Files != nil {
			continue
		}
		g, err := s.hub.Open(ctx, info.ID)
		if err != nil {
			return nil, err
		}
		if _, content := g.Newest(); diff.Between(content, example.Graph).IsEmpty() {
			return g, nil
		}
		g.Release()
	}
	stored, err := s.hub.Create(ctx, example.Name, example.Graph)
	if err != nil {
		return nil, err
	}
	g, err := s.hub.Open(ctx, stored.ID)
	if err != nil {
		return nil, err
	}
	if err := g.Configure(ctx, live.MainRun, example.Setup); err != nil {
		g.Release()
		return nil, err
	}
	return g, nil
}

func (s *Server) renameForm(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	form, err := readForm(w, r)
	if err == nil {
		err = g.Rename(r.Context(), form.Get("name"))
	}
	if err != nil {
		return s.sendLibraryErrors(w, r, err)
	}
	return goTo(w, r, "/")
}

func duplicateForm(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	if _, err := g.Duplicate(r.Context(), ""); err != nil {
		return err
	}
	return goTo(w, r, "/")
}

func deleteForm(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	if err := g.Delete(r.Context()); err != nil {
		return err
	}
	return goTo(w, r, "/?"+url.Values{"deleted": {g.ID()}, "name": {g.Name()}}.Encode())
}

func (s *Server) restoreForm(w http.ResponseWriter, r *http.Request) error {
	if err := s.hub.Restore(r.Context(), pathParam(r, "id")); err != nil {
		return err
	}
	return goTo(w, r, "/")
}
