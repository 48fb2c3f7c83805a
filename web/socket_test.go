package web_test

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

func isSnapshot(frame wire.Frame) bool { return frame.Snapshot != "" }

func TestAnEditorSeesItsEditRun(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	e := s.connect(g, "client=ann")
	verify.Equal(t, e.hello.Runs, []wire.RunInfo{{Name: "main", State: run.Stopped}})
	verify.Equal(t, e.hello.Analysis.Revision, 1)
	verify.Equal(t, next[wire.Frame](e, "frame").Snapshot, "main")

	s.act(g, "start")
	verify.Equal(t, next[wire.Runs](e, "runs").Runs[0].State, run.Running)
	verify.Equal(t, decode[[]wire.GraphInfo](s.ok("GET /api/graphs", ""))[0].Running, true)
	e.frameWhere(func(f wire.Frame) bool { return f.Step > 1 })

	e.sendDiff("a", 1, `{"add_nodes": {"new": {"type": "Drive"}}, "place": [{"node": "new", "parent": "seq"}]}`)
	verify.Equal(t, next[wire.Ack](e, "ack"), wire.Ack{Type: "ack", ID: "a", Revision: 2})
	frame := e.frameWhere(func(f wire.Frame) bool { return f.Revision == 2 })
	verify.Equal(t, slices.Sorted(slices.Values(frame.Paths)), []string{"count", "new", "seq", "wait"})

	e.sendDiff("b", 2, scriptTypo)
	analysis := next[wire.Analysis](e, "analysis")
	for analysis.Revision < 3 {
		analysis = next[wire.Analysis](e, "analysis")
	}
	verify.Equal(t, analysis.Problems, s.graph(g).Problems)
	verify.Equal(t, analysis.Types["Drive"].Simulated, true)
}

func TestAMalformedMessageIsRejectedAndTheSocketStaysOpen(t *testing.T) {
	s := newServer(t)
	e := s.connect(s.create(counter), "")
	for _, c := range []struct{ message, id, code, words string }{
		{``, "", "invalid", "ends too early"},
		{"\xff", "", "invalid", "column 1"},
		{`[]`, "", "invalid", "an object"},
		{`{"id": "a", "type": "diff", "diff": {`, "a", "invalid", "ends too early"},
		{`{"type": "diff", "diff": {"typo": 1}, "id": "b"}`, "b", "invalid", "typo"},
		{`{"type": "dance", "id": "c"}`, "c", "invalid", "dance"},
		{`{"type": "diff", "id": "d"}`, "d", "invalid", `no "diff"`},
		{`{"type": "diff", "id": "e", "diff": {"remove_nodes": ["ghost"]}}`, "e", "rejected", "ghost"},
		{`{"type": "watch", "run": "ghost"}`, "", "not_found", "ghost"},
	} {
		e.send(c.message)
		reject := next[wire.Reject](e, "reject")
		if reject.ID != c.id || reject.Error.Code != c.code || !strings.Contains(reject.Error.Message, c.words) {
			t.Errorf("%s: got %+v", c.message, reject)
		}
	}
	e.sendDiff("good", 1, rename("seq", "A"))
	verify.Equal(t, next[wire.Ack](e, "ack").Revision, 2)
}

func TestAMessagePastTheLimitIsRefusedBeforeItIsRead(t *testing.T) {
	s := newServer(t)
	e := s.connect(s.create(counter), "")
	const finalText, maskedAndLong = 0x81, 0xff
	header := append(binary.BigEndian.AppendUint64([]byte{finalText, maskedAndLong}, 128<<20+1), "mask"...)
	_, err := e.conn.NetConn().Write(header)
	verify.NoError(t, err)
	if err := e.closing(); !websocket.IsCloseError(err, websocket.CloseMessageTooBig) {
		t.Errorf("the socket ended with %v", err)
	}
}

func TestWatchingFollowsRunsAsTheyComeAndGo(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	e := s.connect(g, "run=second")
	verify.Equal(t, e.frameWhere(isSnapshot).Snapshot, "main")

	s.ok("POST "+g+"/runs/second", `{"action": "step"}`)
	verify.Equal(t, next[wire.Runs](e, "runs").Runs[1].Name, "second")
	e.send(`{"type": "watch", "run": "second"}`)
	frame := e.frameWhere(isSnapshot)
	verify.Equal(t, []any{frame.Snapshot, frame.Step}, []any{"second", int64(1)})
	verify.Equal(t, s.connect(g, "run=second").frameWhere(isSnapshot).Snapshot, "second")

	s.ok("DELETE "+g+"/runs/second", "")
	frame = e.frameWhere(func(f wire.Frame) bool { return f.Snapshot == "main" })
	verify.Equal(t, frame.Step, 0)
}

func TestStoppingTheServerClosesItsSockets(t *testing.T) {
	s := newServer(t)
	e := s.connect(s.create(counter), "")
	ended := make(chan error)
	go func() { ended <- e.closing() }()
	s.restart()
	if err := <-ended; !websocket.IsCloseError(err, websocket.CloseGoingAway) {
		t.Errorf("the socket ended with %v", err)
	}
}
