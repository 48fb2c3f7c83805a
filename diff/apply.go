package diff

import (
	"fmt"
	"maps"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// Apply returns g as d leaves it. The result shares its untouched nodes with g, and nothing changeable with d. An error
// means that d is rejected.
func Apply(g *graph.Graph, d *Diff) (*graph.Graph, error) { return Replay(g, []*Diff{d}) }

// Replay applies diffs one after another at about the cost of one, since it copies g once and validates only the last
// result. It is for diffs that Apply has accepted before.
func Replay(g *graph.Graph, diffs []*Diff) (*graph.Graph, error) {
	if slices.Contains(diffs, nil) {
		return nil, errNoDiff
	}
	e := newEdit(g, diffs)
	for _, d := range diffs {
		for _, step := range steps {
			if err := step(e, d); err != nil {
				return nil, err
			}
		}
	}
	return e.finish()
}

var steps = []func(*edit, *Diff) error{
	(*edit).removeLinks, (*edit).removeNodes, (*edit).addNodes, (*edit).place, (*edit).addLinks,
	(*edit).setPorts, (*edit).setNodes, (*edit).setTrees, (*edit).setDeclarations,
}

// edit is a graph in the making. It owns its maps and its links, and the nodes in touched. While it lasts, the children
// of nodes are kept in family.
type edit struct {
	graph.Graph
	before  *graph.Graph
	family  *family
	touched map[string]bool
}

func newEdit(g *graph.Graph, diffs []*Diff) *edit {
	e := &edit{Graph: *g, before: g, family: newFamily(g, diffs), touched: map[string]bool{}}
	e.Nodes, e.Trees, e.Links = writable(g.Nodes), writable(g.Trees), slices.Clone(g.Links)
	e.Variables, e.Types = writable(g.Variables), writable(g.Types)
	e.Settings, e.Files = writable(g.Settings), writable(g.Files)
	return e
}

func (e *edit) finish() (*graph.Graph, error) {
	for id, children := range e.family.changed() {
		if node := e.Nodes[id]; node != nil && !slices.Equal(node.Children, children) {
			e.own(id).Children = children
		}
	}
	g := e.Graph
	g.Variables, g.Types = nilIfEmpty(g.Variables), nilIfEmpty(g.Types)
	g.Settings, g.Files = nilIfEmpty(g.Settings), nilIfEmpty(g.Files)
	if len(g.Links) == 0 {
		g.Links = nil
	}
	if err := g.ValidateEdit(e.before, maps.Keys(e.touched)); err != nil {
		return nil, fmt.Errorf("after this diff, %w", err)
	}
	return &g, nil
}

// own returns a node that may be changed, or nil if there is none with that id.
func (e *edit) own(id string) *graph.Node {
	if node := e.Nodes[id]; node != nil && !e.touched[id] {
		e.adopt(id, *node)
	}
	return e.Nodes[id]
}

func (e *edit) adopt(id string, node graph.Node) {
	node.Ports, node.Conditions = copyOf(node.Ports), copyOf(node.Conditions)
	e.Nodes[id], e.touched[id] = &node, true
}

func (e *edit) setPorts(d *Diff) error {
	for i, change := range d.SetPorts {
		node := e.own(change.Node)
		switch {
		case node == nil:
			return fmt.Errorf("set_ports[%d]: node %q does not exist", i, change.Node)
		case change.Port == "":
			return fmt.Errorf(`set_ports[%d]: "port" is missing`, i)
		}
		setEntry(&node.Ports, change.Port, change.To)
	}
	return nil
}

func (e *edit) setNodes(d *Diff) error {
	for _, id := range sortedKeys(d.SetNodes) {
		node, change := e.own(id), d.SetNodes[id]
		if node == nil {
			return fmt.Errorf("set_nodes: node %q does not exist", id)
		}
		change.Type.assign(&node.Type)
		change.Name.assign(&node.Name)
		change.Tree.assign(&node.Tree)
		change.Disabled.assign(&node.Disabled)
		change.Note.assign(&node.Note)
		change.Home.assign(&node.Home)
		change.Origin.assign(&node.Origin)
		if change.Ports.Set {
			node.Ports = copyOf(change.Ports.Value)
		}
		if change.Conditions.Set && change.Conditions.Value == nil {
			node.Conditions = nil
		}
		for name, script := range change.Conditions.Value {
			setEntry(&node.Conditions, name, script)
		}
	}
	return nil
}

func (e *edit) setTrees(d *Diff) error {
	for name, change := range d.SetTrees {
		if change == nil {
			delete(e.Trees, name)
			continue
		}
		tree := e.ownTree(name)
		change.Root.assign(&tree.Root)
		change.Note.assign(&tree.Note)
		change.Origin.assign(&tree.Origin)
		if change.Ports.Set {
			tree.Ports = copyPorts(change.Ports.Value)
		}
	}
	d.SetMain.assign(&e.Main)
	return nil
}

// ownTree returns a tree that may be changed, making it if need be.
func (e *edit) ownTree(name string) *graph.Tree {
	tree := &graph.Tree{}
	if old := e.Trees[name]; old != nil {
		*tree = *old
	}
	e.Trees[name] = tree
	return tree
}

func (e *edit) setDeclarations(d *Diff) error {
	replaceEntries(e.Variables, d.SetVariables, func(v graph.Variable) *graph.Variable { return &v })
	replaceEntries(e.Files, d.SetFiles, func(f graph.File) *graph.File { return &f })
	replaceEntries(e.Types, d.SetTypes, func(t graph.NodeType) *graph.NodeType {
		t.Ports, t.State, t.Memory = copyPorts(t.Ports), copyOf(t.State), copyOf(t.Memory)
		return &t
	})
	for name, setting := range d.SetSettings {
		if setting.IsZero() || setting.Kind() == value.KindNull {
			delete(e.Settings, name)
		} else {
			e.Settings[name] = setting
		}
	}
	return nil
}

func copyPorts(ports map[string]graph.Port) map[string]graph.Port {
	ports = copyOf(ports)
	for name, port := range ports {
		port.Choices = append([]string(nil), port.Choices...)
		ports[name] = port
	}
	return ports
}
