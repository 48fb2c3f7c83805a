package web

import (
	"fmt"
	"net/http"
	"net/url"

	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/ui"
)

const revisionsPerPage = 50

func historyPage(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return sendHistory(w, r, g, nil)
}

// sendHistory shows the history, with the reason why a form failed if one did.
func sendHistory(w http.ResponseWriter, r *http.Request, g *live.Graph, formErr error) error {
	ctx, query := r.Context(), r.URL.Query()
	info, err := g.Info(ctx)
	if err != nil {
		return err
	}
	view, status := ui.HistoryView{Graph: info}, http.StatusOK
	if formErr != nil {
		failure := live.Explain(formErr)
		view.Error, status = sentence(failure.Message), statusOf(failure)
	}
	// Undoing a rollback is offered only while it is the newest revision.
	if made, _ := positive(query, "made"); made == view.Graph.Revision {
		view.RolledBack, _ = positive(query, "restored")
	}
	before, err := positive(query, "before")
	if err != nil {
		return err
	}
	if view.Revisions, err = g.Revisions(ctx, before, revisionsPerPage); err != nil {
		return err
	}
	if len(view.Revisions) == 0 {
		return goTo(w, r, ui.HistoryURL(view.Graph.ID))
	}
	if view.Versions, err = g.Versions(ctx); err != nil {
		return err
	}
	return sendPage(w, r, status, ui.History(view))
}

func versionForm(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	form, revision, err := readRevisionForm(w, r)
	if err == nil {
		version := wire.Version{Name: form.Get("name"), Note: form.Get("note"), Revision: revision}
		_, err = g.SaveVersion(r.Context(), version)
	}
	if err != nil {
		return sendHistory(w, r, g, err)
	}
	return goTo(w, r, ui.HistoryURL(g.ID()))
}

func rollbackForm(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	var stored wire.Stored
	_, revision, err := readRevisionForm(w, r)
	if err == nil {
		stored, err = g.RollBack(r.Context(), wire.Rollback{Revision: revision})
	}
	if err != nil {
		return sendHistory(w, r, g, err)
	}
	return goTo(w, r, fmt.Sprintf("%s?restored=%d&made=%d", ui.HistoryURL(g.ID()), revision, stored.Revision))
}

func readRevisionForm(w http.ResponseWriter, r *http.Request) (form url.Values, revision int64, err error) {
	if form, err = readForm(w, r); err == nil {
		revision, err = positive(form, "revision")
	}
	return form, revision, err
}
