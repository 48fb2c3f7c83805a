package disk_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

const (
	include = `<include path="lib/dock.xml"/>`
	dock    = `<root BTCPP_format="4">
  <BehaviorTree ID="Dock">
    <Sleep name="charge" msec="1"/>
  </BehaviorTree>
</root>
`
)

func mission(head string) string {
	return fmt.Sprintf(`<root BTCPP_format="4" main_tree_to_execute="Main">%s
  <BehaviorTree ID="Main">
    <Sequence>
      <Sleep name="own" msec="1"/>
      <SubTree ID="Dock"/>
    </Sequence>
  </BehaviorTree>
</root>
`, head)
}

func newMissions(t *testing.T, head string) (p *project, day, night *served) {
	p = newProject(t, map[string]string{"day.xml": mission(head), "night.xml": mission(head), "lib/dock.xml": dock})
	return p, p.graph("day.xml"), p.graph("night.xml")
}

func (s *served) msec(node string) string {
	_, head := s.open().Newest()
	return head.Nodes[s.node(node)].Ports["msec"].Value.Text()
}

func TestSavingASharedFileUpdatesItsOtherUsersAndKeepsTheirEdits(t *testing.T) {
	for name, head := range map[string]string{"included": include, "borrowed": ""} {
		t.Run(name, func(t *testing.T) {
			p, day, night := newMissions(t, head)
			night.setPort("own", "msec", "3")
			day.setPort("charge", "msec", "2")
			verify.NoError(t, day.save())
			verify.Equal(t, p.git("diff", "--numstat"), "1\t1\tlib/dock.xml\n")
			verify.Equal(t, night.msec("charge")+night.msec("own"), "23")
			verify.NoError(t, night.save())
			verify.Equal(t, p.git("diff", "--numstat"), "1\t1\tlib/dock.xml\n1\t1\tnight.xml\n")
			night.wantInStep()
		})
	}
}

func TestKeepingTheEditorsSideLeavesTheFilesThatItDidNotChange(t *testing.T) {
	p, day, _ := newMissions(t, include)
	day.setPort("own", "msec", "3")
	p.put("lib/dock.xml", strings.Replace(dock, `"1"`, `"2"`, 1))
	p.put("day.xml", mission(include)+"<!-- theirs -->")
	verify.NoError(t, day.command(wire.FilesCommand{Keep: "editor", Over: day.check().Conflict.Revision}))
	verify.Equal(t, day.msec("charge")+day.msec("own"), "23")
	day.wantInStep()
}

func TestABrokenSharedFileTakesNothingFromItsUsers(t *testing.T) {
	for name, head := range map[string]string{"included": include, "borrowed": ""} {
		t.Run(name, func(t *testing.T) {
			p, day, _ := newMissions(t, head)
			p.put("lib/dock.xml", dock[:60])
			p.until("it is seen broken", func() bool { return strings.Contains(day.info().Files.Unreadable, "dock.xml") })
			p.restart()
			verify.Equal(t, day.info().Revision, 1)
		})
	}
}

func TestNewFilesAppearButNotThoseThatAreIncluded(t *testing.T) {
	p := newProject(t, map[string]string{"day.xml": mission(include), "lib/dock.xml": dock})
	day := p.graph("day.xml")
	p.put("day.xml", "<root")
	p.until("it is known to be broken", func() bool { return day.info().Files.Unreadable != "" })
	p.put("package.xml", "<package/>")
	p.put("half.xml", patrol[:200])
	p.put("new/deep/patrol.xml", patrol)
	p.graph("new/deep/patrol.xml").wantInStep()
	verify.Equal(t, len(p.list()), 2)
	p.put("half.xml", patrol)
	p.graph("half.xml").wantInStep()
}

func TestAPaletteOutsideTheFolderIsFollowed(t *testing.T) {
	const palette = `<root BTCPP_format="4"><TreeNodesModel><%s ID="IsOpen"/></TreeNodesModel></root>`
	p, g := newPatrol(t)
	p.put("models/nodes.xml", fmt.Sprintf(palette, "Condition"))
	p.palettes = []string{"models/nodes.xml"}
	p.restart()
	isA := func(kind string) bool {
		_, head := g.open().Newest()
		return head.Types["IsOpen"] != nil && string(head.Types["IsOpen"].Kind) == kind
	}
	verify.Equal(t, isA("condition"), true)
	p.put("models/nodes.xml", fmt.Sprintf(palette, "Action"))
	p.until("the new model has arrived", func() bool { return isA("action") })
	g.wantInStep()

	verify.NoError(t, g.rollBack(2))
	verify.Equal(t, isA("action"), true)
	g.wantInStep()
	p.palettes = nil
	p.restart()
	verify.NoError(t, g.rollBack(2))
	g.wantInStep()
}

func TestARollbackTouchesANeighbourOnlyForATreeThatItChanges(t *testing.T) {
	p, day, _ := newMissions(t, "")
	lender := p.graph("lib/dock.xml")
	day.setPort("charge", "msec", "2")
	verify.NoError(t, day.save())
	p.put("day.xml", mission("")+"<!-- by hand -->")
	day.wantInStep()
	verify.NoError(t, day.rollBack(1))
	verify.Equal(t, p.git("diff"), "")

	theirs := "<!-- Work that is none of day's. -->\n" + dock
	p.put(lender.file, theirs)
	day.wantInStep()
	verify.NoError(t, day.rollBack(1))
	verify.Equal(t, lender.onDisk(), theirs)
	day.wantInStep()
}

func TestALinkToAFileIsFollowedAndStaysALink(t *testing.T) {
	p, _ := newPatrol(t)
	verify.NoError(t, os.Symlink("trees/patrol.xml", p.path("installed.xml")))
	p.serves = []string{"installed.xml"}
	p.restart()
	g := p.graph("installed.xml")
	p.put("trees/patrol.xml", patrolWith("0.20", "1"))
	g.untilItIs(patrolWith("0.20", "1"))
	g.setPort("open", "force", "0.20")
	verify.NoError(t, g.save())
	verify.Equal(t, p.git("diff"), "")
}

func TestADeletedIncludeIsARevisionWithAProblem(t *testing.T) {
	p, day, _ := newMissions(t, include)
	verify.NoError(t, os.RemoveAll(p.path("lib")))
	p.until("its tree is gone", func() bool { return day.node("charge") == "" })
	reply, err := day.open().Inspect(t.Context(), 0)
	verify.NoError(t, err)
	verify.Equal(t, strings.Contains(fmt.Sprint(reply.Problems), "lib/dock.xml"), true)
	p.git("checkout", ".")
	p.until("its tree is back", func() bool { return day.node("charge") != "" })
}

func TestARollbackBringsBackABorrowedTreeThatWasDeleted(t *testing.T) {
	p, day, _ := newMissions(t, "")
	deleteDock := func() {
		day.edit(`{"remove_nodes": [%q], "set_trees": {"Dock": null}}`, day.node("charge"))
		verify.NoError(t, day.save())
		verify.Equal(t, p.git("diff", "--numstat"), "0\t3\tlib/dock.xml\n")
	}
	deleteDock()
	p.restart()
	verify.NoError(t, day.rollBack(1))
	verify.Equal(t, p.git("diff"), "")
	verify.Equal(t, day.msec("charge"), "1")

	deleteDock()
	p.put("lib/dock.xml", "<root><!-- theirs --></root>")
	day.wantNotWritten(day.rollBack(1), "lib/dock.xml")
	verify.Equal(t, strings.Contains(p.git("diff"), "theirs"), true)
}
