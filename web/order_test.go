package web_test

import (
	"database/sql"
	"fmt"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

func (s *server) submit(g, id, client string, base int64, diff string) response {
	s.t.Helper()
	body := fmt.Sprintf(`{"id": %q, "client": %q, "base": %d, "diff": %s}`, id, client, base, diff)
	return s.do("POST "+g+"/diffs", body)
}

func TestOnlyOtherClientsChangesToTheSameThingConflict(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	verify.Equal(t, s.submit(g, "1", "ann", 1, rename("wait", "A")).status, 200)
	verify.Equal(t, s.submit(g, "2", "ann", 1, rename("wait", "B")).status, 200)
	verify.Equal(t, s.submit(g, "3", "bob", 1, rename("count", "C")).status, 200)
	verify.Equal(t, s.submit(g, "4", "", 4, rename("seq", "D")).status, 200)
	s.restart()
	s.submit(g, "5", "bob", 1, rename("wait", "E")).wantError(409, "conflict", "changed the name")
	s.submit(g, "6", "bob", 2, `{"remove_nodes": ["wait"]}`).wantError(409, "conflict", "")
	s.submit(g, "7", "", 4, rename("seq", "F")).wantError(409, "conflict", "")
	verify.Equal(t, s.submit(g, "8", "bob", 3, rename("wait", "G")).status, 200)
	verify.Equal(t, s.graph(g).Revision, 6)
}

func TestARepeatedIDGetsTheFirstAnswer(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	const add = `{"add_nodes": {"new": {"type": "AlwaysSuccess"}}}`
	refused := s.submit(g, "early", "ann", 1, rename("new", "A"))
	refused.wantError(422, "rejected", "new")
	accepted := s.submit(g, "add", "ann", 1, add)
	verify.Equal(t, s.submit(g, "early", "ann", 1, rename("new", "A")).body, refused.body)

	s.restart()
	verify.Equal(t, s.submit(g, "add", "ann", 1, add).body, accepted.body)
	e := s.connect(g, "")
	e.sendDiff("add", 1, add)
	verify.Equal(t, next[wire.Ack](e, "ack"), wire.Ack{Type: "ack", ID: "add", Revision: 2})
	s.submit(g, "add", "bob", 2, rename("seq", "B")).wantError(409, "conflict", "another client")
	verify.Equal(t, s.graph(g).Revision, 2)
}

func TestEveryEditorSeesEveryRevisionOnceAndInOrder(t *testing.T) {
	const editors, each = 4, 15
	s := newServer(t)
	g := s.create(counter)
	s.act(g, "start")
	var all []*editor
	for range editors {
		all = append(all, s.connect(g, ""))
	}
	sent := map[string]string{}
	for n := range each {
		for i, e := range all {
			id := fmt.Sprint(i, "-", n)
			sent[id] = fmt.Sprintf(
				`{"add_nodes": {%[1]q: {"type": "AlwaysSuccess"}}, "place": [{"node": %[1]q, "parent": "seq"}]}`, id)
			e.sendDiff(id, 1, sent[id])
		}
	}
	for _, e := range all {
		replica, revision := e.hello.Graph, e.hello.Revision
		for revision < 1+editors*each {
			var edit wire.Edit
			var err error
			switch kind, message := e.read(); kind {
			case "edit":
				edit = decode[wire.Edit](message)
			case "ack":
				ack := decode[wire.Ack](message)
				edit.Revision = ack.Revision
				edit.Diff, err = diff.Decode([]byte(sent[ack.ID]))
				verify.NoError(t, err)
			case "frame":
				if shown := decode[wire.Frame](message).Revision; shown > revision {
					t.Fatalf("a frame shows revision %d to an editor that has %d", shown, revision)
				}
				continue
			case "reject":
				t.Fatal(message.body)
			default:
				continue
			}
			revision++
			verify.Equal(t, edit.Revision, revision)
			replica, err = diff.Apply(replica, edit.Diff)
			verify.NoError(t, err)
		}
		verify.Equal(t, replica, s.graph(g).Graph)
	}
}

func TestAFailedCommitChangesNothing(t *testing.T) {
	s := newServer(t)
	g := s.create(counter)
	s.act(g, "step")
	sender, other := s.connect(g, ""), s.connect(g, "")
	db, err := sql.Open("sqlite3", s.database)
	verify.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(`
		CREATE TRIGGER no_revision BEFORE UPDATE ON graphs BEGIN SELECT RAISE(FAIL, 'the disk is full'); END;
		CREATE TRIGGER no_setup BEFORE INSERT ON setups BEGIN SELECT RAISE(FAIL, 'the disk is full'); END`)
	verify.NoError(t, err)

	sender.sendDiff("lost", 1, `{"remove_nodes": ["wait"]}`)
	verify.Equal(t, next[wire.Reject](sender, "reject").Error.Code, "internal")
	s.do("POST "+g+"/runs/main", `{"loop": true}`).wantError(500, "internal", "the disk is full")
	verify.Equal(t, s.ok("GET "+g+"/runs/main/setup", "").body, "{}\n")
	verify.Equal(t, s.graph(g).Graph, sender.hello.Graph)
	unchanged := s.act(g, "step")
	verify.Equal(t, []any{unchanged.Revision, unchanged.Statuses["wait"]}, []any{int64(1), "RUNNING"})

	_, err = db.Exec(`DROP TRIGGER no_revision`)
	verify.NoError(t, err)
	sender.sendDiff("kept", 1, rename("seq", "A"))
	verify.Equal(t, next[wire.Ack](sender, "ack").Revision, 2)
	verify.Equal(t, next[wire.Edit](other, "edit").ID, "kept")
	stepped := s.act(g, "step")
	verify.Equal(t, []any{stepped.Revision, stepped.Statuses["wait"]}, []any{int64(2), "RUNNING"})
	sender.sendDiff("lost", 1, `{"remove_nodes": ["wait"]}`)
	verify.Equal(t, next[wire.Ack](sender, "ack").Revision, 3)
}
