package ui

import (
	"fmt"

	"github.com/graft/graft/graph"
)

// The measures of a thumbnail, in its own units.
const (
	boxWidth, boxHeight = 44.0, 10.0
	columnPitch         = 72.0
	rowPitch            = 15.0
	maxColumns, maxRows = 4, 12
)

// thumbnail is the outline of the top levels of a main tree, left to right.
type thumbnail struct {
	boxes         []box
	edges         []edge
	columns       int
	width, height float64
}

type box struct {
	x, y float64
	lit  bool
}

type edge struct {
	path string
	lit  bool
}

// thumbnailOf draws as many levels as fit.
func thumbnailOf(g *graph.Graph) *thumbnail {
	for columns := maxColumns; ; columns-- {
		t := &thumbnail{columns: columns}
		if main := g.Trees[g.Main]; main != nil && main.Root != "" {
			t.place(g, main.Root, 0, true)
		}
		if t.height <= maxRows*rowPitch {
			return t
		}
	}
}

// place draws a branch under all that is drawn so far, and returns its top box. The way down through last children
// is lit, as a running path is in the editor.
func (t *thumbnail) place(g *graph.Graph, id string, column int, lit bool) box {
	top := box{x: float64(column) * columnPitch, y: t.height, lit: lit}
	ids := g.Nodes[id].Children
	if len(ids) == 0 || column == t.columns-1 {
		t.height += rowPitch
	} else {
		children := make([]box, len(ids))
		for i, child := range ids {
			children[i] = t.place(g, child, column+1, lit && i == len(ids)-1)
		}
		top.y = (children[0].y + children[len(ids)-1].y) / 2
		for _, child := range children {
			t.edges = append(t.edges, edge{path: curve(top, child), lit: child.lit})
		}
	}
	t.width = max(t.width, top.x+boxWidth)
	t.boxes = append(t.boxes, top)
	return top
}

func curve(parent, child box) string {
	left, middle := parent.x+boxWidth, (parent.x+boxWidth+child.x)/2
	from, to := parent.y+boxHeight/2, child.y+boxHeight/2
	return fmt.Sprintf("M%g %gC%g %g %g %g %g %g", left, from, middle, from, middle, to, child.x, to)
}

// viewBox centres the outline, at one scale for all that are not too tall.
func (t *thumbnail) viewBox() string {
	const width = maxColumns * columnPitch
	return fmt.Sprintf("%g -2 %g %g", (t.width-width)/2, width, t.height)
}
