package btxml

import (
	"fmt"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// remark is something suspect in a file, though its graph does not show it.
type remark struct {
	graph.Problem
	// holds says whether it is still true after edits. It is nil if no edit of the graph can mend it.
	holds func(*edited) bool
}

type remarks []remark

// add adds a warning, and returns it for the caller to complete at once.
func (r *remarks) add(code, file string, line int, format string, args ...any) *remark {
	*r = append(*r, remark{Problem: graph.Problem{
		Code: code, Severity: graph.Warning, File: file, Line: line, Message: fmt.Sprintf(format, args...),
	}})
	return &(*r)[len(*r)-1]
}

func (r *reading) remark(code string, line int, format string, args ...any) *remark {
	return r.remarks.add(code, r.name, line, format, args...)
}

// edited is a later revision of the graph that remarks were made on.
type edited struct {
	*graph.Graph
	// nodes and loose go by origin, and are worked out when a remark asks.
	nodes func() map[graph.Origin]*graph.Node
	loose func() map[graph.Origin]bool
}

// Remarks returns what was suspect in the files as they were imported, and still is in a graph that has those files.
func (s *Source) Remarks(g *graph.Graph) (problems []graph.Problem) {
	now := &edited{Graph: g}
	now.nodes = sync.OnceValue(func() (nodes map[graph.Origin]*graph.Node) {
		for _, node := range g.Nodes {
			put(&nodes, node.Origin, node)
		}
		return nodes
	})
	now.loose = sync.OnceValue(func() (loose map[graph.Origin]bool) {
		for _, id := range g.Loose() {
			put(&loose, g.Nodes[id].Origin, true)
		}
		return loose
	})
	for _, r := range s.remarks {
		if r.holds == nil || r.holds(now) {
			problems = append(problems, r.Problem)
		}
	}
	return problems
}

// whileNode makes a remark last as long as the node of an element is there, and passes a test.
func (r *reading) whileNode(e *markup.Element, test func(*graph.Node) bool) func(*edited) bool {
	origin := r.origin(e)
	return func(now *edited) bool {
		node := now.nodes()[origin]
		return node != nil && test(node)
	}
}

func whileTree(name string) func(*edited) bool {
	return func(now *edited) bool { return now.Trees[name] != nil }
}

// isSlipOf reports whether a name that means nothing differs from one that does by its case, and one letter at most.
func isSlipOf(meant, name string) bool {
	return name != meant && max(len(name)-len(meant), len(meant)-len(name)) <= 1 &&
		levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(meant)) <= 1
}

// remarkOnAttribute warns of one that was meant as a condition, since the node then runs unguarded.
func (r *reading) remarkOnAttribute(e *markup.Element, attr string) {
	for _, condition := range graph.Conditions {
		if meant := "_" + string(condition); isSlipOf(meant, attr) {
			r.remark("condition-misspelt", e.Line, "%s is no condition, so it has no effect; did you mean %s?",
				attr, meant).holds = r.whileNode(e, func(n *graph.Node) bool { return n.Conditions[condition] == "" })
		}
	}
}

func (r *reading) remarkOnRoot() {
	for _, e := range r.doc.Root.Children {
		for _, meant := range []string{treeTag, modelsTag, includeTag} {
			if isSlipOf(meant, e.Name) {
				r.remark("tag-misspelt", e.Line, "<%s> is not read; did you mean <%s>?", e.Name, meant)
			}
		}
	}
}
