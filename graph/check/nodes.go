package check

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

func (c *checker) checkNode(id string, node *graph.Node) {
	d := c.Describe(node.Type)
	c.checkType(node.Type, id)
	sound := len(c.Problems)
	c.checkChildren(id, node, d)
	if node.Type == graph.SubTree {
		c.checkCall(id, node)
	}
	for name, port := range c.Ports(node) {
		c.checkPort(id, node, name, port)
	}
	c.checkLinksInto(id)
	// A type's own check cannot tell what a link will bring.
	if d.Check != nil && len(c.Problems) == sound && len(c.wires[id]) == 0 {
		if err := d.Check(graph.Use{Node: node, Literal: literals(node, d)}); err != nil {
			c.fail("ports", site{node: id}, "%v", err)
		}
	}
	if len(node.Conditions) > 0 {
		c.checkConditions(id, node)
	}
}

func literals(node *graph.Node, d *graph.Description) func(string) value.Value {
	return func(name string) value.Value {
		binding, _ := d.Ports[name].Resolve(node, name)
		return binding.Value
	}
}

func (c *checker) checkChildren(id string, node *graph.Node, d *graph.Description) {
	count := len(node.Children)
	if d.Source == graph.FromUse || count >= d.MinChildren && (count <= d.MaxChildren || d.MaxChildren < 0) {
		return
	}
	wanted := fmt.Sprintf("%d or %s", d.MinChildren, children(d.MaxChildren))
	switch {
	case d.MaxChildren < 0:
		wanted = "at least " + children(d.MinChildren)
	case d.MaxChildren == d.MinChildren:
		wanted = children(d.MinChildren)
	}
	remedy := "add a child"
	if count > d.MinChildren {
		remedy = "move the extra ones, or put them in a Sequence"
	}
	c.fail("child-count", site{node: id}, "%s takes %s and has %d; %s", node.Type, wanted, count, remedy)
}

func children(count int) string {
	switch count {
	case 0:
		return "no children"
	case 1:
		return "1 child"
	default:
		return fmt.Sprintf("%d children", count)
	}
}

func (c *checker) checkPort(id string, node *graph.Node, name string, port graph.Port) {
	at, d := site{node: id, field: name}, c.Describe(node.Type)
	// What a simulated type makes of its ports is not known for sure, and does not stop it.
	severity := graph.Error
	if d.Simulated {
		severity = graph.Warning
	}
	if _, described := d.Ports[name]; !described && node.Type != graph.SubTree {
		if !d.Simulated {
			c.warnUnknownPort(at, node, d)
			return
		}
		// Models are often out of date, so a port that one lacks is suspect only if it looks like a slip.
		if suggestion := c.didYouMean(name, unboundPorts(node, d)); suggestion != "" {
			c.warn("port-unknown", at, "the model of %s has no port %q%s", node.Type, name, suggestion)
		}
	}
	binding, err := port.Resolve(node, name)
	switch _, bound := node.Ports[name]; {
	case err != nil && !bound && d.Simulated:
		// A model's default is often C++, such as numeric_limits<double>::infinity(), and the robot never reads it.
	case err != nil:
		c.report(severity, "port-type", at, "port %s: %v", name, err)
	case binding.Key != "":
		c.checkKeyPort(at, node, port, binding)
	case binding.Value.IsZero():
		if port.Required && !c.hasLinkInto(id, name) {
			c.report(severity, "port-missing", at, "%s needs its port %s; give it a value or a key", node.Type, name)
		}
	case port.Type == graph.TypeScript && !d.Simulated:
		c.useScript(at, binding.Value.Text(), before)
	case node.Type == graph.SubTree:
		c.named[name] = true
	}
}

func (c *checker) warnUnknownPort(at site, node *graph.Node, d *graph.Description) {
	outcome := "which Graft ignores and BehaviorTree.CPP refuses"
	remedy := "; remove it"
	if d.Source != graph.FromBTCPP && d.Source != graph.FromBTCPP3 {
		outcome = "so it is ignored here"
	}
	if d.Source == graph.FromGraft {
		remedy += ", unless your robot has its own " + node.Type
	}
	c.warn("port-unknown", at, "%s has no port %q, %s%s", node.Type, at.field, outcome,
		cmp.Or(c.nearest(at.field, min(len(at.field)/3, 2), unboundPorts(node, d)), remedy))
}

func unboundPorts(node *graph.Node, d *graph.Description) iter.Seq[string] {
	return func(yield func(string) bool) {
		for name := range d.Ports {
			if _, bound := node.Ports[name]; !bound && !yield(name) {
				return
			}
		}
	}
}

func (c *checker) checkKeyPort(at site, node *graph.Node, port graph.Port, binding graph.Binding) {
	path, err := value.ParsePath(binding.Path)
	writes := port.Direction == graph.Out || port.Direction == graph.InOut
	switch {
	case err != nil:
		c.fail("port-path", at, "port %s: %v", at.field, err)
	case writes && script.IsReserved(binding.Key):
		c.fail("port-read-only", at, "port %s writes %s, which is read-only; choose another key", at.field, binding.Key)
	case writes && len(path) > 0 && node.Type == graph.SubTree:
		c.fail("port-path", at, "a subtree cannot write part of a key; bind %s to a whole key", at.field)
	default:
		c.usePort(at, node, port, binding.Key, path)
	}
}

func (c *checker) checkConditions(id string, node *graph.Node) {
	for _, name := range graph.Conditions {
		if source := node.Conditions[name]; !IsBlank(source) {
			when := before
			if name == graph.Post || strings.HasPrefix(string(name), "on") {
				when = afterwards
			}
			c.useScript(site{node: id, field: string(name)}, source, when)
		}
	}
}
