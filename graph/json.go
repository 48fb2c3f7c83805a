package graph

import (
	"slices"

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
	return g, nil
}

// Encode writes the graph as indented JSON in a stable order.
func (g *Graph) Encode() ([]byte, error) { return strictjson.MarshalIndent(g) }
