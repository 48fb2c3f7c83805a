package diff_test

import (
	"testing"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/randomgraph"
)

const seeds = 100

func TestRandomDiffsApplyWholeOrNotAtAllAndInvert(t *testing.T) {
	accepted, rejected := 0, 0
	for seed := range uint64(seeds) {
		source := randomgraph.New(seed)
		g := source.Tree(8)
		for range 15 {
			d := source.Diff(g)
			graphText, diffText := encode(t, g), encode(t, d)
			after, err := diff.Apply(g, d)
			if encode(t, g) != graphText || encode(t, d) != diffText {
				t.Fatalf("seed %d: applying %s changed an argument", seed, diffText)
			}
			if err != nil {
				rejected++
				continue
			}
			accepted++
			// Decoding validates in full, and gives the normal form.
			requireEqual(t, parseGraph(t, encode(t, after)), after)
			if again := encode(t, apply(t, g, resend(t, d))); again != encode(t, after) {
				t.Fatalf("seed %d: %s means something else after a trip through JSON", seed, diffText)
			}
			if back := encode(t, apply(t, after, diff.Between(after, g))); back != graphText {
				t.Fatalf("seed %d: undoing %s gives\n%s, want\n%s", seed, diffText, back, graphText)
			}
			g = after
		}
	}
	if accepted < seeds || rejected < seeds {
		t.Fatalf("%d accepted and %d rejected; the generator should give plenty of each", accepted, rejected)
	}
}

func TestBetweenLeadsFromAnyGraphToAnyOther(t *testing.T) {
	for seed := range uint64(seeds) {
		a, b := randomgraph.New(seed).Graph(12, 20), randomgraph.New(seed+seeds).Graph(12, 20)
		requireEqual(t, b, apply(t, a, resend(t, diff.Between(a, b))))
		requireEqual(t, b, apply(t, graph.New(), diff.Between(graph.New(), b)))
		if d := diff.Between(a, parseGraph(t, encode(t, a))); !d.IsEmpty() {
			t.Fatalf("seed %d: equal graphs differ by %s", seed, encode(t, d))
		}
	}
}

func TestReplayAgreesWithApply(t *testing.T) {
	for seed := range uint64(seeds) {
		source := randomgraph.New(seed)
		first := source.Tree(8)
		want, diffs := first, make([]*diff.Diff, 30)
		for i := range diffs {
			diffs[i], want = source.Edit(want)
		}
		got, err := diff.Replay(first, diffs)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		requireEqual(t, want, got)
	}
}
