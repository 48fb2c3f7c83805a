package btxml

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// version3Types lists the built-ins of BehaviorTree.CPP 4 that 3.8 has too, under some name.
var version3Types = strings.Fields(`Sequence SequenceWithMemory Fallback Parallel ReactiveSequence ReactiveFallback
	IfThenElse WhileDoElse Switch2 Switch3 Switch4 Switch5 Switch6 Inverter RetryUntilSuccessful Repeat Timeout Delay
	KeepRunningUntilFailure ForceSuccess ForceFailure AlwaysSuccess AlwaysFailure SetBlackboard SubTree`)

// graftPorts holds the port that Graft adds to a built-in of BehaviorTree.CPP, and the one to use there.
var graftPorts = map[string]struct{ ours, theirs string }{
	"Repeat": {"n", "num_cycles"}, "Timeout": {"ticks", "msec"},
}

// lacks reports whether a type of the catalog has no equal in a version of BehaviorTree.CPP with Nav2's plugins.
func lacks(version int, catalog graph.Catalog, nodeType string) bool {
	d := catalog[nodeType]
	if d != nil && d.SameAs != "" {
		nodeType, d = d.SameAs, catalog[d.SameAs]
	}
	if d == nil {
		return false
	}
	switch d.Source {
	case graph.FromGraft:
		return true
	case graph.FromBTCPP3:
		return version != 3
	case graph.FromBTCPP:
		return version == 3 && !slices.Contains(version3Types, nodeType)
	default:
		return false
	}
}

// findings gathers what BehaviorTree.CPP cannot run of a graph.
type findings struct {
	*Source
	graph    *graph.Graph
	found    []graph.Problem
	clashing map[string]bool
}

// Unsupported returns a warning for all that the BehaviorTree.CPP of the files cannot run as Graft does, in a graph
// that has those files. It walks the graph once, and parses only the scripts that it has not seen.
func (s *Source) Unsupported(g *graph.Graph) []graph.Problem {
	f := &findings{Source: s, graph: g}
	for _, name := range g.TreeNames() {
		d := s.catalog[name]
		if !s.ownTrees[name] && (g.Types[name] != nil || d != nil && d.Source == graph.FromBTCPP) {
			f.clashes(name)
		}
		if root := g.Trees[name].Root; root != "" {
			f.checkBranch(nil, root)
		}
	}
	for _, link := range g.Links {
		f.add(link.To.Node, link.To.Port,
			"BehaviorTree.CPP has no links: bind %s of %q and %s of %q to one key instead.",
			link.From.Port, g.Nodes[link.From.Node].Label(), link.To.Port, g.Nodes[link.To.Node].Label())
	}
	for name, variable := range g.Variables {
		if !variable.Initial.IsZero() {
			f.add("", "", "BehaviorTree.CPP does not give the variable %q its initial value: set it in a node.", name)
		}
	}
	slices.SortFunc(f.found, func(a, b graph.Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line,
			strings.Compare(a.Node, b.Node), strings.Compare(a.Message, b.Message), strings.Compare(a.Field, b.Field))
	})
	return f.found
}

func (f *findings) add(id, field, format string, args ...any) {
	problem := graph.Problem{
		Code: "unsupported", Severity: graph.Warning, Node: id, Field: field, Message: fmt.Sprintf(format, args...),
	}
	if id != "" {
		problem.File, problem.Line = f.graph.Nodes[id].Origin.Place()
	}
	f.found = append(f.found, problem)
}

// clashes reports, once, a tree with the name of a type that the robot registers.
func (f *findings) clashes(name string) {
	if f.Version == 4 && !f.clashing[name] {
		put(&f.clashing, name, true)
		f.add("", "", "BehaviorTree.CPP refuses a tree with the name of a node type: rename the tree %q.", name)
	}
}

func (f *findings) checkBranch(parent *graph.Node, id string) {
	node := f.graph.Nodes[id]
	if f.graph.Trees[node.Type] != nil && (!f.ownTrees[node.Type] || !f.ownTypes[node.Type]) {
		f.clashes(node.Type)
	}
	f.checkType(id, node)
	f.checkPorts(id, node)
	f.checkCall(id, node)
	f.checkScripts(id, node)
	if f.Version == 3 {
		f.checkVersion3(parent, id, node)
	}
	for _, child := range node.Children {
		f.checkBranch(node, child)
	}
}

func (f *findings) checkType(id string, node *graph.Node) {
	switch {
	case isScripted(f.graph, node.Type):
		f.add(id, "", "BehaviorTree.CPP cannot run the script of the type %q: register a node of that name.", node.Type)
	case f.graph.Types[node.Type] != nil:
		// A model says that the robot's program has a node of this name.
	case f.Lacks(node.Type):
		f.add(id, "", "BehaviorTree.CPP %d has no %s: replace it, or register a node of that name.",
			f.Version, node.Type)
	}
}

func (f *findings) checkVersion3(parent *graph.Node, id string, node *graph.Node) {
	if _, ok := node.Ports[successCount]; node.Type == parallelType && !ok {
		f.add(id, successCount, "BehaviorTree.CPP 3 has no default for %s of %q: set it.", successCount, node.Label())
	}
	if node.Disabled && !f.goesOn(parent) {
		f.add(id, "", "BehaviorTree.CPP 3 cannot skip the disabled node %q, which succeeds at once there: "+
			"enable or remove it.", node.Label())
	}
	if len(node.Conditions) > 0 {
		f.add(id, "", "BehaviorTree.CPP 3 has no conditions such as _skipIf: remove those of %q.", node.Label())
	}
}

// goesOn reports whether a node, which may be nil, treats a bypass as it would a skipped child.
func (f *findings) goesOn(node *graph.Node) bool {
	if node == nil || !slices.ContainsFunc(node.Children, func(id string) bool { return !f.graph.Nodes[id].Disabled }) {
		return false
	}
	name := node.Type
	if d := f.catalog[name]; d != nil {
		name = cmp.Or(d.SameAs, name)
	}
	return slices.Contains(goOnAfterSuccess, name) || slices.Contains(goOnAfterFailure, name)
}

func (f *findings) checkPorts(id string, node *graph.Node) {
	n := notation{version3: f.Version == 3, call: node.Type == graph.SubTree}
	for port, binding := range node.Ports {
		switch {
		case port == graph.AutoremapPort && n.call:
		case !isPortName(port) || !f.ownPorts[port] && !canName(f.encoding, port):
			f.add(id, port, "BehaviorTree.CPP cannot have a port named %q, as %q has: rename it.", port, node.Label())
		case binding.Path != "":
			f.add(id, port, "BehaviorTree.CPP cannot select a part of a key, as %s of %q does.", port, node.Label())
		case binding.Key == "" && binding.Value.Kind() == value.KindString && n.read(binding.Value.Text()).Key != "":
			f.add(id, port, "BehaviorTree.CPP takes the text in %s of %q for a key.", port, node.Label())
		case port == graftPorts[node.Type].ours && !isScripted(f.graph, node.Type):
			f.add(id, port, "BehaviorTree.CPP's %s has no port %s: use %s.",
				node.Type, port, graftPorts[node.Type].theirs)
		}
	}
}

func (f *findings) checkCall(id string, node *graph.Node) {
	tree := f.graph.Trees[node.Tree]
	if tree == nil || node.Type != graph.SubTree || f.Version == 3 ||
		isTrue(node.Ports[graph.AutoremapPort].Value.Text()) {
		return
	}
	for name, port := range tree.Ports {
		_, bound := node.Ports[name]
		if !bound && port.DefaultKey == "" && (port.Default.IsZero() || port.Default.Text() == "") {
			f.add(id, name, "BehaviorTree.CPP needs every call of the tree %q to set %s, which has no default.",
				node.Tree, name)
		}
	}
}
