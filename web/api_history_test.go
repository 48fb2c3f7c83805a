package web_test

import (
	"bytes"
	"mime/multipart"
	"strings"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/examples"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

func TestAuthorsAreKeptWithTheirRevisions(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	s.ok("POST "+g+"/diffs", `{"author": "Ann", "diff": `+rename("seq", "A")+`}`)
	e := s.connect(g, "")
	e.send(`{"type": "diff", "id": "b", "client": "gone", "author": "Bo", "diff": ` + rename("seq", "B") + `}`)
	next[wire.Ack](e, "ack")
	s.ok("POST "+g+"/rollback", `{"revision": 1, "author": "Cy"}`)
	s.ok("PUT "+g+"?author=Di", patrolXML)
	s.restart()
	var authors []string
	for _, r := range decode[[]wire.Revision](s.ok("GET "+g+"/revisions", "")) {
		authors = append(authors, r.Author+"/"+r.Client)
	}
	verify.Equal(t, authors, []string{"Di/", "Cy/", "Bo/gone", "Ann/", "/"})
	s.do("POST "+g+"/rollback", `{"revision": 1, "author": "`+strings.Repeat("x", 201)+`"}`).
		wantError(400, "invalid", "author's name")
}

func TestPeersComeAndGo(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	ann, bo := s.connect(g, "client=ann"), s.connect(g, "client=bo")
	ann.send(`{"type": "presence", "author": "Ann", "nodes": ["seq"]}`)
	verify.Equal(t, next[wire.Peers](bo, "peers").Peers, []wire.Peer{{Client: "ann", Author: "Ann", Nodes: []string{"seq"}}})
	ann.send(`{"type": "presence", "nodes": [` + strings.Repeat(`"a",`, 100) + `"a"]}`)
	verify.Equal(t, next[wire.Reject](ann, "reject").Error.Code, "too_large")
	verify.NoError(t, ann.conn.Close())
	verify.Equal(t, len(next[wire.Peers](bo, "peers").Peers), 0)
	bo.send(`{"type": "ping"}`)
	next[wire.Pong](bo, "pong")
}

func TestComparingPutsRemovedNodesBack(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	s.edit(g, `{"remove_nodes": ["count"], "add_nodes": {"new": {"type": "A"}},
		"place": [{"node": "new", "parent": "seq"}]}`)
	s.edit(g, rename("wait", "W"))
	c := decode[diff.Comparison](s.ok("GET "+g+"/compare?from=1", ""))
	verify.Equal(t, c.Graph.Nodes["seq"].Children, []string{"count", "wait", "new"})
	verify.Equal(t, c.Kinds, map[string]diff.ChangeKind{"count": diff.Removed, "wait": diff.Changed, "new": diff.Added})
	s.edit(g, `{"remove_nodes": ["seq"], "set_trees": {"Main": {"root": "wait"}}}`)
	c = decode[diff.Comparison](s.ok("GET "+g+"/compare?from=1&to=4", ""))
	verify.NoError(t, c.Graph.Validate())
	verify.Equal(t, c.Graph.Nodes["seq"].Children, []string{"count"})
	s.do("GET "+g+"/compare?from=9", "").wantError(404, "not_found", "9")
}

func TestOneChangeIsTakenBackUnlessOthersBuildOnIt(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	s.edit(g, `{"add_nodes": {"last": {"type": "A"}}, "place": [{"node": "last", "parent": "seq"}]}`)
	s.edit(g, `{"remove_nodes": ["count"]}`)
	s.edit(g, `{"remove_nodes": ["wait"]}`)
	s.edit(g, rename("last", "L"))
	s.ok("POST "+g+"/revert", `{"revision": 3}`)
	now := s.graph(g).Graph
	verify.Equal(t, now.Nodes["seq"].Children, []string{"count", "last"})
	verify.Equal(t, now.Nodes["last"].Name, "L")

	s.do("POST "+g+"/revert", `{"revision": 2}`).wantError(409, "conflict", `changed the name of "L"`)
	s.do("POST "+g+"/revert", `{"revision": 3}`).wantError(409, "conflict", "a later edit")
	s.do("POST "+g+"/revert", `{"revision": 1}`).wantError(400, "invalid", "first change")
	s.ok("POST "+g+"/revert", `{"revision": 5}`)
	s.ok("POST "+g+"/revert", `{"revision": 2}`)
	verify.Equal(t, s.graph(g).Graph.Nodes["seq"].Children, []string{"count"})
}

func TestANodeIsPutBackAmongTheSiblingsThatStayed(t *testing.T) {
	s := newServer(t)
	g := s.create(`<root><BehaviorTree ID="T"><Sequence><A/><B/><C/><D/></Sequence></BehaviorTree></root>`)
	s.edit(g, `{"remove_nodes": ["n4"]}`)
	s.edit(g, `{"place": [{"node": "n5", "parent": "n1", "before": "n2"}]}`)
	s.ok("POST "+g+"/revert", `{"revision": 2}`)
	verify.Equal(t, s.graph(g).Graph.Nodes["n1"].Children, []string{"n5", "n2", "n3", "n4"})
}

func TestACommentTypedIntoTheXMLChangesNothingElse(t *testing.T) {
	s := newServer(t)
	files := []string{
		`{"nodes": {}}`, `{"main": "Main", "trees": {"Main": {}}}`,
		`{"main": "M", "trees": {"M": {"root": "n3"}}, "nodes": {
			"n3": {"type": "Sequence", "children": ["n2", "n1"]}, "n1": {"type": "A"}, "n2": {"type": "A"},
			"n4": {"type": "B", "disabled": true}, "z": {"type": "Inverter", "children": ["n9"]}, "n9": {"type": "C"}},
			"links": [{"from": {"node": "n2", "port": "out"}, "to": {"node": "n1", "port": "in"}}]}`,
	}
	for _, example := range examples.All() {
		file, err := example.Graph.Encode()
		verify.NoError(t, err)
		files = append(files, string(file))
	}
	for _, file := range files {
		g := s.create(file)
		s.ok("POST "+g+"/source", retype(t, decode[wire.Source](s.ok("GET "+g+"/source", "")), "<root", "<!-- -->\n<root"))
		verify.Equal(t, decode[diff.Comparison](s.ok("GET "+g+"/compare?from=1", "")).Changes, []diff.Change{})
	}
}

func TestShiftedLinesConflictWithNoEdit(t *testing.T) {
	s := newServer(t)
	g := s.create(patrolXML)
	s.ok("POST "+g+"/source", retype(t, decode[wire.Source](s.ok("GET "+g+"/source", "")), "<root", "\n<root"))
	s.ok("POST "+g+"/diffs", `{"base": 1, "diff": {"remove_nodes": ["n2"]}}`)
}

func retype(t *testing.T, source wire.Source, old, replacement string) string {
	text := strings.ReplaceAll(strings.Replace(source.Text, old, replacement, 1), "\r\n", "\n")
	body, err := strictjson.Marshal(wire.SourceEdit{Base: source.Revision, File: source.File, Text: text})
	verify.NoError(t, err)
	return string(body)
}

func TestAnEditToTheXMLChangesOnlyWhatWasTyped(t *testing.T) {
	s := newServer(t)
	g := s.create(patrolXML)
	s.edit(g, `{"set_ports": [{"node": "n3", "port": "msec", "to": {"value": 5}}]}`)
	source := decode[wire.Source](s.ok("GET "+g+"/source", ""))
	verify.Equal(t, source.Places["n2"], wire.Place{Line: 6, Column: 7})

	broken := retype(t, source, "<AlwaysSuccess/>", "<AlwaysSuccess a=/>")
	verify.Equal(t, decode[wire.SourceCheck](s.ok("POST "+g+"/source/check", broken)).Fault.Line, 6)
	s.do("POST "+g+"/source", broken).wantError(400, "invalid", "6")

	edit := retype(t, source, "<AlwaysSuccess/>", "<Inverter/><!-- New. -->\r\n      <AlwaysSuccess/>")
	check := decode[wire.SourceCheck](s.ok("POST "+g+"/source/check", edit))
	verify.Equal(t, len(check.Changes), 1)
	verify.Equal(t, check.Remarks[0].Line, 6)

	s.edit(g, rename("n1", "Meanwhile"))
	s.ok("POST "+g+"/source", edit)
	verify.Equal(t, s.ok("GET "+g+"/export?format=xml", "").body, strings.NewReplacer("3600000", "5",
		"<Sequence>", "<Sequence name='Meanwhile'>\r\n      <Inverter/><!-- New. -->").Replace(patrolXML))
	s.do("POST "+g+"/source", retype(t, source, "<Sequence>", `<Sequence name="Mine">`)).
		wantError(409, "conflict", "a later edit")
}

func TestTheXMLOfAGraphWithoutFilesKeepsItsIDs(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	source := decode[wire.Source](s.ok("GET "+g+"/source", ""))
	s.ok("POST "+g+"/source", retype(t, source, "<AlwaysRunning", `<AlwaysRunning name="W"`))
	verify.Equal(t, decode[diff.Comparison](s.ok("GET "+g+"/compare?from=1", "")).Changes,
		[]diff.Change{{Kind: diff.Changed, Node: "wait", Text: `Renamed "AlwaysRunning" to "W"`}})
}

func TestAFormOfSeveralFilesMakesAndReplacesAGraph(t *testing.T) {
	s := newServer(t)
	send := func(request, leaf string) response {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		for name, text := range map[string]string{
			"robot/top.xml": `<root BTCPP_format="4"><include path="sub/low.xml"/>` +
				`<BehaviorTree ID="Top"><SubTree ID="Low"/></BehaviorTree></root>`,
			"robot/sub/low.xml": `<root BTCPP_format="4"><BehaviorTree ID="Low"><` + leaf + `/></BehaviorTree></root>`,
		} {
			part, err := form.CreateFormFile("files", name)
			verify.NoError(t, err)
			_, err = part.Write([]byte(text))
			verify.NoError(t, err)
		}
		verify.NoError(t, form.Close())
		return s.ok(request, body.String(), "Content-Type", form.FormDataContentType())
	}
	g := "/api/graphs/" + decode[wire.Stored](send("POST /api/graphs", "First")).ID
	verify.Equal(t, s.graphNames(), []string{"top"})
	send("PUT "+g, "Second")
	source := decode[wire.Source](s.ok("GET "+g+"/source?file=sub/low.xml", ""))
	verify.Equal(t, source.Files, []string{"top.xml", "sub/low.xml"})
	s.ok("POST "+g+"/source", retype(t, source, "Second", "Third"))
	s.ok("GET "+g+"/export?format=svg&tree=Low", "").wantPage(200, "<svg", ">Third<")
	s.do("GET "+g+"/export?format=svg&tree=None", "").wantError(404, "not_found", "None")
}

func TestJSONThatIsNoGraphIsRefused(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	for _, body := range []string{`{}`, `{"variables": {}}`} {
		s.do("POST /api/graphs", body).wantError(400, "invalid", "not a graph")
		s.do("PUT "+g, body).wantError(400, "invalid", "not a graph")
	}
	s.ok("PUT "+g, `{"nodes": {}}`)
}

func TestStartingABrokenGraphQuotesItsFirstError(t *testing.T) {
	s := newServer(t)
	g := s.create(strings.Replace(counter, "starts += 1", "starts +=", 1))
	s.do("POST "+g+"/runs/main", `{"action": "start"}`).wantError(409, "wrong_state", s.graph(g).Problems[0].Message)
}

func TestAnExampleIsCopiedAgainOnlyOnceItIsEdited(t *testing.T) {
	s := newServer(t)
	open := func() string {
		return "/api" + s.ok("POST /examples/"+examples.All()[0].Slug, "").header.Get("Location")
	}
	first := open()
	verify.Equal(t, open(), first)
	for _, action := range []string{"pause", "stop"} {
		s.act(first, action)
		verify.Equal(t, open(), first)
		verify.Equal(t, decode[wire.RunReply](s.ok("GET "+first+"/runs/main", "")).State, "running")
	}
	s.edit(first, `{"set_variables": {"mine": {}}}`)
	open()
	verify.Equal(t, len(s.graphNames()), 2)
}
