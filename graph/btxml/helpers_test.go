package btxml_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/interp/nodes"
)

var catalog = nodes.Library().Catalog()

func mustImport(t testing.TB, file string) *graph.Graph {
	t.Helper()
	g, err := btxml.Import("t.xml", []byte(file), catalog)
	if err == nil {
		err = g.Validate()
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, file)
	}
	return g
}

func mustExport(t testing.TB, g *graph.Graph) (file string, unsupported []string) {
	t.Helper()
	exported, err := btxml.Export(g, catalog)
	if err != nil {
		t.Fatal(err)
	}
	return string(exported.Files[0].Data), exported.Unsupported
}

func exportText(t testing.TB, g *graph.Graph) string {
	t.Helper()
	file, _ := mustExport(t, g)
	return file
}

// edited applies a diff in JSON.
func edited(t testing.TB, g *graph.Graph, edit string) *graph.Graph {
	t.Helper()
	d, err := diff.Decode([]byte(edit))
	if err != nil {
		t.Fatal(err)
	}
	return applied(t, g, d)
}

func applied(t testing.TB, g *graph.Graph, d *diff.Diff) *graph.Graph {
	t.Helper()
	g, err := diff.Apply(g, d)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func toJSON(t testing.TB, v any) string {
	t.Helper()
	data, err := strictjson.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantSame(t testing.TB, what, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("%s (-want +got):\n%s", what, gocmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")))
	}
}

// wantRoundTrip checks that g comes back from its export, which in turn exports unchanged. It returns the export.
func wantRoundTrip(t testing.TB, g *graph.Graph) string {
	t.Helper()
	file := exportText(t, g)
	again := mustImport(t, file)
	if got, want := outline(t, again, g), outline(t, g, g); got != want {
		t.Log(file)
		wantSame(t, "the graph after export and import", got, want)
	}
	wantSame(t, "the second export", exportText(t, again), file)
	return file
}

// outline writes all that Export promises to keep of original, as it is in g.
func outline(t testing.TB, g, original *graph.Graph) string {
	var lines []string
	names := map[string]string{}
	branch := func(label, top string) {
		count := 0
		for id, node := range g.Branch(top) {
			count++
			names[id] = fmt.Sprint(label, count)
			lines = append(lines, fmt.Sprint(names[id], " ", describe(t, node, len(original.Files) > 0)))
		}
	}
	for name, tree := range g.Trees {
		lines = append(lines, "tree "+toJSON(t, []any{name, tree.Note, tree.Ports}))
		branch(fmt.Sprintf("%q ", name), tree.Root)
	}
	for _, top := range g.Loose() {
		branch(fmt.Sprintf("loose %q %q ", g.Nodes[top].Home, g.Nodes[top].Label()), top)
	}
	for _, link := range g.Links {
		link.From.Node, link.To.Node = names[link.From.Node], names[link.To.Node]
		lines = append(lines, toJSON(t, link))
	}
	for name, nodeType := range g.Types {
		// A type with only a kind may be known only from tags, and come and go with them.
		onlyKind := toJSON(t, nodeType) == toJSON(t, graph.NodeType{Kind: nodeType.Kind})
		isUsed := slices.ContainsFunc(slices.Collect(maps.Values(g.Nodes)), func(n *graph.Node) bool {
			return n.Type == name
		})
		if !onlyKind || isUsed && original.Types[name] != nil {
			lines = append(lines, "type "+toJSON(t, []any{name, nodeType}))
		}
	}
	if original.Main != "" {
		lines = append(lines, "main "+g.Main)
	}
	lines = append(lines, toJSON(t, []any{g.Variables, g.Settings}))
	slices.SortFunc(lines, cmp.Compare)
	return strings.Join(lines, "\n")
}

func describe(t testing.TB, node *graph.Node, scalarsAsText bool) string {
	n := *node
	n.Origin, n.Home, n.Children, n.Ports = "", "", nil, maps.Clone(n.Ports)
	if n.Type != graph.SubTree {
		n.Tree = ""
	}
	for port, b := range n.Ports {
		if scalarsAsText && (b.Value.IsNumeric() || b.Value.Kind() == value.KindNull) {
			n.Ports[port] = graph.Binding{Value: value.String(b.Value.Text())}
		}
	}
	return fmt.Sprint(toJSON(t, n), " with ", len(node.Children))
}

// changedLines returns the lines that only before has, and those that only after has, between their common ends.
func changedLines(before, after string) (removed, added []string) {
	removed, added = strings.Split(before, "\n"), strings.Split(after, "\n")
	for len(removed) > 0 && len(added) > 0 && removed[0] == added[0] {
		removed, added = removed[1:], added[1:]
	}
	for len(removed) > 0 && len(added) > 0 && removed[len(removed)-1] == added[len(added)-1] {
		removed, added = removed[:len(removed)-1], added[:len(added)-1]
	}
	return removed, added
}
