package graph

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/graft/graft/graph/value"
)

// The largest graph that Graft accepts.
const (
	MaxNodes = 250_000
	MaxDepth = 2_000
)

// Validate reports why g is not a graph at all: a malformed part, a reference to something missing, a node with two
// parents, a node that is its own ancestor, or a size past the limits.
func (g *Graph) Validate() error {
	if err := g.validateParts(g.Nodes); err != nil {
		return err
	}
	return g.validateForest()
}

// ValidateEdit is a quicker Validate for a graph made from a valid one by adding, changing or removing only the nodes
// with the given ids. Anything that is not a node may differ freely.
func (g *Graph) ValidateEdit(before *Graph, ids iter.Seq[string]) error {
	sameShape := maps.EqualFunc(before.Trees, g.Trees, func(a, b *Tree) bool { return b != nil && a.Root == b.Root })
	edited := map[string]*Node{}
	for id := range ids {
		old := before.Nodes[id]
		node, exists := g.Nodes[id]
		if exists {
			edited[id] = node
		}
		sameShape = sameShape && old != nil && node != nil && slices.Equal(old.Children, node.Children)
	}
	if err := g.validateParts(edited); err != nil || sameShape {
		return err
	}
	return g.validateForest()
}

// validateParts checks the given nodes, each by itself, and all that is not a node.
func (g *Graph) validateParts(nodes map[string]*Node) error {
	switch {
	case g.Format != Format:
		return fmt.Errorf("the graph has format %d, and this release of Graft reads format %d", g.Format, Format)
	case len(g.Nodes) > MaxNodes:
		return fmt.Errorf("the graph has %d nodes; the limit is %d", len(g.Nodes), MaxNodes)
	case g.Main != "" && g.Trees[g.Main] == nil:
		return fmt.Errorf("the main tree %q does not exist", g.Main)
	}
	return errors.Join(
		validateAll("node", nodes, validateNode),
		validateAll("tree", g.Trees, func(_ string, t *Tree) error { return validatePorts(t.Ports) }),
		validateAll("type", g.Types, validateType),
		validateAll("variable", g.Variables, func(string, *Variable) error { return nil }),
		validateAll("file", g.Files, func(string, *File) error { return nil }),
		firstFault("setting", g.Settings, validateSetting),
		g.validateLinks(),
	)
}

// firstFault reports the fault of the first entry by name, so that one graph always gives one message.
func firstFault[K ~string, T any](what string, entries map[K]T, validate func(K, T) error) error {
	var firstName K
	var first error
	for name, entry := range entries {
		err := errNoName
		if name != "" {
			err = validate(name, entry)
		}
		if err != nil && (first == nil || name < firstName) {
			firstName, first = name, fmt.Errorf("%s %q: %w", what, name, err)
		}
	}
	return first
}

var errNoName = errors.New("its name is empty")

func validateAll[T any](what string, entries map[string]*T, validate func(string, *T) error) error {
	return firstFault(what, entries, func(name string, entry *T) error {
		if entry == nil {
			return errors.New("it must be an object, not null")
		}
		return validate(name, entry)
	})
}

// validateSetting refuses null, which in a diff means that the setting is absent.
func validateSetting(_ string, v value.Value) error {
	if v.IsZero() || v.Kind() == value.KindNull {
		return errors.New("it cannot be null; leave it out instead")
	}
	return nil
}

func validateNode(id string, node *Node) error {
	switch {
	case strings.Contains(id, "/"):
		return errors.New(`an id cannot contain "/"`)
	case node.Type == "":
		return errors.New("it has no type")
	}
	return cmp.Or(
		firstFault("port", node.Ports, validateBinding),
		firstFault("condition", node.Conditions, validateCondition),
	)
}

func validateBinding(_ string, binding Binding) error {
	switch {
	case binding.Value.IsZero() == (binding.Key == ""):
		return errors.New(`it needs either a "value" or a "key"`)
	case binding.Path != "" && binding.Key == "":
		return errors.New(`it has a "path", which goes only with a "key"`)
	}
	return nil
}

func validateCondition(name Condition, _ string) error {
	if !slices.Contains(Conditions[:], name) {
		return fmt.Errorf("there is no such condition; use one of %v", Conditions)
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
	return firstFault("port", ports, func(_ string, port Port) error {
		if !slices.Contains([]Direction{"", In, Out, InOut}, port.Direction) {
			return fmt.Errorf("its direction is %q; use in, out or inout", port.Direction)
		}
		return nil
	})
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
