package graphfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/internal/randomgraph"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/verify"
)

// saveAndOpen returns the graph that g's files stand for once they are written.
func saveAndOpen(t *testing.T, g *graph.Graph) *graph.Graph {
	exported, err := btxml.Export(g, catalog)
	verify.NoError(t, err)
	files := map[string]btxml.Parsed{}
	for _, file := range exported.Files {
		parsed, err := btxml.Parse(file.Name, file.Data)
		verify.NoError(t, err)
		role := *g.Files[file.Name]
		role.Text = parsed.File.Text
		parsed.File = role
		files[file.Name] = parsed
	}
	again, err := btxml.Assemble(g.TopFile(), files, nil, catalog)
	verify.NoError(t, err)
	return again
}

// outline describes a tree without ids and origins, and with literals as text.
func outline(t *testing.T, g *graph.Graph, name string) []string {
	if g.Trees[name] == nil {
		return nil
	}
	head, err := strictjson.Marshal([]any{g.Trees[name].Note, g.Trees[name].Ports})
	verify.NoError(t, err)
	lines := []string{string(head)}
	for _, n := range g.Branch(g.Trees[name].Root) {
		line := fmt.Sprintf("%q %v %d", []string{n.Type, n.Label(), n.Note}, n.Disabled, len(n.Children))
		for _, port := range keys(n.Ports) {
			b := n.Ports[port]
			line += fmt.Sprintf(" %q", []string{port, b.Key, b.Path, b.Value.Text()})
		}
		lines = append(lines, fmt.Sprint(line, n.Conditions))
	}
	return lines
}

func wantRandomEditsBack(t *testing.T, original *graph.Graph, seed uint64) {
	source, g := randomgraph.New(seed), original
	source.Tree(len(g.Nodes)) // Uses up the ids that g has.
	for range 8 {
		_, next := source.Edit(g)
		changed := *next
		changed.Files = original.Files
		if len(next.Links) > 0 {
			// Such a link cannot be saved, and so is refused.
			if _, err := btxml.Export(&changed, catalog); err != nil && strings.Contains(err.Error(), "a link leads") {
				continue
			}
		}
		g = &changed
	}
	again := saveAndOpen(t, g)
	for name, tree := range g.Trees {
		// A neighbour's tree that is no longer called stays in its file, but leaves the graph.
		file, _ := tree.Origin.Place()
		if again.Trees[name] != nil || g.Files[file] == nil || g.Files[file].Distance == 0 {
			verify.Equal(t, outline(t, again, name), outline(t, g, name))
		}
	}
	if len(again.Trees) == len(g.Trees) {
		verify.Equal(t, []any{len(again.Nodes), len(again.Links), keys(again.Variables)},
			[]any{len(g.Nodes), len(g.Links), keys(g.Variables)})
	}
	verify.Equal(t, g.Main == "" || again.Main == g.Main, true)
	verify.Equal(t, saveAndOpen(t, again).Files, again.Files)
}

func TestRandomEditsAcrossFilesComeBack(t *testing.T) {
	t.Parallel()
	g := open(t, folderOf(t, texts{
		"p.btproj": root(include("a.xml"), include("sub/b.xml"), modelOfGo("to"),
			`<TreeNodesModel><SubTree ID="B"><input_port name="x" default="1"/></SubTree></TreeNodesModel>`),
		"a.xml":     root(include("sub/b.xml"), tree("A", `<Sequence><B/><Go to="1"/>`+call("C")+"</Sequence>")),
		"sub/b.xml": root(tree("B", `<Fallback><Condition ID="Near"/><Go/></Fallback>`), tree("A", "<Hidden/>")),
		"c.xml": `<root BTCPP_format="3">` + tree("Unused", "<Go/>") +
			tree("C", "<Fallback><SequenceStar><Go/><Stop/></SequenceStar><Go/></Fallback>") + "</root>",
	})+"/p.btproj", withNeighbours)
	verify.Equal(t, g.TreeNames(), []string{"A", "A_hidden_1", "B", "C"})
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { wantRandomEditsBack(t, g, seed) })
	}
}

func TestCorpusEditsAcrossFiles(t *testing.T) {
	t.Parallel()
	forEachCorpusFile(t, func(t *testing.T, f corpusFile, g *graph.Graph) {
		if len(g.Files) == 1 || len(g.Nodes) == 0 {
			return
		}
		wantRandomEditsBack(t, g, uint64(f.Nodes))

		last := fmt.Sprint("n", len(g.Nodes))
		file, _ := g.Nodes[last].Origin.Place()
		edit := `{"set_ports": [{"node": "` + last + `", "port": "p", "to": {"key": "k"}}]}`
		changed := changes(t, edited(t, g, edit), f.Path)
		verify.Equal(t, keys(changed), []string{file})
		before, after := strings.Split(g.Files[file].Text, "\n"), strings.Split(changed[file], "\n")
		for len(before) > 0 && before[0] == after[0] {
			before, after = before[1:], after[1:]
		}
		// The port either joins a line or has one of its own.
		verify.Equal(t, after[1:], before[1-min(1, len(after)-len(before)):])
	})
}
