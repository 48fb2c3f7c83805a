package web_test

import (
	"io"
	"mime/multipart"
	"net/url"
	"strings"
	"testing"

	"github.com/graft/graft/examples"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

func (s *server) form(path, fields string) response {
	s.t.Helper()
	return s.do("POST "+path, fields, "Content-Type", "application/x-www-form-urlencoded", "Origin", s.url)
}

func (s *server) upload(namesAndTexts ...string) response {
	s.t.Helper()
	var body strings.Builder
	writer := multipart.NewWriter(&body)
	for i := 0; i < len(namesAndTexts); i += 2 {
		part, err := writer.CreateFormFile("files", namesAndTexts[i])
		verify.NoError(s.t, err)
		_, err = io.WriteString(part, namesAndTexts[i+1])
		verify.NoError(s.t, err)
	}
	verify.NoError(s.t, writer.Close())
	return s.do("POST /graphs/import", body.String(), "Content-Type", writer.FormDataContentType())
}

// destination returns where a form sent the browser.
func (r response) destination() string {
	r.t.Helper()
	if r.status != 303 {
		r.t.Fatalf("got %d, want a redirect: %s", r.status, r.body)
	}
	return r.header.Get("Location")
}

func TestOneClickOpensAnExampleTicking(t *testing.T) {
	s := newServer(t)
	verify.Equal(t, len(examples.All()), 3)
	for _, example := range examples.All() {
		s.do("GET /", "").wantPage(200, `action="/examples/`+example.Slug+`"`)
		page := s.form("/examples/"+example.Slug, "").destination()
		s.do("GET "+page, "").wantPage(200, `<div id="editor" data-graph="`+strings.TrimPrefix(page, "/graphs/"))
		frame := s.connect("/api"+page, "").frameWhere(func(f wire.Frame) bool { return f.Step > 0 })
		verify.Equal(t, []any{frame.State, frame.Error}, []any{run.Running, (*run.Fault)(nil)})
	}
}

func TestImportKeepsTheGoodFilesAndExplainsTheBad(t *testing.T) {
	s := newServer(t)
	page := s.upload("one.xml", patrolXML).destination()
	verify.Equal(t, s.ok("GET /api"+page+"/export?format=xml", "").body, patrolXML)
	s.upload("cut.xml", "<root>\n<BehaviorTree", "two.json", counter, "photo.png", "\x89PNG").
		wantPage(400, "Could not import cut.xml", "Could not import photo.png", ">two</a>")
	s.upload().wantPage(400, "Choose a file")
	s.form("/graphs/import", "").wantPage(400, "cannot be read")
	verify.Equal(t, s.graphNames(), []string{"two", "one"})
}

func TestLibraryForms(t *testing.T) {
	s := newServer(t)
	page := s.form("/graphs", "").destination()
	const name = `<b>"A" & B</b>`
	s.form(page+"/rename", "name="+url.QueryEscape(name)).destination()
	s.form(page+"/rename", "name=+").wantPage(400, "needs a name")
	s.form(page+"/duplicate", "").destination()
	verify.Equal(t, s.graphNames(), []string{name + " copy", name})
	for _, path := range []string{"/", page, page + "/history"} {
		shown := s.do("GET "+path, "")
		shown.wantPage(200, "&lt;b&gt;&#34;A&#34; &amp; B")
		verify.Equal(t, strings.Contains(shown.body, "<b>"), false)
	}

	library := s.form(page+"/delete", "").destination()
	s.do("GET "+library, "").wantPage(200, `action="`+page+`/restore"`)
	s.do("GET "+page, "").wantPage(404, "Not found", "Go to the library")
	s.form(page+"/restore", "").destination()
	verify.Equal(t, len(s.graphNames()), 2)
	verify.Equal(t, strings.Contains(s.ok("GET "+library, "").body, "Undo"), false)
}

func TestHistoryForms(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	page := strings.TrimPrefix(g, "/api")
	s.edit(g, rename("wait", "Idle"))
	history := s.form(page+"/versions", "name=First&note=Works&revision=1").destination()
	s.do("GET "+history, "").wantPage(200, "Roll back to First", "Works", "Idle")
	s.form(page+"/versions", "name=First").wantPage(409, "choose another name")

	history = s.form(page+"/rollback", "revision=1").destination()
	s.do("GET "+history, "").wantPage(200, `value="2">Undo`)
	verify.Equal(t, s.graph(g).Graph.Nodes["wait"].Name, "")
	s.edit(g, rename("wait", "Later"))
	verify.Equal(t, strings.Contains(s.ok("GET "+history, "").body, "Undo"), false)
	s.do("GET "+page+"/history?before=2", "").wantPage(200, "Newest", "Created")
}
