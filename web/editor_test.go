package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/gorilla/websocket"

	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

// patience ends a test that would otherwise hang.
const patience = time.Minute

// editor is the client's end of a socket.
type editor struct {
	t     testing.TB
	conn  *websocket.Conn
	hello wire.Hello
}

func (s *server) connect(g, query string) *editor {
	s.t.Helper()
	conn, reply, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(s.url, "http")+g+"/live?"+query, nil)
	verify.NoError(s.t, err)
	reply.Body.Close()
	s.t.Cleanup(func() { conn.Close() })
	e := &editor{t: s.t, conn: conn}
	kind, first := e.read()
	verify.Equal(s.t, kind, "hello")
	e.hello = decode[wire.Hello](first)
	return e
}

func (e *editor) send(message string) {
	e.t.Helper()
	verify.NoError(e.t, e.conn.WriteMessage(websocket.TextMessage, []byte(message)))
}

func (e *editor) sendDiff(id string, base int64, diff string) {
	e.t.Helper()
	e.send(fmt.Sprintf(`{"type": "diff", "id": %q, "base": %d, "diff": %s}`, id, base, diff))
}

func (e *editor) readRaw() ([]byte, error) {
	verify.NoError(e.t, e.conn.SetReadDeadline(time.Now().Add(patience)))
	_, data, err := e.conn.ReadMessage()
	return data, err
}

func (e *editor) read() (kind string, message response) {
	e.t.Helper()
	data, err := e.readRaw()
	verify.NoError(e.t, err)
	message = response{t: e.t, body: string(data)}
	verify.NoError(e.t, strictjson.Unmarshal(decode[map[string]jsontext.Value](message)["type"], &kind))
	return kind, message
}

// next skips to the next message of a kind. Only a caller who asks for a reject expects one.
func next[T any](e *editor, kind string) T {
	e.t.Helper()
	for {
		switch got, message := e.read(); got {
		case kind:
			return decode[T](message)
		case "reject":
			e.t.Fatalf("waiting for %s, got %s", kind, message.body)
		}
	}
}

func (e *editor) frameWhere(wanted func(wire.Frame) bool) wire.Frame {
	e.t.Helper()
	for {
		if frame := next[wire.Frame](e, "frame"); wanted(frame) {
			return frame
		}
	}
}

// closing reads to the end of the socket, and returns why it ended.
func (e *editor) closing() error {
	for {
		if _, err := e.readRaw(); err != nil {
			return err
		}
	}
}
