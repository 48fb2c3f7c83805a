package web_test

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

func zipped(t *testing.T, namesAndTexts ...string) string {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for i := 0; i < len(namesAndTexts); i += 2 {
		file, err := writer.Create(namesAndTexts[i])
		verify.NoError(t, err)
		_, err = io.WriteString(file, namesAndTexts[i+1])
		verify.NoError(t, err)
	}
	verify.NoError(t, writer.Close())
	return archive.String()
}

func TestFilesComeBackAsTheyWereWhateverTheContentType(t *testing.T) {
	s := newServer(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(patrolXML)
	verify.NoError(t, err)
	for _, file := range []string{patrolXML, "\uFEFF" + patrolXML, "\n" + patrolXML, utf16} {
		for _, contentType := range []string{"", "application/json", "application/x-www-form-urlencoded"} {
			g := "/api/graphs/" + decode[wire.Stored](s.ok("POST /api/graphs", file, "Content-Type", contentType)).ID
			verify.Equal(t, s.ok("GET "+g+"/export?format=xml", "").body, file)
		}
		g := s.create(file)
		for _, format := range []string{"json", "zip"} {
			again := s.create(s.ok("GET "+g+"/export?format="+format, "").body)
			verify.Equal(t, s.ok("GET "+again+"/export?format=xml", "").body, file)
		}
	}
	fromMac := s.create(zipped(t, "trees/a.xml", patrolXML, "__MACOSX/trees/._a.xml", "\x00", "README", "hello"))
	exported := s.ok("GET "+fromMac+"/export?format=xml", "")
	verify.Equal(t, exported.header.Get("Content-Disposition"), "attachment; filename=a.xml")
}

func TestBadRequestsSayWhatIsWrongAndChangeNothing(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	before := s.ok("GET "+g, "").body
	for _, c := range []struct {
		request, body string
		status        int
		code, words   string
	}{
		{"POST /api/graphs", "", 400, "invalid", "empty"},
		{"POST /api/graphs", "hello", 400, "invalid", "neither"},
		{"POST /api/graphs", "{\n\"nodes\": {", 400, "invalid", "line 2"},
		{"POST /api/graphs", "<root>\n<a></b>", 400, "invalid", "line 2"},
		{"POST /api/graphs", "PK nonsense", 400, "invalid", "zip"},
		{"POST /api/graphs", zipped(t, "a.xml", patrolXML, "../b.xml", patrolXML), 400, "invalid", "../b.xml"},
		{"PUT " + g, zipped(t, "a.xml", patrolXML, "b.xml", patrolXML), 400, "invalid", "2 graphs"},
		{"POST /api/graphs?name=a%0Ab", counter, 400, "invalid", "line break"},
		{"PUT " + g, "", 400, "invalid", "empty"},
		{"PUT " + g, `{"main": "Gone"}`, 400, "invalid", "Gone"},
		{"PATCH " + g, `{"name": " "}`, 400, "invalid", "needs a name"},
		{"PATCH " + g, strings.Repeat(" ", 8<<20+1), 413, "too_large", "8 MiB"},
		{"GET /api/graphs/none", "", 404, "not_found", "none"},
		{"POST /api/graphs/none/restore", "", 404, "not_found", "none"},
		{"GET /api/nothing", "", 404, "not_found", "/api/nothing"},
		{"GET " + g + "/diffs", "", 405, "wrong_method", "GET"},
		{"GET " + g + "?revision=9", "", 404, "not_found", "revision 9"},
		{"GET " + g + "?revision=x", "", 400, "invalid", "whole number"},
		{"GET " + g + "/export?format=pdf", "", 400, "invalid", "pdf"},
		{"GET " + g + "/live", "", 400, "invalid", "WebSocket"},
		{"POST " + g + "/diffs", `{}`, 400, "invalid", `"diff"`},
		{"POST " + g + "/diffs", `{"diff": {"add_node": {}}}`, 400, "invalid", "add_node"},
		{"POST " + g + "/diffs", `{"diff": {"remove_nodes": ["ghost"]}}`, 422, "rejected", "ghost"},
		{"POST " + g + "/diffs", `{"diff": {"place": [{"node": "seq", "parent": "wait"}]}}`, 422, "rejected", "seq"},
		{"POST " + g + "/diffs", `{"base": 7, "diff": {}}`, 422, "rejected", "revision 7"},
		{"POST " + g + "/rollback", `{}`, 400, "invalid", "revision"},
		{"POST " + g + "/rollback", `{"revision": 5}`, 404, "not_found", "revision 5"},
		{"POST " + g + "/versions", `{}`, 400, "invalid", "needs a name"},
		{"POST " + g + "/runs/new", `{"action": "fly"}`, 400, "invalid", "fly"},
		{"POST " + g + "/runs/new", `{"rate_hz": -1}`, 400, "invalid", "rate_hz"},
		{"POST " + g + "/runs/a%2Fb", `{}`, 400, "invalid", "a/b"},
		{"POST " + g + "/runs/main", `{"action": "resume"}`, 409, "wrong_state", ""},
		{"DELETE " + g + "/runs/main", "", 409, "conflict", "stop it"},
		{"GET " + g + "/runs/new", "", 404, "not_found", "new"},
		{"PATCH " + g + "/runs/main/blackboard", `[1]`, 400, "invalid", "an object"},
	} {
		s.do(c.request, c.body).wantError(c.status, c.code, c.words)
	}
	verify.Equal(t, s.ok("GET "+g, "").body, before)
	verify.Equal(t, s.graphNames(), []string{"Main"})
	verify.Equal(t, len(decode[[]wire.RunInfo](s.ok("GET "+g+"/runs", ""))), 1)
	verify.Equal(t, s.do("GET "+g+"/diffs", "").header.Values("Allow"), []string{"POST"})
}

func TestRenameDuplicateDeleteAndRestore(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	s.edit(g, rename("wait", "Idle"))
	s.ok("POST "+g+"/runs/fast", `{"rate_hz": 100}`)
	e := s.connect(g, "")

	s.ok("PATCH "+g, `{"name": " Dock/\"2\" "}`)
	verify.Equal(t, next[wire.Notice](e, "notice"), wire.Notice{Type: "notice", What: "renamed", Name: `Dock/"2"`})
	verify.Equal(t, s.ok("GET "+g+"/export", "").header.Get("Content-Disposition"), "attachment; filename=Dock__2_.json")

	copied := "/api/graphs/" + decode[wire.Stored](s.ok("POST "+g+"/duplicate", "")).ID
	verify.Equal(t, s.graph(copied).Graph.Nodes["wait"].Name, "Idle")
	verify.Equal(t, s.ok("GET "+copied+"/runs/fast/setup", "").body, `{"rate_hz":100}`+"\n")

	s.ok("DELETE "+g, "")
	verify.Equal(t, next[wire.Notice](e, "notice").What, "deleted")
	verify.Equal(t, e.closing().Error(), "websocket: close 1001 (going away): the graph was deleted")
	s.do("GET "+g, "").wantError(404, "not_found", "")
	verify.Equal(t, s.graphNames(), []string{`Dock/"2" copy`})

	s.ok("POST "+g+"/restore", "")
	verify.Equal(t, s.graph(g).Revision, 2)
}

func TestHistorySurvivesARestart(t *testing.T) {
	s := newServer(t)
	g := s.create(patrolXML)
	verify.Equal(t, decode[wire.Version](s.ok("POST "+g+"/versions", `{"name": "v1", "note": "as imported"}`)).Revision, 1)
	s.do("POST "+g+"/versions", `{"name": "v1"}`).wantError(409, "conflict", "v1")
	s.edit(g, `{"remove_nodes": ["n2"]}`)
	verify.Equal(t, decode[wire.Stored](s.ok("POST "+g+"/rollback", `{"revision": 1}`)).Revision, 3)

	s.restart()
	verify.Equal(t, s.ok("GET "+g+"/export?format=xml", "").body, patrolXML)
	verify.Equal(t, len(s.graph(g+"?revision=2").Graph.Nodes), 2)
	verify.Equal(t, decode[[]wire.Version](s.ok("GET "+g+"/versions", ""))[0].Note, "as imported")
	revisions := decode[[]wire.Revision](s.ok("GET "+g+"/revisions", ""))
	verify.Equal(t, len(revisions), 3)
	verify.Equal(t, revisions[0].Summary, "Rolled back to revision 1")
	verify.Equal(t, decode[[]wire.Revision](s.ok("GET "+g+"/revisions?before=3&limit=1", "")), revisions[1:2])
}
