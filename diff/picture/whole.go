package picture

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
)

// Trees draws the named trees of a graph in full, one below the other.
func Trees(g *graph.Graph, names []string) []byte {
	c := &canvas{bottom: margin}
	for _, name := range names {
		s := section{heading: name}
		if root := g.Trees[name].Root; root != "" {
			s.tops = []*card{wholeCard(g, root)}
		}
		c.section(s)
	}
	var out bytes.Buffer
	c.finish(&out)
	return out.Bytes()
}

func wholeCard(g *graph.Graph, id string) *card {
	node := g.Nodes[id]
	c := cardOf(node)
	var details []string
	if node.Disabled {
		details = append(details, "disabled")
	}
	if node.Tree != "" && node.Tree != c.title {
		details = append(details, "SubTree "+node.Tree)
	} else if c.detail != "" {
		details = append(details, c.detail)
	}
	for _, port := range slices.Sorted(maps.Keys(node.Ports)) {
		if binding := node.Ports[port]; binding.Key != "" {
			details = append(details, port+" {"+binding.Key+"}")
		} else {
			details = append(details, port+" "+strings.Trim(binding.Value.String(), `"`))
		}
	}
	c.detail = strings.Join(details, " · ")
	for _, child := range node.Children {
		c.children = append(c.children, wholeCard(g, child))
	}
	return c
}
