package diff

import (
	"container/list"
	"iter"

	"github.com/graft/graft/graph"
)

// family tracks who is whose child during an edit. A parent's children become a linked list when they first change, so
// that each move takes constant time however wide the parent is. Cycles are allowed here.
type family struct {
	before *graph.Graph
	// formerParents holds the parent in before of each node that the edit moves or removes.
	formerParents map[string]string
	rows          map[string]*list.List
	// seats holds the place of each node that is in one of the rows.
	seats map[string]seat
}

type seat struct {
	row     *list.List
	element *list.Element
}

func newFamily(g *graph.Graph, diffs []*Diff) *family {
	return &family{
		before: g, formerParents: parentsBefore(g, diffs...), rows: map[string]*list.List{}, seats: map[string]seat{},
	}
}

// moves yields each node that d gives a place, and its new parent, which is empty if the node becomes loose.
func (d *Diff) moves() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, id := range sortedKeys(d.AddNodes) {
			if d.AddNodes[id] == nil {
				continue
			}
			for _, child := range d.AddNodes[id].Children {
				if !yield(child, id) {
					return
				}
			}
		}
		for _, p := range d.Place {
			parent := ""
			if p.Parent != nil {
				parent = *p.Parent
			}
			if !yield(p.Node, parent) {
				return
			}
		}
	}
}

// parentsBefore is Graph.Parents for only the nodes that diffs move or remove, which is several times quicker.
func parentsBefore(g *graph.Graph, diffs ...*Diff) map[string]string {
	wanted := map[string]bool{}
	for _, d := range diffs {
		for _, id := range d.RemoveNodes {
			wanted[id] = true
		}
		for id := range d.moves() {
			if g.Nodes[id] != nil {
				wanted[id] = true
			}
		}
	}
	parents := map[string]string{}
	for id, node := range g.Nodes {
		if len(parents) == len(wanted) {
			break
		}
		for _, child := range node.Children {
			if wanted[child] {
				parents[child] = id
			}
		}
	}
	return parents
}

func (f *family) row(parent string) *list.List {
	row := f.rows[parent]
	if row == nil {
		row = list.New()
		f.rows[parent] = row
		if node := f.before.Nodes[parent]; node != nil {
			for _, child := range node.Children {
				f.seats[child] = seat{row, row.PushBack(child)}
			}
		}
	}
	return row
}

func (f *family) isChild(id, parent string) bool {
	row := f.row(parent)
	return f.seats[id].row == row
}

func (f *family) detach(id string) {
	if parent, ok := f.formerParents[id]; ok {
		f.row(parent)
	}
	if place, ok := f.seats[id]; ok {
		place.row.Remove(place.element)
		delete(f.seats, id)
	}
}

// attach puts a detached node before one of parent's children, or last if before is empty.
func (f *family) attach(id, parent, before string) {
	row := f.row(parent)
	if before == "" {
		f.seats[id] = seat{row, row.PushBack(id)}
	} else {
		f.seats[id] = seat{row, row.InsertBefore(id, f.seats[before].element)}
	}
}

// remove detaches a node and its children.
func (f *family) remove(id string) {
	f.detach(id)
	for row := f.row(id); row.Len() > 0; {
		f.detach(row.Front().Value.(string))
	}
}

// changed yields each parent whose children may have changed, and those children.
func (f *family) changed() iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		for parent, row := range f.rows {
			var children []string
			for element := row.Front(); element != nil; element = element.Next() {
				children = append(children, element.Value.(string))
			}
			if !yield(parent, children) {
				return
			}
		}
	}
}
