package graphfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/verify"
)

func zipped(t *testing.T, namesAndTexts ...string) []byte {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for i := 0; i < len(namesAndTexts); i += 2 {
		file, err := writer.Create(namesAndTexts[i])
		verify.NoError(t, err)
		_, err = file.Write([]byte(namesAndTexts[i+1]))
		verify.NoError(t, err)
	}
	verify.NoError(t, writer.Close())
	return archive.Bytes()
}

func TestUploadsAreResolvedAmongThemselvesOnly(t *testing.T) {
	folder := folderOf(t, texts{"local.xml": root(tree("L", "<Go/>")), "share/pkg/local.xml": root(tree("L", "<Go/>"))})
	t.Chdir(folder)
	t.Setenv("AMENT_PREFIX_PATH", folder)
	graphs, err := graphfile.Decode("x.zip", zipped(t,
		`ws\src\z.xml`, root(include(folder+"/local.xml"), include("../../local.xml"),
			`<include ros_pkg="pkg" path="local.xml"/>`, `<include ros_pkg="nav" path="b.xml"/>`, tree("Z", call("A"))),
		"ws/nav/b.xml", root(tree("B", "<Go/>")), "ws/a.xml", root(tree("A", "<Go/>")),
		"ws/build/a.xml", root(tree("A", "<Go/>")), "ws/package.xml", "<package/>", "ws/cut.xml", "<root><BehaviorTree",
	), catalog)
	verify.Equal(t, err != nil && strings.HasPrefix(err.Error(), "ws/cut.xml:1:"), true)
	verify.Equal(t, []any{len(graphs), graphs[0].Name, graphs[1].Name}, []any{2, "z", "a"})
	verify.Equal(t, keys(graphs[0].Graph.Files), []string{"../a.xml", "../nav/b.xml", "z.xml"})
	verify.Equal(t, problems(graphs[0].Graph),
		[]string{"z.xml:2 missing-include", "z.xml:3 missing-include", "z.xml:4 missing-include"})
}

func TestBadZipsAreRefused(t *testing.T) {
	file := root(tree("T", "<Go/>"))
	for _, name := range []string{"../a.xml", "/etc/a.xml", `a\..\..\a.xml`, "./b.xml"} {
		graphs, err := graphfile.Decode("x.zip", zipped(t, "b.xml", file, name, file), catalog)
		if err == nil || graphs != nil {
			t.Errorf("%s was accepted", name)
		}
	}
	var bomb bytes.Buffer
	writer := zip.NewWriter(&bomb)
	for _, name := range []string{"a.xml", "b.xml"} {
		_, err := writer.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: graphfile.MaxBytes/2 + 1})
		verify.NoError(t, err)
	}
	verify.NoError(t, writer.Close())
	_, err := graphfile.Decode("x.zip", bomb.Bytes(), catalog)
	verify.Equal(t, errors.Is(err, graphfile.ErrTooLarge), true)
}

func TestANewTopLevelFileKeepsTheOthers(t *testing.T) {
	folder := folderOf(t, texts{"a.xml": root(include("b.xml"), tree("A", "<Go/>")), "b.xml": root(tree("B", "<Go/>"))})
	old := edited(t, open(t, folder+"/a.xml", alone), `{"set_nodes": {"n2": {"name": "edited"}}}`)
	g, err := graphfile.DecodeOver(old, "x.xml", []byte(root(include("b.xml"), tree("A", call("B")))), catalog)
	verify.NoError(t, err)
	verify.Equal(t, []string{g.TopFile(), g.Nodes["n1"].Tree, g.Nodes["n2"].Name}, []string{"a.xml", "B", "edited"})
}
