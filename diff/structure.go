package diff

import (
	"errors"
	"fmt"
	"slices"

	"github.com/graft/graft/graph"
)

func (e *edit) removeLinks(d *Diff) error {
	if len(d.RemoveLinks) == 0 {
		return nil
	}
	gone := map[graph.Link]bool{}
	for i, link := range d.RemoveLinks {
		at, found := slices.BinarySearchFunc(e.Links, link, graph.CompareLinks)
		if !found || gone[e.Links[at]] {
			return fmt.Errorf("remove_links[%d]: link %v does not exist", i, link)
		}
		gone[e.Links[at]] = true
	}
	e.Links = slices.DeleteFunc(e.Links, func(link graph.Link) bool { return gone[link] })
	return nil
}

func (e *edit) removeNodes(d *Diff) error {
	if len(d.RemoveNodes) == 0 {
		return nil
	}
	gone := map[string]bool{}
	for i, id := range d.RemoveNodes {
		if e.Nodes[id] == nil {
			return fmt.Errorf("remove_nodes[%d]: node %q does not exist", i, id)
		}
		e.family.remove(id)
		delete(e.Nodes, id)
		gone[id], e.touched[id] = true, true
	}
	e.Links = slices.DeleteFunc(e.Links, func(l graph.Link) bool { return gone[l.From.Node] || gone[l.To.Node] })
	for name, tree := range e.Trees {
		if gone[tree.Root] {
			e.ownTree(name).Root = ""
		}
	}
	return nil
}

func (e *edit) addNodes(d *Diff) error {
	if total := len(e.Nodes) + len(d.AddNodes); total > graph.MaxNodes {
		return fmt.Errorf("add_nodes: the graph would have %d nodes; the limit is %d", total, graph.MaxNodes)
	}
	ids := sortedKeys(d.AddNodes)
	for _, id := range ids {
		switch {
		case d.AddNodes[id] == nil:
			return fmt.Errorf("add_nodes: node %q must be an object, not null", id)
		case e.Nodes[id] != nil:
			return fmt.Errorf("add_nodes: the id %q is taken; choose another, or remove that node in the same diff", id)
		}
		node := *d.AddNodes[id]
		node.Children = nil
		e.adopt(id, node)
	}
	listedBy := map[string]string{}
	for _, id := range ids {
		for _, child := range d.AddNodes[id].Children {
			switch other, listed := listedBy[child]; {
			case e.Nodes[child] == nil:
				return fmt.Errorf("add_nodes: node %q has a child %q that does not exist", id, child)
			case listed:
				return fmt.Errorf("add_nodes: node %q would have two parents, %q and %q", child, other, id)
			}
			listedBy[child] = id
			e.family.detach(child)
			e.family.attach(child, id, "")
		}
	}
	return nil
}

func (e *edit) place(d *Diff) error {
	for i, placement := range d.Place {
		if err := e.placeOne(placement); err != nil {
			return fmt.Errorf("place[%d]: %w", i, err)
		}
	}
	return nil
}

func (e *edit) placeOne(p Placement) error {
	if e.Nodes[p.Node] == nil {
		return fmt.Errorf("node %q does not exist", p.Node)
	}
	e.family.detach(p.Node)
	switch {
	case p.Parent == nil && p.Before != "":
		return errors.New(`"before" needs a parent`)
	case p.Parent == nil:
		return nil
	case e.Nodes[*p.Parent] == nil:
		return fmt.Errorf("the parent %q does not exist", *p.Parent)
	case p.Before == p.Node:
		return fmt.Errorf("node %q cannot go before itself", p.Node)
	case p.Before != "" && !e.family.isChild(p.Before, *p.Parent):
		return fmt.Errorf("node %q cannot go before %q, which is not a child of %q", p.Node, p.Before, *p.Parent)
	}
	e.family.attach(p.Node, *p.Parent, p.Before)
	return nil
}

// addLinks leaves repeated and malformed links for validation to find.
func (e *edit) addLinks(d *Diff) error {
	for i, link := range d.AddLinks {
		for _, id := range []string{link.From.Node, link.To.Node} {
			if e.Nodes[id] == nil {
				return fmt.Errorf("add_links[%d]: node %q does not exist", i, id)
			}
		}
	}
	// Merging from the back moves each of the graph's links at most once.
	added := slices.SortedFunc(slices.Values(d.AddLinks), graph.CompareLinks)
	unmoved := len(e.Links)
	e.Links = append(e.Links, added...)
	for i, link := range slices.Backward(added) {
		at, _ := slices.BinarySearchFunc(e.Links[:unmoved], link, graph.CompareLinks)
		copy(e.Links[at+i+1:], e.Links[at:unmoved])
		e.Links[at+i], unmoved = link, at
	}
	return nil
}
