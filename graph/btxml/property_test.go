package btxml_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/internal/randomgraph"
	"github.com/graft/graft/internal/testfiles"
)

var (
	awkwardTexts = []string{
		"", "true", "=", "-1", "{k}", "${k}", " padded ", "a && b < c", `"'`, "&amp;",
		"]]> --> <!-- --", "a\r\n\tb", "ü機🤖",
	}
	awkwardTypes = []string{
		"Selector", "Parallel", "SequenceWithMemory", "SequenceStar", "Script", "Action", "SubTreePlus", "two words",
		"Near", "Go", "Main", "Door", "機", graph.SubTree,
	}
	awkwardPorts = []string{
		"name", "ID", "_x", "a b", "a:b", "é", "threshold", "success_count", "failure_count",
		graph.AutoremapPort, "goal",
	}
)

// randomlyEdited mixes edits of the structure with ones that XML makes awkward.
func randomlyEdited(t testing.TB, g *graph.Graph, seed uint64, edits int) *graph.Graph {
	source, random := randomgraph.New(seed), rand.New(rand.NewPCG(seed, 1))
	source.Tree(len(g.Nodes)) // Uses up the ids that g has.
	files := g.Files
	for range edits {
		if random.IntN(2) == 0 || len(g.Nodes) == 0 {
			_, g = source.Edit(g)
		} else {
			g = applied(t, g, awkwardEdit(g, random))
		}
	}
	result := *g
	result.Files = files
	return &result
}

func awkwardEdit(g *graph.Graph, random *rand.Rand) *diff.Diff {
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	ids := slices.Sorted(maps.Keys(g.Nodes))
	id, text := pick(ids), pick(awkwardTexts)
	setNode := func(c diff.NodeChange) *diff.Diff { return &diff.Diff{SetNodes: map[string]diff.NodeChange{id: c}} }
	setPort := func(to *graph.Binding) *diff.Diff {
		port := pick(append(slices.Sorted(maps.Keys(g.Nodes[id].Ports)), pick(awkwardPorts)))
		return &diff.Diff{SetPorts: []diff.PortChange{{Node: id, Port: port, To: to}}}
	}
	condition := graph.Conditions[random.IntN(4)]
	port := graph.Port{Direction: graph.Out, Type: pick(awkwardTexts), Default: value.String(text), Help: text}
	edits := []*diff.Diff{
		setNode(diff.NodeChange{Type: diff.To(pick(awkwardTypes)), Tree: diff.To(pick(awkwardTypes))}),
		setNode(diff.NodeChange{Name: diff.To(text), Note: diff.To(pick(awkwardTexts))}),
		setNode(diff.NodeChange{Disabled: diff.To(!g.Nodes[id].Disabled)}),
		setNode(diff.NodeChange{Conditions: diff.To(map[graph.Condition]*string{condition: &text})}),
		setNode(diff.NodeChange{Origin: diff.To(g.Nodes[pick(ids)].Origin)}),
		setPort(&graph.Binding{Value: value.String(text)}),
		setPort(&graph.Binding{Key: pick([]string{"k", "@k", "=", "a;b"})}),
		setPort(nil),
		{SetTypes: map[string]*graph.NodeType{g.Nodes[id].Type: nil}},
		{SetTypes: map[string]*graph.NodeType{g.Nodes[id].Type: {
			Kind: graph.KindCondition, Help: text, Ports: map[string]graph.Port{pick(awkwardPorts): port},
		}}},
		{SetVariables: map[string]*graph.Variable{"v": {Note: text}}},
	}
	if names := g.TreeNames(); len(names) > 0 {
		old, name := pick(names), pick(awkwardTypes)
		if tree := g.Trees[old]; g.Trees[name] == nil {
			edits = append(edits, &diff.Diff{SetMain: diff.To(name), SetTrees: map[string]*diff.TreeChange{
				old: nil, name: {Root: diff.To(tree.Root), Ports: diff.To(tree.Ports), Origin: diff.To(tree.Origin)},
			}})
		}
	}
	return edits[random.IntN(len(edits))]
}

func sampleFiles(t testing.TB) []string {
	var files []string
	for _, name := range []string{"version4.xml", "version3.xml", "odd.xml"} {
		files = append(files, string(testfiles.Read(t, "testdata/"+name)))
	}
	return files
}

func TestRandomEditsComeBack(t *testing.T) {
	t.Parallel()
	for i, file := range sampleFiles(t) {
		original := mustImport(t, file)
		for seed := range uint64(seeds) {
			t.Run(fmt.Sprint(i, "/", seed), func(t *testing.T) {
				once := wantRoundTrip(t, randomlyEdited(t, original, seed, 8))
				wantRoundTrip(t, randomlyEdited(t, mustImport(t, once), seed+1, 4))
			})
		}
	}
}

const seeds = 60

func TestGraphsMadeHereComeBackFromStandardXML(t *testing.T) {
	t.Parallel()
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			file := wantRoundTrip(t, randomlyEdited(t, randomgraph.New(seed).Tree(10), seed, 20))
			for decoder := xml.NewDecoder(strings.NewReader(file)); ; {
				if _, err := decoder.Token(); errors.Is(err, io.EOF) {
					break
				} else if err != nil {
					t.Fatalf("%v\n%s", err, file)
				}
			}
		})
	}
}

func FuzzImport(f *testing.F) {
	for i, file := range sampleFiles(f) {
		f.Add([]byte(file), uint64(i))
	}
	f.Add([]byte(exportText(f, madeHere(f))), uint64(0))
	f.Fuzz(func(t *testing.T, file []byte, seed uint64) {
		g, err := btxml.Import("t.xml", file, catalog)
		if err != nil {
			if fault, ok := errors.AsType[*btxml.Error](err); !ok || fault.Line < 1 || fault.Column < 1 {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		if err := g.Validate(); err != nil {
			t.Fatal(err)
		}
		wantSame(t, "the export", exportText(t, g), string(file))
		wantRoundTrip(t, randomlyEdited(t, g, seed, 3))
	})
}

func BenchmarkImport(b *testing.B) {
	file := testfiles.Read(b, testfiles.Data("bench/control-10000.xml"))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := btxml.Import("control-10000.xml", file, catalog); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkExport(b *testing.B) {
	g := mustImport(b, string(testfiles.Read(b, testfiles.Data("bench/control-10000.xml"))))
	g = edited(b, g, `{"set_nodes": {"n5000": {"name": "edited"}}}`)
	for b.Loop() {
		exportText(b, g)
	}
}
