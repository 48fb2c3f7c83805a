package diff_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/internal/randomgraph"
)

func measure(b *testing.B, name string, work func()) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			work()
		}
	})
}

func BenchmarkOneEditOf10000Nodes(b *testing.B) {
	g := randomgraph.New(1).Tree(10_000)
	for _, c := range [][2]string{
		{"port", `{"set_ports": [{"node": "n5000", "port": "p", "to": {"value": 2}}]}`},
		{"add", `{"add_nodes": {"x": {"type": "Act"}}, "place": [{"node": "x", "parent": "n2"}]}`},
		{"move", `{"place": [{"node": "n5000", "parent": "n1"}]}`},
	} {
		d := parseDiff(b, c[1])
		after := apply(b, g, d)
		measure(b, "apply "+c[0], func() { apply(b, g, d) })
		measure(b, "summary "+c[0], func() { diff.Summary(g, after) })
	}
}

func BenchmarkWholeGraphs(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		wide := sketch("S(" + strings.Repeat("W ", size) + ")")
		reversed := sketch("S(" + strings.Repeat("W ", size) + ")")
		slices.Reverse(reversed.Nodes["n1"].Children)
		changed := sketch("S(" + strings.Repeat("I(W=x) ", size/2) + ")")
		tree := randomgraph.New(1).Tree(size)
		other := withOtherIDs(b, randomgraph.New(2).Tree(size))
		measure(b, fmt.Sprint("reverse children ", size), func() { apply(b, wide, diff.Between(wide, reversed)) })
		measure(b, fmt.Sprint("match wide ", size), func() { diff.Match(wide, changed) })
		measure(b, fmt.Sprint("match reshaped ", size), func() { diff.Match(tree, other) })
	}
}
