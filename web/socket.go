package web

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

const (
	pingEvery = 20 * time.Second
	// silenceLimit is how long an editor may send nothing, not even the answer to a ping.
	silenceLimit = 60 * time.Second
	// writeLimit is how long an editor may take to accept one message.
	writeLimit = 30 * time.Second
	// farewellLimit is how long an editor has to answer the closing of its socket.
	farewellLimit = time.Second
)

var upgrader = websocket.Upgrader{
	HandshakeTimeout: writeLimit,
	WriteBufferSize:  32 << 10,
	CheckOrigin:      func(r *http.Request) bool { return checkSource(r) == nil },
	Error: func(w http.ResponseWriter, r *http.Request, _ int, reason error) {
		sendError(w, r, wire.Errorf(wire.CodeInvalid, "open this address as a WebSocket: %v", reason))
	},
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request, g *live.Graph) error {
	viewer, err := g.Join(r.URL.Query().Get("client"), r.URL.Query().Get("run"))
	if err != nil {
		return err
	}
	defer viewer.Leave()
	s.sockets.Add(1)
	defer s.sockets.Done()
	if conn, err := upgrader.Upgrade(w, r, nil); err == nil { // Otherwise Upgrade has answered.
		converse(r.Context(), conn, viewer)
	}
	return nil
}

// converse carries messages both ways until either side ends it.
func converse(ctx context.Context, conn *websocket.Conn, viewer *live.Viewer) {
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer conn.Close()
	readEnded := make(chan struct{})
	helpers.Go(func() {
		defer close(readEnded)
		defer viewer.Leave()
		readMessages(ctx, conn, viewer)
	})
	helpers.Go(func() { ping(conn, readEnded) })

	reason := viewer.Stream(func(message []byte) error {
		_ = conn.SetWriteDeadline(time.Now().Add(writeLimit)) // It only records the time.
		return conn.WriteMessage(websocket.TextMessage, message)
	})
	farewell := websocket.FormatCloseMessage(websocket.CloseGoingAway, reason.Error())
	if conn.WriteControl(websocket.CloseMessage, farewell, time.Now().Add(farewellLimit)) == nil {
		// Closing with unread input would reset the connection, and could lose the last messages.
		select {
		case <-readEnded:
		case <-time.After(farewellLimit):
		}
	}
}

func readMessages(ctx context.Context, conn *websocket.Conn, viewer *live.Viewer) {
	allowSilence := func(string) error { return conn.SetReadDeadline(time.Now().Add(silenceLimit)) }
	conn.SetReadLimit(maxGraphBytes)
	conn.SetPongHandler(allowSilence)
	for allowSilence("") == nil {
		_, message, err := conn.ReadMessage()
		if err != nil {
			return
		}
		viewer.Handle(ctx, message)
	}
}

// ping uses WriteControl, which may be called beside the one writer of messages.
func ping(conn *websocket.Conn, stop <-chan struct{}) {
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	for {
		select {
		case <-stop:
			return
		case <-ticker.C:
			// A ping that is not sent is not answered, and so the reader gives up.
			_ = conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeLimit))
		}
	}
}
