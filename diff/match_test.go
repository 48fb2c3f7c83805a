package diff_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/randomgraph"
)

var sketchToken = regexp.MustCompile(`[()]|(\w+)(?::(\w+))?(?:=(\w+))?`)

// sketch reads trees written as "Type:name=port(children)", numbering the nodes as an import does.
func sketch(text string) *graph.Graph {
	g := graph.New()
	var open []*graph.Node
	var node *graph.Node
	for _, token := range sketchToken.FindAllStringSubmatch(text, -1) {
		switch token[0] {
		case "(":
			open = append(open, node)
			continue
		case ")":
			open = open[:len(open)-1]
			continue
		}
		id := fmt.Sprint("n", len(g.Nodes)+1)
		node = &graph.Node{Type: token[1], Name: token[2]}
		if token[3] != "" {
			node.Ports = map[string]graph.Binding{"p": {Key: token[3]}}
		}
		g.Nodes[id] = node
		if len(open) == 0 {
			g.Trees[fmt.Sprint("T", len(g.Trees))] = &graph.Tree{Root: id}
		} else {
			open[len(open)-1].Children = append(open[len(open)-1].Children, id)
		}
	}
	return g
}

// origins lists g's nodes in tree order by their numbers in old, with + for a node that old does not have.
func origins(old, g *graph.Graph) string {
	var numbers []string
	for _, name := range g.TreeNames() {
		for id := range g.Branch(g.Trees[name].Root) {
			if old.Nodes[id] == nil {
				id = "+"
			}
			numbers = append(numbers, strings.TrimPrefix(id, "n"))
		}
	}
	return strings.Join(numbers, " ")
}

func TestMatchRecognisesImportedNodes(t *testing.T) {
	for _, c := range []struct{ name, old, fresh, want string }{
		{"nothing changed", "S(W W S(W W) S(W W))", "S(W W S(W W) S(W W))", "1 2 3 4 5 6 7 8 9"},
		{"insert", "S(A:a A:b)", "S(A:x A:a A:b)", "1 + 2 3"},
		{"delete", "S(A:a A:b A:c)", "S(A:b A:c)", "1 3 4"},
		{"reorder", "S(A B C)", "S(C A B)", "1 4 2 3"},
		{"move", "S(F(A B) F(C D))", "S(F(A) F(C B D))", "1 2 3 5 6 4 7"},
		{"wrap", "S(A B)", "S(A I(B))", "1 2 + 3"},
		{"wrap in the parent's type", "S(A B C)", "S(S(A) B C)", "1 + 2 3 4"},
		{"wrap one of two in the parent's type", "S(A B)", "S(S(A) B)", "1 + 2 3"},
		{"move one of a repeated pair", "S(A B A B A B)", "S(A B B A B A)", "1 2 3 5 6 7 4"},
		{"wrap between equals in the parent's type", "S(W A W)", "S(W S(A) W)", "1 2 + 3 4"},
		{"unwrap between equals", "S(W S(A) W)", "S(W A W)", "1 2 4 5"},
		{"wrap the root in its own type", "S(A B)", "S(G S(A B C))", "+ + 1 2 3 +"},
		{"wrap one of two equals", "S(W A W)", "S(I(W) A W)", "1 + 2 3 4"},
		{"wrap the first of two equal neighbours", "S(W W)", "S(I(W) W)", "1 + 2 3"},
		{"unwrap the first of two equal neighbours", "S(I(W) W)", "S(W W)", "1 3 4"},
		{"wrap and change", "S(A=x A=y)", "S(A=x I(R(A=z)))", "1 2 + + 3"},
		{"unwrap", "S(A I(B))", "S(A B)", "1 2 4"},
		{"rename", "S(A:a=x A:b=y)", "S(A:new A:c=x A:d=y)", "1 + 2 3"},
		{"change ports", "S(A:a=x A:b=y)", "S(A:b=x A:a=y)", "1 3 2"},
		{"change the port of an unnamed node", "S(W=a W=b W=c)", "S(W=a W=x W=c)", "1 2 3 4"},
		{"change a port to that of a neighbour", "S(W=a W=b)", "S(W=b W=b)", "1 2 3"},
		{"take the value that another gave up", "S(F(A W=a) F(B W=b))", "S(F(A W=b) F(B W=c))", "1 2 3 4 5 6 7"},
		{"delete one of many equals", "S(A W B W C W D)", "S(A B W C D)", "1 2 4 5 6 8"},
		{"retype a parent", "S(W W)", "F(W W)", "1 2 3"},
		{"retype a leaf", "S(A B)", "S(A C)", "1 2 3"},
		{"one leaf goes and another comes", "S(A B)", "S(C A)", "1 + 2"},
		{"equal trees", "S(A B) S(A B)", "S(C A B) S(A B)", "1 + 2 3 4 5 6"},
		{"extract a tree", "S(A F(B C))", "S(A U) F(B C)", "1 2 + 3 4 5"},
	} {
		old := sketch(c.old)
		if got := origins(old, diff.Match(old, sketch(c.fresh))); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestMatchKeepsEqualNodesWithTheirNeighboursInALongRow(t *testing.T) {
	row := ""
	for i := range 200 {
		row += fmt.Sprintf("A:a%d W ", i)
	}
	old := sketch("S(" + row + ")")
	edited := apply(t, old, parseDiff(t, `{"remove_nodes": ["n5", "n201", "n399"]}`))
	requireEqual(t, edited, diff.Match(old, renumbered(edited)))
}

func TestMatchTrustsTheIDsOfAnEditedExport(t *testing.T) {
	old := sketch("S(W W W)")
	edited := apply(t, old, parseDiff(t, `{"remove_nodes": ["n3"], "place": [{"node": "n2", "parent": "n1"}]}`))
	requireEqual(t, edited, diff.Match(old, edited))
}

func TestMatchDoesNotTrustAnImportWithLooseNodes(t *testing.T) {
	old, fresh := sketch("S(A B) L"), sketch("S(B) L")
	delete(fresh.Trees, "T1")
	if got := origins(old, diff.Match(old, fresh)); got != "1 3" {
		t.Fatalf("got %s, want 1 3", got)
	}
}

// withOtherIDs returns a random graph with ids that no other has.
func withOtherIDs(t testing.TB, g *graph.Graph) *graph.Graph {
	return parseGraph(t, regexp.MustCompile(`"n(\d+)"`).ReplaceAllString(encode(t, g), `"x$1"`))
}

func TestMatchChangesOnlyIDs(t *testing.T) {
	for seed := range uint64(seeds) {
		source := randomgraph.New(seed)
		old := source.Graph(20, 10)
		requireEqual(t, old, diff.Match(old, withOtherIDs(t, old)))

		fresh := old
		for range 5 {
			_, fresh = source.Edit(fresh)
		}
		matched := diff.Match(old, withOtherIDs(t, fresh))
		requireEqual(t, matched, parseGraph(t, encode(t, matched)))
		if len(matched.Nodes) != len(fresh.Nodes) || len(matched.Links) != len(fresh.Links) {
			t.Fatalf("seed %d: nodes or links were lost", seed)
		}
		for name, tree := range fresh.Trees {
			if got, want := outline(t, matched, matched.Trees[name].Root), outline(t, fresh, tree.Root); got != want {
				t.Fatalf("seed %d: tree %s is\n%s, want\n%s", seed, name, got, want)
			}
		}
	}
}

// outline writes a branch without its ids.
func outline(t *testing.T, g *graph.Graph, root string) string {
	var text strings.Builder
	for _, node := range g.Branch(root) {
		bare := *node
		bare.Children = make([]string, len(node.Children))
		text.WriteString(encode(t, bare))
	}
	return text.String()
}
