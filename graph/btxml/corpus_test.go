package btxml_test

import (
	"bytes"
	"testing"

	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/testfiles"
)

func TestCorpusOpens(t *testing.T) {
	for line := range bytes.Lines(testfiles.Read(t, testfiles.Corpus(t, "index.jsonl"))) {
		var f struct {
			Path     string `json:"path"`
			Nodes    int    `json:"nodes"`
			Trees    int    `json:"trees"`
			Includes int    `json:"includes"`
		}
		if err := strictjson.Unmarshal(line, &f); err != nil {
			t.Fatal(err)
		}
		g, err := btxml.Import(f.Path, testfiles.Read(t, testfiles.Corpus(t, f.Path)), nil)
		if err != nil {
			t.Fatal(err)
		}
		if err := g.Validate(); err != nil || len(g.Nodes) != f.Nodes || len(g.Trees) != f.Trees {
			t.Errorf("%s: %d nodes, %d trees, %v", f.Path, len(g.Nodes), len(g.Trees), err)
		}
	}
}
