package graphfile_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/testfiles"
	"github.com/graft/graft/internal/verify"
)

func TestIncludesAreFollowedOnceAndWrittenBack(t *testing.T) {
	folder := folderOf(t, texts{
		"src/main.xml": root(include("./sub/a.xml"), `<include ros_pkg="nav" path="b.xml"/>`, include("gone.xml"),
			tree("Main", "<Sequence><A/>"+call("B")+"</Sequence>")),
		"src/sub/a.xml":      root(include("../link.xml"), tree("A", `<Go to="x"/>`)),
		"ws/share/nav/b.xml": root(tree("B", "<Stop/>")),
	})
	verify.NoError(t, os.Symlink("../ws/share/nav/b.xml", folder+"/src/link.xml"))
	t.Setenv("AMENT_PREFIX_PATH", folder+"/none:"+folder+"/ws")
	path := folder + "/src/main.xml"
	g := open(t, path, alone)
	verify.Equal(t, keys(g.Files), []string{"link.xml", "main.xml", "sub/a.xml"})
	verify.Equal(t, g.TreeNames(), []string{"Main", "A", "B"})
	verify.Equal(t, g.Nodes["n2"].Tree, "A")
	verify.Equal(t, problems(g), []string{"main.xml:4 missing-include"})
	verify.Equal(t, changes(t, g, path), texts{})
	verify.Equal(t, changes(t, edited(t, g, `{"set_ports": [{"node": "n4", "port": "to", "to": {"key": "k"}}]}`), path),
		texts{"sub/a.xml": root(include("../link.xml"), tree("A", `<Go to="{k}"/>`))})
	verify.Equal(t, keys(changes(t, edited(t, g, `{"set_main": "B"}`), path)), []string{"main.xml"})
}

func TestCyclesAndHiddenTrees(t *testing.T) {
	path := folderOf(t, texts{
		"a.xml": root(include("b.xml"), tree("T", "<Mine/>")), "b.xml": root(include("a.xml"), tree("T", "<Theirs/>")),
	}) + "/a.xml"
	g := open(t, path, alone)
	verify.Equal(t, problems(g), []string{"b.xml:2 include-cycle", "b.xml:3 hidden-tree"})
	verify.Equal(t, strings.Contains(graphfile.Problems(g, catalog)[0].Message, "a.xml → b.xml → a.xml"), true)
	verify.Equal(t, g.Nodes[g.Trees["T"].Root].Type, "Mine")
	verify.Equal(t, changes(t, edited(t, g, `{"set_nodes": {"n2": {"name": "x"}}}`), path),
		texts{"b.xml": root(include("a.xml"), tree("T", `<Theirs name="x"/>`))})
}

func TestBrokenIncludeGivesItsOwnPlace(t *testing.T) {
	folder := folderOf(t, texts{"a.xml": root(include("b.xml")), "b.xml": "<root>\n  <a></b>"})
	_, err := graphfile.Open(folder+"/a.xml", alone)
	fault, ok := errors.AsType[*btxml.Error](err)
	verify.Equal(t, ok && fault.File == folder+"/b.xml" && fault.Line == 2, true)
}

func TestNeighboursLendOnlyWhatIsLacking(t *testing.T) {
	lib := root(tree("Main", "<Other/>"), tree("Dock", call("Deep")), tree("Go", "<Go/>"))
	folder := folderOf(t, texts{
		"main.xml": root(tree("Main", "<Sequence><Go/>"+call("Dock")+"</Sequence>")), "lib.xml": lib,
		"far/dock.xml": root(tree("Dock", "<Far/>")), "build/deep.xml": root(tree("Deep", "<Built/>")),
		"far/deep.xml": root(tree("Deep", "<One/>")), "other/deep.xml": root(tree("Deep", "<Two/>")),
		"far/m1.xml": root(modelOfGo("to")), "far/m2.xml": root(modelOfGo("to")), "cut.xml": "<root><BehaviorTree",
		".git/palette.xml": root(modelOfGo("speed")),
	})
	path := folder + "/main.xml"
	verify.Equal(t, keys(open(t, path, alone).Files), []string{"main.xml"})
	g := open(t, path, withNeighbours)
	verify.Equal(t, keys(g.Files), []string{"far/deep.xml", "far/m1.xml", "lib.xml", "main.xml", "other/deep.xml"})
	verify.Equal(t, g.TreeNames(), []string{"Main", "Deep", "Dock"})
	verify.Equal(t, keys(g.Types["Go"].Ports), []string{"to"})
	verify.Equal(t, problems(g), []string{"far/deep.xml:2 tie"})
	verify.Equal(t, changes(t, edited(t, g, `{"set_nodes": {"n4": {"name": "x"}}}`), path),
		texts{"lib.xml": strings.Replace(lib, `"Deep"`, `"Deep" name="x"`, 1)})

	options := withNeighbours
	options.Palettes = []string{folder + "/.git/palette.xml"}
	g = open(t, path, options)
	verify.Equal(t, keys(g.Types["Go"].Ports), []string{"speed"})
	verify.Equal(t, changes(t, g, path), texts{})
}

func TestFindGivesTheTopLevelFiles(t *testing.T) {
	one := root(tree("MainTree", call("Shared")))
	folder := folderOf(t, texts{
		"a/one.xml": one, "b/shared.xml": root(tree("Shared", "<Go/>")), "install/one.xml": one, ".old/one.xml": one,
		"p.btproj": root(include("c/in.xml")), "c/in.xml": one, "palette.xml": root(modelOfGo("to")),
		"package.xml": "<package/>", "package.json": `{"name": "x"}`, "cut.xml": "<root><BehaviorTree",
		"x.xml": root(include("y.xml")), "y.xml": root(include("x.xml"), tree("Y", "<Go/>")),
		"graph.json": `{"trees": {"T": {}}}`,
	})
	found, err := graphfile.Find([]string{folder, folder + "/a/one.xml"}, withNeighbours)
	verify.NoError(t, err)
	var names []string
	for _, f := range found {
		names = append(names, strings.TrimPrefix(f.Path, folder+"/"))
	}
	verify.Equal(t, names, []string{"a/one.xml", "b/shared.xml", "cut.xml", "graph.json", "p.btproj", "x.xml"})
	for _, leaf := range []string{"Go", "No"} {
		verify.NoError(t, os.WriteFile(folder+"/b/shared.xml", []byte(root(tree("Shared", "<"+leaf+"/>"))), 0o644))
		g, err := found[0].Open()
		verify.NoError(t, err)
		verify.Equal(t, g.Nodes["n2"].Type, leaf)
		verify.Equal(t, string(g.Nodes["n2"].Origin), "../b/shared.xml:2:29")
	}
}

func TestOnlyWhatWasAddedIsUnsupported(t *testing.T) {
	path := folderOf(t, texts{"a.xml": root(tree("T", "<ReactiveParallel><Go/></ReactiveParallel>"))}) + "/a.xml"
	g, inspector := open(t, path, alone), graphfile.NewInspector(catalog)
	verify.Equal(t, len(inspector.Problems(g)), 0)
	lacks := fmt.Sprint(inspector.Dialect(g).Lacks)
	verify.Equal(t, strings.Contains(lacks, "Guard") && !strings.Contains(lacks, "ReactiveParallel"), true)
	found := inspector.Problems(edited(t, g, `{"set_nodes": {"n2": {"type": "Log"}}}`))
	verify.Equal(t, []any{len(found), found[0].Node, found[0].File, found[0].Line}, []any{1, "n2", "a.xml", 2})
	found = inspector.Problems(edited(t, g, `{"set_trees": {"Go": {}}}`))
	verify.Equal(t, len(found) == 1 && strings.Contains(found[0].Message, `rename the tree "Go"`), true)
}

func TestAnAssumedVersionIsAProblemWhereItMatters(t *testing.T) {
	remap := "<root>\n" + tree("T", `<SubTree ID="U" place="room"/>`) + "</root>"
	folder := folderOf(t, texts{
		"a.xml": remap, "b.xml": "<root>" + tree("T", "<Go/>") + "</root>", "c.xml": root(include("a.xml")),
	})
	verify.Equal(t, problems(open(t, folder+"/a.xml", alone)), []string{"a.xml:2 assumed-version"})
	verify.Equal(t, problems(open(t, folder+"/b.xml", alone)), nil)
	verify.Equal(t, open(t, folder+"/c.xml", alone).Nodes["n1"].Ports["place"].Value.Text(), "room")
}

func TestWriteFileKeepsModeAndLink(t *testing.T) {
	folder := folderOf(t, texts{"a.xml": "old"})
	verify.NoError(t, os.Chmod(folder+"/a.xml", 0o660))
	verify.NoError(t, os.Symlink("a.xml", folder+"/link.xml"))
	verify.NoError(t, graphfile.WriteFile(folder+"/link.xml", []byte("new")))
	info, err := os.Stat(folder + "/a.xml")
	verify.NoError(t, err)
	left, err := filepath.Glob(folder + "/*")
	verify.NoError(t, err)
	data, err := os.ReadFile(folder + "/a.xml")
	verify.NoError(t, err)
	verify.Equal(t, []any{string(data), info.Mode(), len(left)}, []any{"new", os.FileMode(0o660), 2})
}

func BenchmarkOpenEveryFileOfAFolder(b *testing.B) {
	files := texts{}
	for i := range 300 {
		files[fmt.Sprintf("p%d/t%d.xml", i%30, i)] = root(tree(fmt.Sprint("T", i), "<Sequence>"+
			strings.Repeat(`<Go to="{x}"/>`, 50)+call(fmt.Sprint("T", i/10))+"</Sequence>"))
	}
	folder := folderOf(b, files)
	for b.Loop() {
		found, err := graphfile.Find([]string{folder}, withNeighbours)
		verify.NoError(b, err)
		for _, f := range found {
			_, err := f.Open()
			verify.NoError(b, err)
		}
	}
}

func BenchmarkProblemsOfARevision(b *testing.B) {
	g, inspector := open(b, testfiles.Data("bench/control-10000.xml"), alone), graphfile.NewInspector(catalog)
	inspector.Problems(g)
	for b.Loop() {
		inspector.Problems(g)
	}
}

func TestTheWorkForAFolderGrowsWithItsFiles(t *testing.T) {
	work := func(count int) float64 {
		files := texts{"lib.xml": root(tree("Lib", "<Go/>"), modelOfGo("to"))}
		for i := range count {
			files[fmt.Sprint(i, ".xml")] = root(tree("M", "<Sequence><Unmodelled/>"+call("Lib")+"</Sequence>"))
			files[fmt.Sprint("copy", i, ".xml")] = root(modelOfGo("to"))
		}
		folder := folderOf(t, files)
		return testing.AllocsPerRun(1, func() {
			found, err := graphfile.Find([]string{folder}, withNeighbours)
			verify.NoError(t, err)
			for _, f := range found {
				g, err := f.Open()
				verify.NoError(t, err)
				verify.Equal(t, g.Trees["Lib"] != nil && g.Types["Go"] != nil, true)
			}
		})
	}
	if few, many := work(25), work(200); many > 12*few {
		t.Errorf("25 files take %v allocations, and 200 take %v", few, many)
	}
}
