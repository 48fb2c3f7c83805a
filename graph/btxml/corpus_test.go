package btxml_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/testfiles"
)

type corpusFile struct {
	Path     string `json:"path"`
	Nodes    int    `json:"nodes"`
	Trees    int    `json:"trees"`
	Includes int    `json:"includes"`

	text  string
	graph *graph.Graph
	seed  uint64
}

func forEachCorpusFile(t *testing.T, test func(*testing.T, corpusFile)) {
	t.Parallel()
	var f corpusFile
	for line := range bytes.Lines(testfiles.Read(t, testfiles.Corpus(t, "index.jsonl"))) {
		if err := strictjson.Unmarshal(line, &f); err != nil {
			t.Fatal(err)
		}
		f.seed++
		t.Run(f.Path, func(t *testing.T) {
			f.text = string(testfiles.Read(t, testfiles.Corpus(t, f.Path)))
			f.graph = mustImport(t, f.text)
			test(t, f)
		})
	}
}

func TestCorpusComesBackByteForByte(t *testing.T) {
	forEachCorpusFile(t, func(t *testing.T, f corpusFile) {
		if nodes, trees := len(f.graph.Nodes), len(f.graph.Trees); nodes != f.Nodes || trees != f.Trees {
			t.Errorf("got %d nodes in %d trees, want %d in %d", nodes, trees, f.Nodes, f.Trees)
		}
		wantSame(t, "the export", exportText(t, f.graph), f.text)
		decoded, err := graph.Decode([]byte(toJSON(t, f.graph)))
		if err != nil {
			t.Fatal(err)
		}
		wantSame(t, "the export by way of JSON", exportText(t, decoded), f.text)
	})
}

func TestCorpusChangedPortChangesOneLine(t *testing.T) {
	forEachCorpusFile(t, func(t *testing.T, f corpusFile) {
		random := rand.New(rand.NewPCG(f.seed, 0))
		ids := slices.Sorted(maps.Keys(f.graph.Nodes))
		for _, at := range random.Perm(len(ids))[:min(3, len(ids))] {
			node := f.graph.Nodes[ids[at]]
			ports := append(slices.Sorted(maps.Keys(node.Ports)), "added")
			port := ports[random.IntN(len(ports))]
			if strings.Contains(node.Ports[port].Value.Text(), "\n") {
				continue
			}
			to := []graph.Binding{{Key: "other"}, {Value: value.Real(7.25)}, {Value: value.String("a<\"b\"\n&")}}
			change := diff.PortChange{Node: ids[at], Port: port, To: &to[random.IntN(len(to))]}
			g := applied(t, f.graph, &diff.Diff{SetPorts: []diff.PortChange{change}})
			if removed, added := changedLines(f.text, exportText(t, g)); len(removed) > 1 || len(added) != 1 {
				t.Errorf("%s of %s: removed %q, added %q", port, node.Origin, removed, added)
			}
		}
	})
}

func TestCorpusRandomEditsComeBack(t *testing.T) {
	forEachCorpusFile(t, func(t *testing.T, f corpusFile) {
		g := randomlyEdited(t, f.graph, f.seed, 6)
		wantRoundTrip(t, g)
		wantSame(t, "the export after a rollback", exportText(t, applied(t, g, diff.Between(g, f.graph))), f.text)
	})
}
