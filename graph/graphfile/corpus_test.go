package graphfile_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/testfiles"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/run"
)

type corpusFile struct {
	Path     string `json:"path"`
	Nodes    int    `json:"nodes"`
	Trees    int    `json:"trees"`
	Includes int    `json:"includes"`
}

// corpusGraphs holds the graph of each path, so that the tests share the work of opening it.
var corpusGraphs sync.Map

// forEachCorpusFile opens each file with its includes and neighbours.
func forEachCorpusFile(t *testing.T, test func(t *testing.T, f corpusFile, g *graph.Graph)) {
	count := 0
	for line := range bytes.Lines(testfiles.Read(t, testfiles.Corpus(t, "index.jsonl"))) {
		var f corpusFile
		verify.NoError(t, strictjson.Unmarshal(line, &f))
		count++
		t.Run(f.Path, func(t *testing.T) {
			f.Path = testfiles.Corpus(t, f.Path)
			g, known := corpusGraphs.Load(f.Path)
			if !known {
				g = open(t, f.Path, withNeighbours)
				corpusGraphs.Store(f.Path, g)
			}
			test(t, f, g.(*graph.Graph))
		})
	}
	verify.Equal(t, count, 168)
}

func TestCorpusComesBackThroughJSONAndTheDatabase(t *testing.T) {
	t.Parallel()
	store, err := graphstore.Open(t.Context(), filepath.Join(t.TempDir(), "graft.db"), time.Now)
	verify.NoError(t, err)
	defer store.Close()
	forEachCorpusFile(t, func(t *testing.T, f corpusFile, g *graph.Graph) {
		own, top := corpusFile{Path: f.Path, Includes: f.Includes}, g.TopFile()+":"
		for _, tree := range g.Trees {
			if strings.HasPrefix(string(tree.Origin), top) {
				own.Trees++
			}
		}
		for _, node := range g.Nodes {
			if strings.HasPrefix(string(node.Origin), top) {
				own.Nodes++
			}
		}
		verify.Equal(t, own, f)

		data, err := g.Encode()
		verify.NoError(t, err)
		decoded, err := graph.Decode(data)
		verify.NoError(t, err)
		verify.Equal(t, changes(t, decoded, f.Path), texts{})

		info, err := store.Create(t.Context(), "corpus", g)
		verify.NoError(t, err)
		stored, err := store.Load(t.Context(), info.ID, info.Revision)
		verify.NoError(t, err)
		verify.Equal(t, changes(t, stored, f.Path), texts{})
	})
}

// simulate runs a graph for 200 steps, and returns the paths of the nodes that answered, or nil if it has errors.
func simulate(t *testing.T, g *graph.Graph) (answered []string) {
	program, report := interp.NewCompiler(nodes.Library()).Compile(g)
	if report.Err() != nil || g.Main == "" {
		return nil
	}
	synctest.Test(t, func(t *testing.T) {
		r := run.New(run.Setup{Loop: true})
		defer r.Close()
		r.Offer(program, 1)
		for range 200 {
			verify.NoError(t, r.Step())
			synctest.Wait()
			if fault := r.Picture().Error; fault != nil {
				t.Fatalf("step %d: %+v", r.Picture().Step, fault)
			}
		}
		picture := r.Picture()
		verify.Equal(t, picture.Step, 200)
		for i, mark := range picture.Marks {
			if mark.Answer() != interp.Idle {
				answered = append(answered, picture.Paths[i])
			}
		}
	})
	return answered
}

func TestCorpusSimulates(t *testing.T) {
	t.Parallel()
	simulated := 0
	forEachCorpusFile(t, func(t *testing.T, _ corpusFile, g *graph.Graph) {
		if simulate(t, g) != nil {
			simulated++
		}
	})
	t.Logf("%d graphs have no errors", simulated)
	if simulated < 140 {
		t.Errorf("only %d graphs were simulated", simulated)
	}
}

func TestARunEntersTheSubtreeOfANeighbour(t *testing.T) {
	paths, err := filepath.Glob(testfiles.Corpus(t, "PickNik*/src/*/objectives/move_boxes_looping.xml"))
	verify.NoError(t, err)
	g := open(t, paths[0], withNeighbours)
	entered := slices.ContainsFunc(simulate(t, g), func(path string) bool {
		file, _ := g.Nodes[path[strings.LastIndex(path, "/")+1:]].Origin.Place()
		return g.Files[file].Distance > 0
	})
	verify.Equal(t, entered, true)
	verify.Equal(t, len(graphfile.Problems(open(t, paths[0], alone), catalog)), 0)
}
