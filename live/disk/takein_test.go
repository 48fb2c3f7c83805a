package disk_test

import (
	"os"
	"strings"
	"testing"

	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

func (s *served) step() wire.RunReply {
	verify.NoError(s, s.open().Command(s.Context(), live.MainRun, wire.RunCommand{Action: "step"}))
	report, err := s.open().Report(s.Context(), live.MainRun)
	verify.NoError(s, err)
	return report
}

// startResting steps to "rest", and returns a check that the newest revision runs, and has never left that node.
func (s *served) startResting() (wantResting func()) {
	rest := s.node("rest")
	verify.NoError(s, s.open().Write(s.Context(), live.MainRun, "", map[string]value.Value{"starts": value.Int(0)}))
	s.step()
	return func() {
		s.Helper()
		report := s.step()
		verify.Equal(s, report.Revision, s.info().Revision)
		verify.Equal(s, report.Statuses[rest], "RUNNING")
		verify.Equal(s, report.Blackboard["starts"].String(), "1")
		verify.Equal(s, report.Blackboard["halted"].IsZero(), true)
	}
}

func (s *served) untilItIs(text string) {
	s.Helper()
	s.until("the graph is what was put on disk", func() bool { return s.textAt(0) == text })
	s.wantInStep()
}

func TestAChangeOnDiskDoesNotRestartARunningAction(t *testing.T) {
	p, g := newPatrol(t)
	wantResting := g.startResting()
	// A node in front renumbers all the others.
	changed := patrolWith("<Script", "<AlwaysSuccess/>\n      <Script")

	p.put(g.file, changed)
	g.untilItIs(changed)
	wantResting()

	p.git("checkout", ".")
	g.untilItIs(patrol)
	wantResting()

	p.put("trees/.patrol.xml.tmp", changed)
	verify.NoError(t, os.Rename(p.path("trees/.patrol.xml.tmp"), p.path(g.file)))
	g.untilItIs(changed)
	wantResting()
	verify.Equal(t, g.info().Revision, 4)
}

func TestABrokenFileNeverReplacesTheGraphNorIsOverwritten(t *testing.T) {
	p, g := newPatrol(t)
	g.setPort("open", "force", "0.5")
	for _, broken := range []string{"", patrol[:200], patrolWith("</Fallback>", "</Sequence>")} {
		p.put(g.file, broken)
		p.until("it is seen broken", func() bool { return strings.Contains(g.info().Files.Unreadable, "patrol.xml") })
		p.restart()
		g.wantNotWritten(g.save(), "cannot be read")
		g.wantNotWritten(g.command(wire.FilesCommand{Keep: "editor"}), "cannot be read")
		verify.Equal(t, g.onDisk(), broken)
		p.put(g.file, patrol)
		p.until("it is known to be mended", func() bool { return g.info().Files.Unreadable == "" })
	}
	verify.Equal(t, g.info().Revision, 2)
	verify.NoError(t, g.save())
	verify.Equal(t, g.onDisk(), patrolWith("0.20", "0.5"))
}

func TestADeletedFileIsFollowedWhenItComesBackAndWrittenOnlyByChoice(t *testing.T) {
	p, g := newPatrol(t)
	remove := func() {
		verify.NoError(t, os.RemoveAll(p.path("trees")))
		p.until("it is missed", func() bool { return g.info().Files.Missing })
	}
	remove()
	verify.NoError(t, g.open().Delete(t.Context()))
	p.put(g.file, patrolWith("0.20", "1"))
	verify.Equal(t, p.graph(g.file).id, g.id)
	g.untilItIs(patrolWith("0.20", "1"))

	remove()
	g.wantNotWritten(g.save(), "deleted or moved")
	verify.NoError(t, g.command(wire.FilesCommand{Keep: "editor"}))
	g.wantInStep()
}

func TestARestartKeepsUnwrittenEditsAndTakesInTheDisk(t *testing.T) {
	p, g := newPatrol(t)
	p.stop()
	p.put(g.file, patrolWith("0.20", "1"))
	verify.NoError(t, os.Symlink("trees", p.path("link")))
	p.serves = []string{"link/patrol.xml"}
	p.start()
	verify.Equal(t, g.textAt(0), patrolWith("0.20", "1"))

	g.setPort("open", "force", "2")
	p.restart()
	verify.Equal(t, g.textAt(0), patrolWith("0.20", "2"))
	verify.Equal(t, g.info().Files.Unwritten, []string{p.path(g.file)})
	verify.Equal(t, len(p.list()), 1)
}
