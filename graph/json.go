package graph

import (
	"errors"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/graft/graft/internal/strictjson"
)

// Decode reads a graph from a JSON file, and validates it.
func Decode(file []byte) (*Graph, error) {
	text, err := strictjson.FileText(file)
	if err != nil {
		return nil, err
	}
	g := New()
	// A newer format has fields unknown to this one; Validate names the real cause.
	if err := strictjson.Unmarshal(text, g); err != nil && g.Format <= Format {
		return nil, err
	}
	slices.SortFunc(g.Links, CompareLinks)
	if err := g.Validate(); err != nil {
		return nil, err
	}
	if len(g.Trees)+len(g.Nodes) == 0 && !namesAGraphField(text) {
		return nil, errors.New(`this JSON is not a graph: it has none of "format", "trees" and "nodes"`)
	}
	return g, nil
}

func namesAGraphField(text []byte) bool {
	var fields map[string]jsontext.Value
	_ = strictjson.Unmarshal(text, &fields) // The text has been read once already.
	return fields["format"] != nil || fields["trees"] != nil || fields["nodes"] != nil
}

// Encode writes the graph as indented JSON in a stable order.
func (g *Graph) Encode() ([]byte, error) { return strictjson.MarshalIndent(g) }
