package btxml

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/graft/graft/graph"
)

// restore adds what Graft's comment says to the graph. A comment that makes no sense is a comment like any other.
func (r *reading) restore() {
	comment, x, ok := r.findComment()
	if !ok {
		return
	}
	g := *r.plain
	g.Nodes, g.Trees, g.Types = maps.Clone(g.Nodes), maps.Clone(g.Trees), maps.Clone(g.Types)
	g.Variables, g.Settings = x.Variables, x.Settings
	ids := map[string]string{}
	for i, address := range r.addresses() {
		n := r.nodes[i]
		ids[address] = n.id
		if extra, ok := x.Nodes[address]; ok {
			g.Nodes[n.id] = r.restoreNode(n, extra)
		}
	}
	for _, address := range slices.Sorted(maps.Keys(x.Nodes)) {
		if ids[address] == "" {
			r.remark(commentCode, comment.Line,
				"Graft's comment describes the node %q, which is no longer in the file", address)
		}
	}
	err := restoreLoose(&g, x.Loose, ids)
	for _, link := range x.Links {
		from, to := ids[link.From.Node], ids[link.To.Node]
		if from == "" || to == "" {
			r.remark(commentCode, comment.Line, "the link %v in Graft's comment has lost a node; draw it again", link)
			continue
		}
		link.From.Node, link.To.Node = from, to
		g.Links = append(g.Links, link)
	}
	slices.SortFunc(g.Links, graph.CompareLinks)
	r.restoreModels(&g, x)
	if err = cmp.Or(err, g.Validate()); err != nil {
		r.remark(commentCode, comment.Line, "Graft's comment is ignored: %v", err)
		return
	}
	r.graph, r.extras, r.comment = &g, x, comment.Text
}

func (r *reading) restoreNode(n nodeElement, x nodeExtra) *graph.Node {
	node := *n.node
	node.Ports, node.Conditions = maps.Clone(node.Ports), maps.Clone(node.Conditions)
	if x.Type != "" {
		node.Type, node.Tree = x.Type, ""
	}
	if x.Enabled && node.Disabled {
		node.Disabled = false
		put(&node.Conditions, graph.SkipIf, "true")
	}
	for _, port := range x.Typed {
		if v := scalarIn(node.Ports[port]); !v.IsZero() {
			node.Ports[port] = graph.Binding{Value: v}
		}
	}
	f := r.formOf(n.element, n.node.Type)
	for port, binding := range x.Ports {
		got, isWritten := node.Ports[port]
		if isWritten && got.Equal(f.of(port).read(f.of(port).write(port, binding))) ||
			!isWritten && !isPlainName(f.attr(port)) {
			put(&node.Ports, port, binding)
		}
	}
	return &node
}

// restoreLoose numbers the loose nodes after the others, and adds their ids to ids.
func restoreLoose(g *graph.Graph, loose map[string]*graph.Node, ids map[string]string) error {
	names := slices.SortedFunc(maps.Keys(loose), compareNumbered)
	for i, name := range names {
		if loose[name] == nil || ids[name] != "" {
			return errors.New("the loose node " + name + " is malformed")
		}
		ids[name] = nodeID(len(g.Nodes) + i)
	}
	for _, name := range names {
		g.Nodes[ids[name]] = renumbered(loose[name], ids)
	}
	return nil
}

func (r *reading) restoreModels(g *graph.Graph, x extras) {
	for name, ports := range x.Trees {
		if plain := g.Trees[name]; plain != nil {
			tree := *plain
			tree.Ports = r.restorePorts(tree.Ports, ports)
			g.Trees[name] = &tree
		}
	}
	for _, name := range x.Inferred {
		if t := g.Types[name]; t != nil && (r.catalog[name] != nil || saysOnlyWhatUseShows(t)) {
			delete(g.Types, name)
		}
	}
	for name, extra := range x.Types {
		// Without its model, a scripted type still has its script.
		t := graph.NodeType{Kind: cmp.Or(extra.Kind, graph.KindAction), Ports: extra.Ports}
		if plain := g.Types[name]; plain != nil {
			t = *plain
			t.Ports = r.restorePorts(t.Ports, extra.Ports)
		}
		t.State, t.Memory, t.Script, t.OnHalt = extra.State, extra.Memory, extra.Script, extra.OnHalt
		put(&g.Types, name, &t)
	}
}

func (r *reading) restorePorts(read, extra map[string]graph.Port) map[string]graph.Port {
	ports := maps.Clone(read)
	for name, port := range extra {
		if got, ok := read[name]; ok && samePort(got, r.asWritten(name, port)) || name == "" {
			put(&ports, name, port)
		}
	}
	return ports
}
