// Package web serves Graft over HTTP: the API, the editor's WebSocket, the pages and their assets. It holds no graph
// logic: a handler reads a request, calls package live, and writes the answer.
//
// Nobody signs in, so the server listens on loopback only, and refuses every request that a page of another site
// could have made. Each socket has one goroutine that reads and one that writes messages.
package web

import (
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/static"
)

// Server is the handler of all requests.
type Server struct {
	http.Handler
	hub     *live.Hub
	sockets sync.WaitGroup
}

// New returns a server of the hub's graphs.
func New(hub *live.Hub) *Server {
	s := &Server{hub: hub}
	router := chi.NewRouter()
	router.Use(guard, middleware.GetHead)
	router.NotFound(handle(func(_ http.ResponseWriter, r *http.Request) error {
		return wire.Errorf(wire.CodeNotFound, "there is nothing at %s; check the address", r.URL.Path)
	}))
	router.MethodNotAllowed(handle(func(w http.ResponseWriter, r *http.Request) error {
		for _, method := range []string{"GET", "POST", "PUT", "PATCH", "DELETE"} {
			if router.Match(chi.NewRouteContext(), method, r.URL.EscapedPath()) {
				w.Header().Add("Allow", method)
			}
		}
		return wire.Errorf(wire.CodeWrongMethod, "%s does not take %s", r.URL.Path, r.Method)
	}))
	router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	router.Method(http.MethodGet, "/static/*", assets(static.Files))
	s.routeAPI(router)
	s.routePages(router)
	s.Handler = router
	return s
}

// WaitForSockets waits up to limit for every WebSocket to end, which closing the hub brings about.
// http.Server.Shutdown does not wait for them.
func (s *Server) WaitForSockets(limit time.Duration) {
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		s.sockets.Wait()
	}()
	select {
	case <-ended:
	case <-time.After(limit):
	}
}

func (s *Server) routeAPI(router chi.Router) {
	const g, run = "/api/graphs/{id}", "/api/graphs/{id}/runs/{name}"
	router.Get("/api/graphs", handle(s.listGraphs))
	router.Post("/api/graphs", handle(s.createGraph))
	router.Post("/api/fragments/from-xml", handle(s.fragmentFromXML))
	router.Post("/api/fragments/to-xml", handle(s.fragmentToXML))
	router.Post("/api/scripts/check", handle(checkScript))
	router.Get(g, s.withGraph(getGraph))
	router.Put(g, s.withGraph(s.replaceGraph))
	router.Patch(g, s.withGraph(renameGraph))
	router.Delete(g, s.withGraph(deleteGraph))
	router.Post(g+"/restore", handle(s.restoreGraph))
	router.Post(g+"/duplicate", s.withGraph(duplicateGraph))
	router.Get(g+"/export", s.withGraph(s.exportGraph))
	router.Post(g+"/diffs", s.withGraph(submitDiff))
	router.Get(g+"/revisions", s.withGraph(listRevisions))
	router.Get(g+"/versions", s.withGraph(listVersions))
	router.Post(g+"/versions", s.withGraph(saveVersion))
	router.Post(g+"/rollback", s.withGraph(rollBack))
	router.Post(g+"/revert", s.withGraph(revert))
	router.Get(g+"/compare", s.withGraph(compare))
	router.Get(g+"/source", s.withGraph(getSource))
	router.Post(g+"/source", s.withGraph(editSource))
	router.Post(g+"/source/check", s.withGraph(checkSourceEdit))
	router.Get(g+"/files", s.withGraph(getFiles))
	router.Post(g+"/files", s.withGraph(commandFiles))
	router.Get(g+"/unsupported", s.withGraph(listUnsupported))
	router.Get(g+"/live", s.withGraph(s.serveSocket))
	router.Get(g+"/runs", s.withGraph(listRuns))
	router.Get(run, s.withGraph(getRun))
	router.Post(run, s.withGraph(commandRun))
	router.Delete(run, s.withGraph(removeRun))
	router.Get(run+"/setup", s.withGraph(getSetup))
	router.Put(run+"/setup", s.withGraph(putSetup))
	router.Patch(run+"/blackboard", s.withGraph(writeBlackboard))
	router.Post(run+"/events", s.withGraph(sendEvent))
}

func (s *Server) routePages(router chi.Router) {
	const g = "/graphs/{id}"
	router.Get("/", handle(s.libraryPage))
	router.Post("/graphs", handle(s.newGraphForm))
	router.Post("/graphs/import", handle(s.importForm))
	router.Post("/examples/{slug}", handle(s.exampleForm))
	router.Get(g, s.withGraph(editorPage))
	router.Post(g+"/rename", s.withGraph(s.renameForm))
	router.Post(g+"/duplicate", s.withGraph(duplicateForm))
	router.Post(g+"/delete", s.withGraph(deleteForm))
	router.Post(g+"/restore", handle(s.restoreForm))
	router.Get(g+"/history", s.withGraph(historyPage))
	router.Post(g+"/versions", s.withGraph(versionForm))
	router.Post(g+"/rollback", s.withGraph(rollbackForm))
}

// handle adapts a handler that returns an error in place of writing an answer.
func handle(handler func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := handler(w, r); err != nil {
			sendError(w, r, err)
		}
	}
}

// withGraph keeps the graph that the address names open while a handler runs.
func (s *Server) withGraph(handler func(http.ResponseWriter, *http.Request, *live.Graph) error) http.HandlerFunc {
	return handle(func(w http.ResponseWriter, r *http.Request) error {
		g, err := s.hub.Open(r.Context(), pathParam(r, "id"))
		if err != nil {
			return err
		}
		defer g.Release()
		return handler(w, r, g)
	})
}

// pathParam returns a decoded part of the address. chi routes on the undecoded path when there is one.
func pathParam(r *http.Request, name string) string {
	param := chi.URLParam(r, name)
	if decoded, err := url.PathUnescape(param); err == nil && r.URL.RawPath != "" {
		return decoded
	}
	return param
}
