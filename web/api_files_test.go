package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

// servingPatrol returns a server of one file, the API address of its graph, and its path.
func servingPatrol(t *testing.T) (s *server, g, path string) {
	s, path = newServer(t), filepath.Join(t.TempDir(), "patrol.xml")
	verify.NoError(t, os.WriteFile(path, []byte(patrolXML), 0o600))
	s.files = []string{path}
	s.restart()
	return s, "/api/graphs/" + decode[[]wire.GraphInfo](s.ok("GET /api/graphs", ""))[0].ID, path
}

func contentOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	verify.NoError(t, err)
	return string(data)
}

func TestAConflictIsSettledOverHTTP(t *testing.T) {
	theirs := strings.Replace(patrolXML, "3600000", "5", 1)
	for keep, want := range map[string]string{
		"disk": theirs, "editor": strings.Replace(patrolXML, "<Sequence>", `<Sequence name='mine'>`, 1),
	} {
		t.Run(keep, func(t *testing.T) {
			s, g, path := servingPatrol(t)
			s.edit(g, rename("n1", "mine"))
			verify.NoError(t, os.WriteFile(path, []byte(theirs), 0o600))
			s.do("POST "+g+"/versions", `{"name": "v"}`).
				wantError(http.StatusConflict, "not_written", "version is saved")
			verify.Equal(t, decode[wire.Files](s.ok("GET "+g+"/files", "")).Conflict.Revision, 3)
			s.ok("GET /", "").wantPage(http.StatusOK, "Files being served", "patrol.xml", "Conflict")
			s.do("POST "+g+"/files", `{"keep": "both"}`).
				wantError(http.StatusBadRequest, "invalid", `"editor" or "disk"`)

			files := decode[wire.Files](s.ok("POST "+g+"/files", `{"keep": "`+keep+`"}`))
			verify.Equal(t, files, wire.Files{Type: "files", Path: files.Path, Name: files.Name, Served: true})
			verify.Equal(t, contentOf(t, path), want)
			verify.Equal(t, s.ok("GET "+g+"/export?format=xml", "").body, want)
		})
	}
}

func TestAServerStartedWithoutAFileDoesNotWriteIt(t *testing.T) {
	s, g, path := servingPatrol(t)
	s.do("DELETE "+g, "").wantError(http.StatusConflict, "conflict", "being served")
	s.files = nil
	s.restart()
	s.edit(g, rename("n1", "mine"))
	s.ok("POST "+g+"/versions", `{"name": "v"}`)
	s.do("POST "+g+"/files", `{"keep": "editor"}`).wantError(http.StatusConflict, "not_written", "started without")
	verify.Equal(t, contentOf(t, path), patrolXML)
	library := s.ok("GET /", "")
	library.wantPage(http.StatusOK, "Files served before", "patrol.xml")
	verify.Equal(t, strings.Contains(library.body, "Files being served"), false)

	s.ok("DELETE "+g, "")
	s.files = []string{path}
	s.restart()
	verify.Equal(t, len(decode[wire.Files](s.ok("GET "+g+"/files", "")).Unwritten), 1)
}

func TestACopyOfAServedGraphHasNoFile(t *testing.T) {
	s, g, _ := servingPatrol(t)
	copied := "/api/graphs/" + decode[wire.Stored](s.ok("POST "+g+"/duplicate", "")).ID
	s.do("POST "+copied+"/files", `{}`).wantError(http.StatusNotFound, "not_found", "no file on disk")
}

func TestWhatTheRobotCannotRunIsListed(t *testing.T) {
	s := newServer(t)
	g := s.create(patrolXML)
	s.edit(g, `{"set_nodes": {"n2": {"type": "AlwaysRunning"}}}`)
	s.ok("GET "+g+"/unsupported", "").wantPage(http.StatusOK, "AlwaysRunning")
	verify.Equal(t, s.ok("GET "+g+"/unsupported?revision=1", "").body, "[]\n")
}
