package btxml

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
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

// findings gathers sentences, each once.
type findings map[string]bool

func (f findings) add(format string, args ...any) { f[fmt.Sprintf(format, args...)] = true }

func (w *writer) unsupported() []string {
	g, found := w.graph, findings{}
	for i, id := range w.order {
		w.checkType(found, g.Nodes[id])
		w.checkPorts(found, g.Nodes[id], w.written.nodes[i].node)
		w.checkScripts(found, g.Nodes[id])
	}
	for _, link := range g.Links {
		found.add("BehaviorTree.CPP has no links: bind %s of %q and %s of %q to one key instead.",
			link.From.Port, g.Nodes[link.From.Node].Label(), link.To.Port, g.Nodes[link.To.Node].Label())
	}
	for name, variable := range g.Variables {
		if !variable.Initial.IsZero() {
			found.add("BehaviorTree.CPP does not give the variable %q its initial value: set it in a node.", name)
		}
	}
	return slices.Sorted(maps.Keys(found))
}

func (w *writer) checkType(found findings, node *graph.Node) {
	version := w.base.version
	switch {
	case w.isScripted(node.Type):
		found.add("BehaviorTree.CPP cannot run the script of the type %q: register a node of that name.", node.Type)
	case w.graph.Types[node.Type] != nil:
		// A model says that the robot's program has a node of this name.
	case lacks(version, w.base.catalog, node.Type):
		found.add("BehaviorTree.CPP %d has no %s: replace it, or register a node of that name.", version, node.Type)
	}
	if _, ok := node.Ports[successCount]; version == 3 && node.Type == parallelType && !ok {
		found.add("BehaviorTree.CPP 3 has no default for %s of %q: set it.", successCount, node.Label())
	}
	if version == 3 && node.Disabled {
		found.add("BehaviorTree.CPP 3 cannot skip the disabled node %q: enable or remove it.", node.Label())
	}
	if version == 3 && len(node.Conditions) > 0 {
		found.add("BehaviorTree.CPP 3 has no conditions such as _skipIf: remove those of %q.", node.Label())
	}
}

// checkPorts compares a node with what BehaviorTree.CPP will read.
func (w *writer) checkPorts(found findings, node, read *graph.Node) {
	for port, binding := range node.Ports {
		switch got, isWritten := read.Ports[port]; {
		case !isWritten:
			found.add("BehaviorTree.CPP cannot have a port named %q, as %q has: rename it.", port, node.Label())
		case binding.Path != "":
			found.add("BehaviorTree.CPP cannot select a part of a key, as %s of %q does.", port, node.Label())
		case binding.Key == "" && got.Key != "":
			found.add("BehaviorTree.CPP takes the text in %s of %q for a key.", port, node.Label())
		case port == graftPorts[node.Type].ours && !w.isScripted(node.Type):
			found.add("BehaviorTree.CPP's %s has no port %s: use %s.", node.Type, port, graftPorts[node.Type].theirs)
		}
	}
	tree := w.written.plain.Trees[node.Tree]
	if tree == nil || w.base.version == 3 || isTrue(node.Ports[graph.AutoremapPort].Value.Text()) {
		return
	}
	for name, port := range tree.Ports {
		_, bound := node.Ports[name]
		if !bound && port.DefaultKey == "" && (port.Default.IsZero() || port.Default.Text() == "") {
			found.add("BehaviorTree.CPP needs every call of the tree %q to set %s, which has no default.",
				node.Tree, name)
		}
	}
}

func (w *writer) checkScripts(found findings, node *graph.Node) {
	sources := slices.Collect(maps.Values(node.Conditions))
	if d := w.base.catalog[node.Type]; d != nil {
		for name, binding := range node.Ports {
			if d.Ports[name].Type == graph.TypeScript && binding.Key == "" {
				sources = append(sources, binding.Value.Text())
			}
		}
	}
	for _, source := range sources {
		parsed, err := script.Parse(source)
		if err != nil {
			continue // The checker reports it.
		}
		for pending := slices.Clone(parsed.Statements); len(pending) > 0; {
			e := pending[0]
			pending = append(pending[1:], e.Args...)
			if feature := graftFeature(e); feature != "" {
				found.add("BehaviorTree.CPP's scripts have no %s, which %q uses.", feature, node.Label())
			}
		}
	}
}

// graftFeature names what an expression, apart from its operands, needs beyond BehaviorTree.CPP's language.
func graftFeature(e *script.Expr) string {
	switch {
	case e.Form == script.Call:
		return e.Text + "()"
	case e.Form == script.Part:
		return "a.b or a[i]"
	case e.Form == script.List || e.Form == script.Object,
		e.Value.Kind() == value.KindList || e.Value.Kind() == value.KindObject:
		return "lists or objects"
	case e.Form == script.Binary && e.Text == "%":
		return "%"
	case e.Form == script.Name && script.IsReserved(e.Text):
		return e.Text
	default:
		return ""
	}
}
