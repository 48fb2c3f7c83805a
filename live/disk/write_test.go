package disk_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

func TestRollingBackADeletedBranchLeavesGitClean(t *testing.T) {
	for _, laterSaves := range []int{0, 3} {
		t.Run(fmt.Sprint(laterSaves, " later saves"), func(t *testing.T) {
			p, g := newPatrol(t)
			g.edit(`{"remove_nodes": ["n4", "n5", "n6"]}`)
			verify.NoError(t, g.save())
			verify.Equal(t, strings.Contains(g.onDisk(), "cheap"), false)
			for i := range laterSaves {
				p.restart()
				g.setPort("rest", "msec", fmt.Sprint(i))
				verify.NoError(t, g.save())
				p.put(g.file, g.onDisk()+"<!-- by hand -->\n")
				g.wantInStep()
			}
			p.restart()
			verify.Equal(t, len(p.list()), 1)
			verify.NoError(t, g.rollBack(1))
			verify.Equal(t, p.git("diff")+p.git("status", "--porcelain"), "")
			g.wantInStep()
		})
	}
}

func TestOnePortIsOneLineInGit(t *testing.T) {
	p, g := newPatrol(t)
	g.setPort("open", "force", "0.5")
	p.until("the change shows as unwritten", func() bool { return len(g.info().Files.Unwritten) == 1 })
	verify.Equal(t, p.git("diff"), "")
	verify.NoError(t, g.save())
	verify.Equal(t, p.git("diff", "--numstat"), "1\t1\ttrees/patrol.xml\n")
	verify.Equal(t, g.onDisk(), patrolWith("0.20", "0.5"))
	g.wantInStep()
	verify.Equal(t, g.info().Revision, 2)
}

func TestAnEditThatIsUndoneWritesNothing(t *testing.T) {
	p, g := newPatrol(t)
	before, err := os.Stat(p.path(g.file))
	verify.NoError(t, err)
	g.setPort("open", "force", "0.5")
	g.setPort("open", "force", "0.20")
	g.wantInStep()
	verify.NoError(t, g.save())
	after, err := os.Stat(p.path(g.file))
	verify.NoError(t, err)
	verify.Equal(t, os.SameFile(before, after), true)
}

func TestNamingAnOldRevisionWritesNothing(t *testing.T) {
	_, g := newPatrol(t)
	g.setPort("open", "force", "0.5")
	_, err := g.open().SaveVersion(t.Context(), wire.Version{Name: "first", Revision: 1})
	verify.NoError(t, err)
	verify.Equal(t, g.onDisk(), patrol)
}

func TestAPathThatADiffBringsIsNeverWritten(t *testing.T) {
	p, g := newPatrol(t)
	p.put("notes.xml", "mine")
	for _, name := range []string{"../notes.xml", "new.xml"} {
		g.edit(`{"set_files": {%q: {"text": "<root/>", "included": true}}}`, name)
		g.wantNotWritten(g.save(), "not opened from it")
		g.wantNotWritten(g.command(wire.FilesCommand{Keep: "editor"}), "not opened from it")
	}
	notes, err := os.ReadFile(p.path("notes.xml"))
	verify.NoError(t, err)
	verify.Equal(t, string(notes)+p.git("status", "--porcelain"), "mine?? notes.xml\n")
}

func TestAFailedWriteIsToldAndLosesNothing(t *testing.T) {
	// No file name may be longer, so the temporary file beside it cannot be made, even by root.
	name := strings.Repeat("n", 251) + ".xml"
	p := newProject(t, map[string]string{name: patrol})
	g := p.graph(name)
	g.setPort("open", "force", "0.5")
	g.wantNotWritten(g.save(), "the version is saved, but")
	p.restart()
	verify.Equal(t, g.onDisk(), patrol)
	verify.Equal(t, g.textAt(0), patrolWith("0.20", "0.5"))
	verify.Equal(t, len(g.check().Unwritten), 1)
}

func TestAJSONFileIsServedWhateverItsLayout(t *testing.T) {
	const text = `{"main": "M", "trees": {"M": {"root": "a"}}, "nodes": {"a": {"type": "Sleep", "name": "rest"}}}`
	p := newProject(t, map[string]string{"tree.json": text}, "tree.json")
	g := p.graph("tree.json")
	verify.NoError(t, g.save())
	verify.Equal(t, g.onDisk(), text)
	g.setPort("rest", "msec", "5")
	verify.NoError(t, g.save())
	g.wantInStep()
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	p, g := newPatrol(t)
	verify.NoError(t, os.Chmod(p.path(g.file), 0o400))
	g.setPort("open", "force", "0.5")
	g.wantNotWritten(g.save(), "read-only")
	verify.Equal(t, g.onDisk(), patrol)
	verify.NoError(t, os.Chmod(p.path(g.file), 0o600))
	verify.NoError(t, g.save())
	verify.Equal(t, g.onDisk(), patrolWith("0.20", "0.5"))
}
