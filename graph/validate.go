package graph

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The largest graph that Graft accepts.
const (
	MaxNodes = 250_000
	MaxDepth = 2_000
)

// Validate reports why g is not a graph at all: a malformed part, a reference to something missing, a node with two
// parents, a node that is its own ancestor, or a size past the limits.
func (g *Graph) Validate() error {
	switch {
	case g.Format != Format:
		return fmt.Errorf("the graph has format %d, and this release of Graft reads format %d", g.Format, Format)
	case len(g.Nodes) > MaxNodes:
		return fmt.Errorf("the graph has %d nodes; the limit is %d", len(g.Nodes), MaxNodes)
	case g.Main != "" && g.Trees[g.Main] == nil:
		return fmt.Errorf("the main tree %q does not exist", g.Main)
	}
	if err := errors.Join(
		validateAll("node", g.Nodes, validateNode),
		validateAll("tree", g.Trees, func(_ string, t *Tree) error { return validatePorts(t.Ports) }),
		validateAll("type", g.Types, validateType),
		validateAll("variable", g.Variables, func(string, *Variable) error { return nil }),
		validateAll("file", g.Files, func(string, *File) error { return nil }),
		g.validateLinks(),
	); err != nil {
		return err
	}
	return g.validateForest()
}

// validateAll reports the fault of the first entry by name, so that one graph always gives one message.
func validateAll[T any](what string, entries map[string]*T, validate func(string, *T) error) error {
	var firstName string
	var first error
	for name, entry := range entries {
		var err error
		switch {
		case name == "":
			err = errors.New("its name is empty")
		case entry == nil:
			err = errors.New("it must be an object, not null")
		default:
			err = validate(name, entry)
		}
		if err != nil && (first == nil || name < firstName) {
			firstName, first = name, fmt.Errorf("%s %q: %w", what, name, err)
		}
	}
	return first
}

func validateNode(id string, node *Node) error {
	switch {
	case strings.Contains(id, "/"):
		return errors.New(`an id cannot contain "/"`)
	case node.Type == "":
		return errors.New("it has no type")
	}
	for name, binding := range node.Ports {
		switch {
		case name == "":
			return errors.New("a port has no name")
		case binding.Value.IsZero() == (binding.Key == ""):
			return fmt.Errorf(`port %q needs either a "value" or a "key"`, name)
		case binding.Path != "" && binding.Key == "":
			return fmt.Errorf(`port %q has a "path", which goes only with a "key"`, name)
		}
	}
	for name := range node.Conditions {
		if !slices.Contains(Conditions[:], name) {
			return fmt.Errorf("there is no condition %q; use one of %v", name, Conditions)
		}
	}
	return nil
}

func validateType(_ string, t *NodeType) error {
	if !t.Kind.IsLeaf() && t.Kind != KindControl && t.Kind != KindDecorator {
		return fmt.Errorf("its kind is %q; use action, condition, control or decorator", t.Kind)
	}
	return validatePorts(t.Ports)
}

func validatePorts(ports map[string]Port) error {
	for name, port := range ports {
		if !slices.Contains([]Direction{"", In, Out, InOut}, port.Direction) {
			return fmt.Errorf("port %q has direction %q; use in, out or inout", name, port.Direction)
		}
	}
	return nil
}

func (g *Graph) validateLinks() error {
	for i, link := range g.Links {
		switch {
		case g.Nodes[link.From.Node] == nil || g.Nodes[link.To.Node] == nil:
			return fmt.Errorf("link %v: a node at its end does not exist", link)
		case link.From.Port == "" || link.To.Port == "":
			return fmt.Errorf("link %v: each end needs a port", link)
		case link.To.Path != "":
			return fmt.Errorf(`link %v: only "from" can have a path`, link)
		case link.Mode != "" && link.Mode != Latest && link.Mode != Event:
			return fmt.Errorf("link %v: its mode is %q; use latest or event", link, link.Mode)
		case i > 0 && CompareLinks(g.Links[i-1], link) == 0:
			return fmt.Errorf("link %v exists already", link)
		case i > 0 && CompareLinks(g.Links[i-1], link) > 0:
			return fmt.Errorf("link %v is out of order; sort links with CompareLinks", link)
		}
	}
	return nil
}

func (g *Graph) validateForest() error {
	parents := make(map[string]string, len(g.Nodes))
	for id, node := range g.Nodes {
		for _, child := range node.Children {
			if g.Nodes[child] == nil {
				return fmt.Errorf("node %q has a child %q that does not exist", id, child)
			}
			if other, taken := parents[child]; taken {
				return fmt.Errorf("node %q has two parents, %q and %q", child, min(id, other), max(id, other))
			}
			parents[child] = id
		}
	}
	if err := g.validateRoots(parents); err != nil {
		return err
	}
	reached := 0
	for id := range g.Nodes {
		if _, placed := parents[id]; placed {
			continue
		}
		size, err := g.measure(id, 1)
		if err != nil {
			return err
		}
		reached += size
	}
	if reached < len(g.Nodes) {
		return fmt.Errorf("node %q is its own ancestor", nodeInCycle(parents))
	}
	return nil
}

func (g *Graph) validateRoots(parents map[string]string) error {
	owners := map[string]string{}
	for _, name := range g.TreeNames() {
		switch root := g.Trees[name].Root; {
		case root == "":
		case g.Nodes[root] == nil:
			return fmt.Errorf("the root %q of tree %q does not exist", root, name)
		case parents[root] != "":
			return fmt.Errorf("node %q is the root of tree %q, so it cannot be a child of %q", root, name, parents[root])
		case owners[root] != "":
			return fmt.Errorf("node %q is the root of both %q and %q", root, owners[root], name)
		default:
			owners[root] = name
		}
	}
	return nil
}

// measure counts the nodes of a branch whose top is at the given depth.
func (g *Graph) measure(id string, depth int) (int, error) {
	if depth > MaxDepth {
		return 0, fmt.Errorf("node %q is nested more than %d deep", id, MaxDepth)
	}
	size := 1
	for _, child := range g.Nodes[id].Children {
		below, err := g.measure(child, depth+1)
		if err != nil {
			return 0, err
		}
		size += below
	}
	return size, nil
}

// nodeInCycle climbs from every node, and returns the first that one climb meets twice.
func nodeInCycle(parents map[string]string) string {
	climbedFrom := map[string]string{}
	for _, start := range slices.Sorted(maps.Keys(parents)) {
		id := start
		for ; id != "" && climbedFrom[id] == ""; id = parents[id] {
			climbedFrom[id] = start
		}
		if climbedFrom[id] == start {
			return id
		}
	}
	return ""
}
