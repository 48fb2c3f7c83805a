package disk_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/graft/graft/live/wire"
)

func TestRollingBackADeletedBranchLeavesGitClean(t *testing.T) {
	for _, laterSaves := range []int{0, 3} {
		t.Run(fmt.Sprint(laterSaves, " later saves"), func(t *testing.T) {
			p, g := newPatrol(t)
			g.edit(`{"remove_nodes": ["n4", "n5", "n6"]}`)
			must(t, g.save())
			equal(t, strings.Contains(g.onDisk(), "cheap"), false)
			for i := range laterSaves {
				p.restart()
				g.setPort("rest", "msec", fmt.Sprint(i))
				must(t, g.save())
				p.put(g.file, g.onDisk()+"<!-- by hand -->\n")
				g.wantInStep()
			}
			p.restart()
			equal(t, len(p.list()), 1)
			must(t, g.rollBack(1))
			equal(t, p.git("diff")+p.git("status", "--porcelain"), "")
			g.wantInStep()
		})
	}
}

func TestOnePortIsOneLineInGit(t *testing.T) {
	p, g := newPatrol(t)
	g.setPort("open", "force", "0.5")
	p.until("the change shows as unwritten", func() bool { return len(g.info().Files.Unwritten) == 1 })
	equal(t, p.git("diff"), "")
	must(t, g.save())
	equal(t, p.git("diff", "--numstat"), "1\t1\ttrees/patrol.xml\n")
	equal(t, g.onDisk(), patrolWith("0.20", "0.5"))
	g.wantInStep()
	equal(t, g.info().Revision, 2)
}

func TestAnEditThatIsUndoneWritesNothing(t *testing.T) {
	p, g := newPatrol(t)
	before, err := os.Stat(p.path(g.file))
	must(t, err)
	g.setPort("open", "force", "0.5")
	g.setPort("open", "force", "0.20")
	g.wantInStep()
	must(t, g.save())
	after, err := os.Stat(p.path(g.file))
	must(t, err)
	equal(t, os.SameFile(before, after), true)
}

func TestNamingAnOldRevisionWritesNothing(t *testing.T) {
	_, g := newPatrol(t)
	g.setPort("open", "force", "0.5")
	_, err := g.open().SaveVersion(t.Context(), wire.Version{Name: "first", Revision: 1})
	must(t, err)
	equal(t, g.onDisk(), patrol)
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
	must(t, err)
	equal(t, string(notes)+p.git("status", "--porcelain"), "mine?? notes.xml\n")
}

func TestAFailedWriteIsToldAndLosesNothing(t *testing.T) {
	// No file name may be longer, so the temporary file beside it cannot be made, even by root.
	name := strings.Repeat("n", 251) + ".xml"
	p := newProject(t, map[string]string{name: patrol})
	g := p.graph(name)
	g.setPort("open", "force", "0.5")
	g.wantNotWritten(g.save(), "the version is saved, but")
	p.restart()
	equal(t, g.onDisk(), patrol)
	equal(t, g.textAt(0), patrolWith("0.20", "0.5"))
	equal(t, len(g.check().Unwritten), 1)
}

func TestAJSONFileIsServedWhateverItsLayout(t *testing.T) {
	const text = `{"main": "M", "trees": {"M": {"root": "a"}}, "nodes": {"a": {"type": "Sleep", "name": "rest"}}}`
	p := newProject(t, map[string]string{"tree.json": text}, "tree.json")
	g := p.graph("tree.json")
	must(t, g.save())
	equal(t, g.onDisk(), text)
	g.setPort("rest", "msec", "5")
	must(t, g.save())
	g.wantInStep()
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	p, g := newPatrol(t)
	must(t, os.Chmod(p.path(g.file), 0o400))
	g.setPort("open", "force", "0.5")
	g.wantNotWritten(g.save(), "read-only")
	equal(t, g.onDisk(), patrol)
	must(t, os.Chmod(p.path(g.file), 0o600))
	must(t, g.save())
	equal(t, g.onDisk(), patrolWith("0.20", "0.5"))
}
