package disk_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

var mine, theirs = patrolWith("0.20", "0.5"), regexp.MustCompile(`.*"rest".*\n`).ReplaceAllString(patrol, "")

// collide saves at once after a change on disk, so the save comes before the watcher has looked.
func (s *served) collide() *wire.Conflict {
	s.setPort("open", "force", "0.5")
	s.put(s.file, theirs)
	s.wantNotWritten(s.save(), "changed on disk too")
	verify.Equal(s, s.onDisk(), theirs)
	verify.Equal(s, s.textAt(0), mine)
	return s.check().Conflict
}

func TestAConflictLosesNeitherSideWhicheverIsKept(t *testing.T) {
	for keep, want := range map[string]string{"editor": mine, "disk": theirs} {
		t.Run(keep, func(t *testing.T) {
			p, g := newPatrol(t)
			conflict := g.collide()
			verify.Equal(t, strings.Contains(conflict.Disk[0], "rest") && strings.Contains(conflict.Editor[0], "0.5"), true)
			p.restart()
			verify.Equal(t, g.check().Conflict, conflict)
			verify.Equal(t, g.info().Revision, 4)

			verify.NoError(t, g.command(wire.FilesCommand{Keep: keep, Over: conflict.Revision}))
			verify.Equal(t, g.onDisk(), want)
			g.wantInStep()
			for revision, text := range map[int64]string{2: mine, conflict.Revision: theirs} {
				verify.NoError(t, g.rollBack(revision))
				verify.Equal(t, g.onDisk(), text)
			}
		})
	}
}

func TestTheSideThatIsSetAsideDisturbsNeitherRunsNorEdits(t *testing.T) {
	_, g := newPatrol(t)
	wantResting := g.startResting()
	g.collide()
	wantResting()
	late := g.request(`{"set_nodes": {%q: {"note": "made before the conflict"}}}`, g.node("rest"))
	late.Base = new(int64(2))
	_, err := g.open().Submit(t.Context(), late)
	verify.NoError(t, err)
}

func TestAChoiceCoversOnlyTheChangeThatWasSeen(t *testing.T) {
	p, g := newPatrol(t)
	seen := g.collide()
	p.put(g.file, patrolWith("0.20", "9"))
	g.wantNotWritten(g.command(wire.FilesCommand{Keep: "editor", Over: seen.Revision}), "changed on disk too")
	verify.Equal(t, g.textAt(g.check().Conflict.Revision), g.onDisk())
}

func TestAConflictEndsWhenItsCauseDoes(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*served, *wire.Conflict)
		want string
	}{
		"the edit is undone":     {func(g *served, _ *wire.Conflict) { g.setPort("open", "force", "0.20") }, theirs},
		"the file is put back":   {func(g *served, _ *wire.Conflict) { g.git("checkout", ".") }, mine},
		"the file gets the edit": {func(g *served, _ *wire.Conflict) { g.put(g.file, mine) }, mine},
		"a rollback to the disk's side": {
			func(g *served, conflict *wire.Conflict) { verify.NoError(g, g.rollBack(conflict.Revision)) }, theirs,
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, g := newPatrol(t)
			c.end(g, g.collide())
			p.until("the conflict is over", func() bool { return g.info().Files.Conflict == nil })
			verify.NoError(t, g.save())
			verify.Equal(t, g.onDisk(), c.want)
		})
	}
}
