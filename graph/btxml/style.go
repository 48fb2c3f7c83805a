package btxml

import (
	"cmp"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// style is how a file's author writes nodes, taken before the file is edited.
type style struct {
	catalog graph.Catalog
	// twins holds the first element of each type, or for a SubTree of each tree.
	twins map[[2]string]twin
	// explicitLead is by how many the elements of the form <Action ID="X"> outnumber those of the form <X>, among the
	// built-in types and among the others. Many authors treat the two differently.
	explicitLead map[bool]int
}

type twin struct {
	element *markup.Element
	// written is the name of the type as the element has it.
	written  string
	explicit bool
	// rank holds the position of each attribute, from 1.
	rank map[string]int
}

func twinKey(node *graph.Node) [2]string { return [2]string{node.Type, node.Tree} }

func styleOf(r *reading) *style {
	s := &style{catalog: r.catalog, twins: map[[2]string]twin{}, explicitLead: map[bool]int{}}
	for _, n := range r.nodes {
		e := n.element
		if _, ok := s.twins[twinKey(n.node)]; !ok {
			t := twin{element: e, written: writtenType(e), explicit: isExplicit(e)}
			for i, a := range e.Attrs() {
				put(&t.rank, a.Name, i+1)
			}
			s.twins[twinKey(n.node)] = t
		}
		if isExplicit(e) {
			s.explicitLead[s.isBuiltIn(n.node.Type)]++
		} else if n.node.Type != graph.SubTree {
			s.explicitLead[s.isBuiltIn(n.node.Type)]--
		}
	}
	return s
}

func isExplicit(e *markup.Element) bool { return writtenType(e) != e.Name }

func (s *style) isBuiltIn(nodeType string) bool {
	d := s.catalog[nodeType]
	return d != nil && (d.Source == graph.FromBTCPP || d.Source == graph.FromBTCPP3)
}

// explicit reports whether the author would write a node as <Action ID="X">: as its type is written elsewhere,
// else as its sibling is if that is of the same sort, else as most of its sort are.
func (s *style) explicit(node *graph.Node, sibling *markup.Element) bool {
	builtIn := s.isBuiltIn(node.Type)
	if t, ok := s.twins[twinKey(node)]; ok && (sibling == nil || writtenType(sibling) != t.written) {
		return t.explicit
	}
	if sibling != nil && !isCall(sibling) && s.isBuiltIn(currentType(writtenType(sibling))) == builtIn {
		return isExplicit(sibling)
	}
	// Whoever writes even the built-in types that way writes the others so too.
	return cmp.Or(s.explicitLead[builtIn], s.explicitLead[true]) > 0
}
