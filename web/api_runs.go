package web

import (
	"net/http"

	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

func listRuns(w http.ResponseWriter, _ *http.Request, g *live.Graph) error {
	return sendJSON(w, http.StatusOK, g.Runs())
}

func getRun(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return answer[wire.RunReply](w, http.StatusOK)(g.Report(r.Context(), pathParam(r, "name")))
}

func commandRun(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	command, err := readJSON[wire.RunCommand](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	if err := g.Command(r.Context(), pathParam(r, "name"), command); err != nil {
		return err
	}
	return getRun(w, r, g)
}

func removeRun(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return done(w, g.RemoveRun(r.Context(), pathParam(r, "name")))
}

func getSetup(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	return answer[run.Setup](w, http.StatusOK)(g.Setup(pathParam(r, "name")))
}

func putSetup(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	setup, err := readJSON[run.Setup](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	return answer[run.Setup](w, http.StatusOK)(setup, g.Configure(r.Context(), pathParam(r, "name"), setup))
}

func writeBlackboard(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	values, err := readJSON[map[string]value.Value](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	return done(w, g.Write(r.Context(), pathParam(r, "name"), r.URL.Query().Get("scope"), values))
}

func sendEvent(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	event, err := readJSON[wire.Event](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	return done(w, g.Send(r.Context(), pathParam(r, "name"), event))
}
