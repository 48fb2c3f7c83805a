package diff

import (
	"maps"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// Between returns the diff that turns a into b, taking nodes with one id to be one node. It writes only what differs
// and moves as few nodes as it can. The diff shares memory with b, so it is to be read and not changed.
func Between(a, b *graph.Graph) *Diff {
	d := &Diff{
		SetMain:      changeOf(a.Main, b.Main),
		SetVariables: changedValues(a.Variables, b.Variables, equalVariables),
		SetTypes:     changedValues(a.Types, b.Types, equalTypes),
		SetSettings:  changedValues(a.Settings, b.Settings, value.Value.Equal),
		SetFiles:     changedValues(a.Files, b.Files, func(x, y *graph.File) bool { return *x == *y }),
	}
	d.compareNodes(a, b)
	d.compareLinks(a, b)
	d.compareTrees(a, b)
	return d
}

func (d *Diff) compareNodes(a, b *graph.Graph) {
	var changed []string
	for id, now := range b.Nodes {
		if was := a.Nodes[id]; was == nil {
			put(&d.AddNodes, id, now)
		} else if was != now {
			changed = append(changed, id)
		}
	}
	if kept := len(b.Nodes) - len(d.AddNodes); kept < len(a.Nodes) {
		for id := range a.Nodes {
			if b.Nodes[id] == nil {
				d.RemoveNodes = append(d.RemoveNodes, id)
			}
		}
		slices.Sort(d.RemoveNodes)
	}
	slices.Sort(changed)
	for _, id := range changed {
		d.compareNode(id, a.Nodes[id], b.Nodes[id])
	}
	d.compareChildren(a, b, changed)
}

func (d *Diff) compareNode(id string, was, now *graph.Node) {
	ports := changedEntries(was.Ports, now.Ports, graph.Binding.Equal)
	for _, port := range sortedKeys(ports) {
		d.SetPorts = append(d.SetPorts, PortChange{Node: id, Port: port, To: ports[port]})
	}
	conditions := changedEntries(was.Conditions, now.Conditions, func(x, y string) bool { return x == y })
	change := NodeChange{
		Type:     changeOf(was.Type, now.Type),
		Name:     changeOf(was.Name, now.Name),
		Tree:     changeOf(was.Tree, now.Tree),
		Disabled: changeOf(was.Disabled, now.Disabled),
		Note:     changeOf(was.Note, now.Note),
		Home:     changeOf(was.Home, now.Home),
		Origin:   changeOf(was.Origin, now.Origin),
	}
	if conditions != nil {
		change.Conditions = To(conditions)
	}
	if len(change.fields()) > 0 || change.Conditions.Set {
		put(&d.SetNodes, id, change)
	}
}

// compareLinks removes and adds again a link whose mode or path differs.
func (d *Diff) compareLinks(a, b *graph.Graph) {
	if slices.Equal(a.Links, b.Links) {
		return
	}
	has := func(links []graph.Link, link graph.Link) bool {
		at, found := slices.BinarySearchFunc(links, link, graph.CompareLinks)
		return found && links[at] == link
	}
	for _, link := range a.Links {
		if b.Nodes[link.From.Node] != nil && b.Nodes[link.To.Node] != nil && !has(b.Links, link) {
			d.RemoveLinks = append(d.RemoveLinks, link)
		}
	}
	for _, link := range b.Links {
		if !has(a.Links, link) {
			d.AddLinks = append(d.AddLinks, link)
		}
	}
}

func (d *Diff) compareTrees(a, b *graph.Graph) {
	for name := range a.Trees {
		if b.Trees[name] == nil {
			put(&d.SetTrees, name, nil)
		}
	}
	for name, now := range b.Trees {
		was, existed := a.Trees[name]
		if !existed {
			was = &graph.Tree{}
		}
		change := TreeChange{
			Root:   changeOf(was.Root, now.Root),
			Note:   changeOf(was.Note, now.Note),
			Origin: changeOf(was.Origin, now.Origin),
		}
		if !equalPorts(was.Ports, now.Ports) {
			change.Ports = To(nilIfEmpty(now.Ports))
		}
		if !existed || len(change.fields()) > 0 {
			put(&d.SetTrees, name, new(change))
		}
	}
}

func changeOf[T comparable](was, now T) Field[T] {
	if was == now {
		return Field[T]{}
	}
	return To(now)
}

// fields names the fields that c sets, other than conditions.
func (c NodeChange) fields() []string {
	return namesSet([]string{"type", "name", "tree", "ports", "disabled", "note", "home", "origin"},
		c.Type.Set, c.Name.Set, c.Tree.Set, c.Ports.Set, c.Disabled.Set, c.Note.Set, c.Home.Set, c.Origin.Set)
}

// fields names the fields that c sets.
func (c TreeChange) fields() []string {
	return namesSet([]string{"root", "ports", "note", "origin"}, c.Root.Set, c.Ports.Set, c.Note.Set, c.Origin.Set)
}

func namesSet(names []string, set ...bool) []string {
	var chosen []string
	for i, name := range names {
		if set[i] {
			chosen = append(chosen, name)
		}
	}
	return chosen
}

func equalVariables(a, b *graph.Variable) bool {
	return a.Type == b.Type && a.Note == b.Note && a.Initial.Equal(b.Initial)
}

func equalTypes(a, b *graph.NodeType) bool {
	return a == b || a.Kind == b.Kind && a.Help == b.Help && a.Script == b.Script && a.OnHalt == b.OnHalt &&
		equalPorts(a.Ports, b.Ports) &&
		maps.EqualFunc(a.State, b.State, value.Value.Equal) && maps.EqualFunc(a.Memory, b.Memory, value.Value.Equal)
}

func equalPorts(a, b map[string]graph.Port) bool {
	return maps.EqualFunc(a, b, func(x, y graph.Port) bool {
		return x.Direction == y.Direction && x.Type == y.Type && x.Default.Equal(y.Default) &&
			x.DefaultKey == y.DefaultKey && x.Required == y.Required && x.Help == y.Help &&
			slices.Equal(x.Choices, y.Choices)
	})
}
