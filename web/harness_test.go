package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/disk"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/web"
)

// counter counts its start in "starts" and then runs for ever at "wait".
const counter = `{"main": "Main", "trees": {"Main": {"root": "seq"}},
	"variables": {"starts": {"initial": 0}},
	"nodes": {
		"seq": {"type": "Sequence", "children": ["count", "wait"]},
		"count": {"type": "Script", "ports": {"code": {"value": "starts += 1"}}},
		"wait": {"type": "AlwaysRunning"}}}`

const patrolXML = "<?xml version=\"1.0\"?>\r\n<!-- Keep me. -->\r\n<root BTCPP_format='4'>\r\n" +
	"  <BehaviorTree ID=\"Patrol\">\r\n    <Sequence>\r\n      <AlwaysSuccess/>\r\n" +
	"      <Sleep   msec=\"3600000\" />\r\n    </Sequence>\r\n  </BehaviorTree>\r\n</root>\r\n"

// server is a real server with a database on disk.
type server struct {
	t        testing.TB
	database string
	url      string
	// files are served from the next start on.
	files []string
	stop  func()
}

func newServer(t testing.TB) *server {
	s := &server{t: t, database: filepath.Join(t.TempDir(), "graft.db")}
	s.start()
	t.Cleanup(func() { s.stop() })
	return s
}

func (s *server) start() {
	store, err := graphstore.Open(s.t.Context(), s.database, time.Now)
	verify.NoError(s.t, err)
	hub := live.NewHub(store, nodes.Library())
	files, err := disk.Serve(s.t.Context(), hub, store, s.files, graphfile.Options{Catalog: hub.Catalog()})
	verify.NoError(s.t, err)
	handler := web.New(hub)
	listening := httptest.NewServer(handler)
	s.url = listening.URL
	s.stop = func() {
		listening.Close()
		verify.NoError(s.t, files.Close())
		hub.Close()
		handler.WaitForSockets(patience)
		verify.NoError(s.t, store.Close())
	}
}

func (s *server) restart() {
	s.stop()
	s.start()
}

type response struct {
	t      testing.TB
	status int
	header http.Header
	body   string
}

// do sends a request such as "GET /healthz", with headers given as names and values. It follows no redirect.
func (s *server) do(request, body string, headers ...string) response {
	s.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	verify.NoError(s.t, err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	reply, err := http.DefaultTransport.RoundTrip(r)
	verify.NoError(s.t, err)
	defer reply.Body.Close()
	data, err := io.ReadAll(reply.Body)
	verify.NoError(s.t, err)
	return response{s.t, reply.StatusCode, reply.Header, string(data)}
}

// ok is do for a request that must succeed.
func (s *server) ok(request, body string, headers ...string) response {
	s.t.Helper()
	r := s.do(request, body, headers...)
	if r.status >= 400 {
		s.t.Fatalf("%s: %d %s", request, r.status, r.body)
	}
	return r
}

// create returns the API address of a new graph.
func (s *server) create(file string) string {
	s.t.Helper()
	return "/api/graphs/" + decode[wire.Stored](s.ok("POST /api/graphs", file)).ID
}

func (s *server) graph(g string) wire.GraphReply {
	s.t.Helper()
	return decode[wire.GraphReply](s.ok("GET "+g, ""))
}

func (s *server) graphNames() []string {
	s.t.Helper()
	names := []string{}
	for _, info := range decode[[]wire.GraphInfo](s.ok("GET /api/graphs", "")) {
		names = append(names, info.Name)
	}
	return names
}

// edit sends a diff over HTTP.
func (s *server) edit(g, diff string) {
	s.t.Helper()
	s.ok("POST "+g+"/diffs", `{"diff": `+diff+`}`)
}

// act gives the main run an action.
func (s *server) act(g, action string) wire.RunReply {
	s.t.Helper()
	return decode[wire.RunReply](s.ok("POST "+g+"/runs/main", `{"action": "`+action+`"}`))
}

func rename(node, name string) string {
	return `{"set_nodes": {"` + node + `": {"name": "` + name + `"}}}`
}

func decode[T any](r response) T {
	r.t.Helper()
	var v T
	if err := strictjson.Unmarshal([]byte(r.body), &v); err != nil {
		r.t.Fatalf("%v in %.500s", err, r.body)
	}
	return v
}

func (r response) wantError(status int, code, words string) {
	r.t.Helper()
	got := decode[map[string]wire.Error](r)["error"]
	if r.status != status || got.Code != code || !strings.Contains(got.Message, words) {
		r.t.Errorf("got %d %+v, want %d %s with %q", r.status, got, status, code, words)
	}
}

func (r response) wantPage(status int, words ...string) {
	r.t.Helper()
	verify.Equal(r.t, r.status, status)
	for _, word := range words {
		if !strings.Contains(r.body, word) {
			r.t.Errorf("%q is not in %s", word, r.body)
		}
	}
}
