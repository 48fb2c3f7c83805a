package web_test

import (
	"testing"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

func TestSeveralFilesAreResolvedTogetherAndExportedAsAZip(t *testing.T) {
	const top = `<root BTCPP_format="4"><include path="../lib/b.xml"/><BehaviorTree ID="A"><B/></BehaviorTree></root>`
	const included = `<root BTCPP_format="4"><BehaviorTree ID="B"><Go/></BehaviorTree></root>`
	s := newServer(t)
	page := s.upload("ws/app/a.xml", top, "ws/lib/b.xml", included, "ws/package.xml", "<package/>").destination()
	archive := s.ok("GET /api"+page+"/export?format=zip", "").body
	verify.Equal(t, archive, zipped(t, "app/a.xml", top, "lib/b.xml", included))
	verify.Equal(t, decode[wire.GraphReply](s.ok("GET "+s.create(archive), "")).Graph.TreeNames(), []string{"A", "B"})

	type made struct {
		wire.Stored
		Name   string `json:"name"`
		Graphs []made `json:"graphs"`
	}
	reply := decode[made](s.ok("POST /api/graphs", zipped(t, "x.xml", included, "y.xml", included)))
	verify.Equal(t, []any{reply.Stored, len(reply.Graphs), reply.Graphs[1].Name}, []any{reply.Graphs[0].Stored, 2, "y"})
}
