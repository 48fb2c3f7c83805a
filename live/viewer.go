package live

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

// maxBacklog is how many messages may wait for a viewer before it is dropped. Frames never wait.
const maxBacklog = 2048

var errTooSlow = errors.New("this editor fell too far behind; connect again")

// message gives the JSON of a message. The first viewer to send it does the encoding, outside every lock.
type message func() ([]byte, error)

func encodeLater(build func() any) message {
	return sync.OnceValues(func() ([]byte, error) { return strictjson.Marshal(build()) })
}

func messageOf(v any) message { return encodeLater(func() any { return v }) }

// Viewer is one editor's connection to a graph, whatever carries it. One goroutine calls Handle with what the editor
// sends, and another calls Stream.
type Viewer struct {
	graph  *Graph
	client string
	outbox chan message
	// switched holds the run to watch from now on, if Stream has yet to take it.
	switched chan *namedRun

	// These are guarded by the graph's mu. The reason is set before outbox is closed.
	watching *namedRun
	presence *wire.Peer
	reason   error
}

// Join adds a viewer, which must Leave. It watches the named run, or the main one if there is no such run. Without a
// client id, the viewer is a client of its own.
func (g *Graph) Join(client, runName string) (*Viewer, error) {
	if client == "" {
		client = rand.Text()
	}
	v := &Viewer{graph: g, client: client, outbox: make(chan message, maxBacklog), switched: make(chan *namedRun, 1)}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.closed != nil {
		return nil, g.closed
	}
	g.viewers[v] = struct{}{}
	v.send(messageOf(wire.Hello{
		Type: "hello", Name: g.name, Revision: g.head.number, Graph: g.head.graph, Catalog: g.hub.Catalog(),
		Analysis: g.analysis, Runs: g.runList(), Files: g.files(),
	}))
	if g.runs[runName] == nil {
		runName = MainRun
	}
	v.watch(g.runs[runName])
	return v, nil
}

// Leave removes the viewer from its graph.
func (v *Viewer) Leave() {
	v.graph.mu.Lock()
	defer v.graph.mu.Unlock()
	v.drop(context.Canceled)
	if v.presence != nil {
		v.presence = nil
		v.graph.announcePeers()
	}
}

// Handle acts on a message from the editor. Whatever is wrong with it is answered with a reject.
func (v *Viewer) Handle(ctx context.Context, data []byte) {
	var request wire.Request
	err := strictjson.Unmarshal(data, &request)
	switch {
	case err != nil:
		request.ID = idOf(data)
		err = wire.Errorf(wire.CodeInvalid, "the message cannot be read: %v", err)
	case request.Type == "diff":
		edit := wire.DiffRequest{
			ID: request.ID, Base: request.Base, Diff: request.Diff,
			Client: cmp.Or(request.Client, v.client), Author: request.Author,
		}
		_, err = v.graph.submit(ctx, edit, v)
	case request.Type == "watch":
		err = v.watchByName(request.Run)
	case request.Type == "presence":
		err = v.present(request)
	case request.Type == "ping":
		v.reply(wire.Pong{Type: "pong"})
	default:
		err = wire.Errorf(wire.CodeInvalid,
			`the message has type %.40q; use "diff", "watch", "presence" or "ping"`, request.Type)
	}
	if err != nil {
		v.reply(wire.Reject{Type: "reject", ID: request.ID, Error: Explain(err)})
	}
}

// idOf finds the id of a message that is not a request, so that the editor can tell what was rejected.
func idOf(data []byte) string {
	var fields map[string]jsontext.Value
	var id string
	_ = strictjson.Unmarshal(data, &fields) // The fields before a fault are kept.
	_ = strictjson.Unmarshal(fields["id"], &id)
	return id
}

func (v *Viewer) reply(body any) {
	v.graph.mu.Lock()
	defer v.graph.mu.Unlock()
	v.send(messageOf(body))
}

func (v *Viewer) watchByName(name string) error {
	v.graph.mu.Lock()
	defer v.graph.mu.Unlock()
	r := v.graph.runs[name]
	if r == nil {
		return noSuchRun(name)
	}
	v.watch(r)
	return nil
}

// watch, send and drop need the graph's mu, and never block.
func (v *Viewer) watch(r *namedRun) {
	v.watching = r
	select {
	case <-v.switched:
	default:
	}
	v.switched <- r
}

func (v *Viewer) send(m message) {
	if v.reason != nil {
		return
	}
	select {
	case v.outbox <- m:
	default:
		v.drop(errTooSlow)
	}
}

func (v *Viewer) drop(reason error) {
	if v.reason == nil {
		v.reason = reason
		delete(v.graph.viewers, v)
		close(v.outbox)
	}
}

// Stream calls write with each message for the editor, until write fails, the viewer leaves or is dropped, or the
// graph is closed. It returns which of those it was.
func (v *Viewer) Stream(write func([]byte) error) error {
	var (
		watched  *namedRun
		pictures <-chan *run.Picture
		seen     *run.Picture
		cancel   = func() {}
	)
	defer func() { cancel() }()
	for {
		var err error
		select {
		case m, open := <-v.outbox:
			if !open {
				return v.reason
			}
			err = m.writeTo(write)
		case watched = <-v.switched:
			cancel()
			pictures, cancel = watched.Watch()
			seen = nil
		case picture, open := <-pictures:
			if !open {
				pictures = nil
				break
			}
			// What is waiting goes first, so that no frame shows a revision before the editor has it.
			for waiting := len(v.outbox); waiting > 0 && err == nil; waiting-- {
				err = (<-v.outbox).writeTo(write)
			}
			if err == nil {
				err = watched.frames.frameFor(watched.name, seen, picture).writeTo(write)
			}
			seen = picture
		}
		if err != nil {
			return err
		}
	}
}

func (m message) writeTo(write func([]byte) error) error {
	data, err := m()
	if err != nil {
		return err
	}
	return write(data)
}
