package randomgraph

import (
	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// Diff returns a diff of a few entries about the nodes of g. Often it does not apply.
func (s *Source) Diff(g *graph.Graph) *diff.Diff {
	b := &builder{Source: s, graph: g, ids: append(idsOf(g), "missing"), diff: &diff.Diff{
		AddNodes: map[string]*graph.Node{}, SetNodes: map[string]diff.NodeChange{},
	}}
	for range 1 + s.random.IntN(4) {
		pick(s, b.remove, b.add, b.add, b.rebuild, b.move, b.move, b.move, b.link, b.unlink,
			b.setPort, b.setNode, b.setTree, b.declare)()
	}
	return b.diff
}

type builder struct {
	*Source
	graph *graph.Graph
	ids   []string
	diff  *diff.Diff
}

func (b *builder) id() string { return pick(b.Source, b.ids...) }

func (b *builder) remove() { b.diff.RemoveNodes = append(b.diff.RemoveNodes, b.id()) }

func (b *builder) add() { b.addAs(b.newID()) }

func (b *builder) rebuild() {
	b.remove()
	b.addAs(b.diff.RemoveNodes[len(b.diff.RemoveNodes)-1])
}

func (b *builder) addAs(id string) {
	b.diff.AddNodes[id] = &graph.Node{
		Type: pick(b.Source, "Sequence", "Act"), Name: b.text(), Children: pick(b.Source, nil, []string{b.id()}),
	}
	b.place(id)
	b.ids = append(b.ids, id)
}

func (b *builder) move() { b.place(b.id()) }

func (b *builder) place(id string) {
	placement := diff.Placement{Node: id}
	if parent := b.id(); b.random.IntN(8) > 0 {
		placement.Parent = &parent
		if node := b.graph.Nodes[parent]; node != nil {
			placement.Before = pick(b.Source, append([]string{""}, node.Children...)...)
		}
	}
	b.diff.Place = append(b.diff.Place, placement)
}

func (b *builder) link() {
	b.diff.AddLinks = append(b.diff.AddLinks, graph.Link{
		From: graph.End{Node: b.id(), Port: b.word(), Path: pick(b.Source, "", "x")},
		To:   graph.End{Node: b.id(), Port: b.word()},
		Mode: pick(b.Source, "", graph.Latest, graph.Event),
	})
}

func (b *builder) unlink() {
	if len(b.graph.Links) > 0 {
		b.diff.RemoveLinks = append(b.diff.RemoveLinks, pick(b.Source, b.graph.Links...))
	}
}

func (b *builder) setPort() {
	change := diff.PortChange{Node: b.id(), Port: pick(b.Source, "p", "q"), To: orNil(b.Source, b.binding())}
	b.diff.SetPorts = append(b.diff.SetPorts, change)
}

func (b *builder) setNode() {
	s := b.Source
	conditions := map[graph.Condition]*string{pick(s, graph.SkipIf, graph.Post): orNil(s, s.text())}
	b.diff.SetNodes[b.id()] = diff.NodeChange{
		Type: sometimes(s, pick(s, "Act", "Inverter", graph.SubTree)), Name: sometimes(s, s.text()),
		Tree: sometimes(s, s.word()), Conditions: sometimes(s, pick(s, conditions, nil)),
		Disabled: sometimes(s, pick(s, true, false)), Note: sometimes(s, s.text()), Home: sometimes(s, s.word()),
		Origin: sometimes(s, graph.Origin(s.text())),
	}
}

func (b *builder) setTree() {
	s := b.Source
	name, root := pick(s, "Main", s.word()), pick(s, "", b.id())
	b.diff.SetTrees = map[string]*diff.TreeChange{name: orNil(s, diff.TreeChange{
		Root: sometimes(s, root), Ports: sometimes(s, s.ports()), Note: sometimes(s, s.text()),
		Origin: sometimes(s, graph.Origin(s.text())),
	})}
	b.diff.SetMain = sometimes(s, pick(s, "", name))
	if root != "" {
		b.diff.Place = append(b.diff.Place, diff.Placement{Node: root})
	}
}

func (b *builder) declare() {
	s := b.Source
	values := func() map[string]value.Value { return pick(s, nil, map[string]value.Value{s.word(): s.value()}) }
	b.diff.SetSettings = values()
	b.diff.SetVariables = map[string]*graph.Variable{
		s.word(): orNil(s, graph.Variable{Type: pick(s, "", graph.TypeInt), Initial: s.value(), Note: s.text()}),
	}
	b.diff.SetFiles = map[string]*graph.File{s.word(): orNil(s, graph.File{Text: s.text(), BOM: pick(s, true, false)})}
	b.diff.SetTypes = map[string]*graph.NodeType{s.word(): orNil(s, graph.NodeType{
		Kind: pick(s, graph.KindAction, graph.KindControl), Ports: s.ports(), Help: s.text(),
		State: values(), Memory: values(), Script: s.text(), OnHalt: s.text(),
	})}
}
