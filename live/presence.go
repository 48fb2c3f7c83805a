package live

import (
	"cmp"
	"slices"

	"github.com/graft/graft/live/wire"
)

// The limits on a presence, which goes to every viewer whenever anyone's changes.
const (
	maxPresentNodes = 100
	maxPresentBytes = 32 << 10
)

// present tells everyone where a viewer is.
func (v *Viewer) present(request wire.Request) error {
	size := len(v.client) + len(request.Author)
	for _, id := range request.Nodes {
		size += len(id)
	}
	if len(request.Nodes) > maxPresentNodes || size > maxPresentBytes {
		return wire.Errorf(wire.CodeTooLarge,
			"a presence can hold %d nodes and %d KiB of text", maxPresentNodes, maxPresentBytes>>10)
	}
	v.graph.mu.Lock()
	defer v.graph.mu.Unlock()
	for other := range v.graph.viewers {
		if other.client == v.client {
			other.presence = nil // It is an earlier connection of the same client, not yet known to be dead.
		}
	}
	v.presence = &wire.Peer{Client: v.client, Author: request.Author, Nodes: request.Nodes, Editing: request.Editing}
	v.graph.announcePeers()
	return nil
}

// announcePeers needs mu.
func (g *Graph) announcePeers() {
	var peers []wire.Peer
	for v := range g.viewers {
		if v.presence != nil {
			peers = append(peers, *v.presence)
		}
	}
	slices.SortFunc(peers, func(a, b wire.Peer) int { return cmp.Compare(a.Client, b.Client) })
	g.broadcast(wire.Peers{Type: "peers", Peers: peers})
}
