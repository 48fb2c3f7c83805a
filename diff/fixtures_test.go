package diff_test

import (
	"bytes"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/testfiles"
)

// The editor's tests run the same fixtures.
func TestFixtures(t *testing.T) {
	for line := range bytes.Lines(testfiles.Read(t, testfiles.Data("diffs.jsonl"))) {
		var fixture struct {
			Name     string         `json:"name"`
			Graph    jsontext.Value `json:"graph"`
			Diff     jsontext.Value `json:"diff"`
			Result   jsontext.Value `json:"result"`
			Rejected bool           `json:"rejected"`
		}
		if err := strictjson.Unmarshal(line, &fixture); err != nil {
			t.Fatal(err)
		}
		t.Run(fixture.Name, func(t *testing.T) {
			before := parseGraph(t, string(fixture.Graph))
			after, err := applyJSON(before, string(fixture.Diff))
			requireEqual(t, parseGraph(t, string(fixture.Graph)), before)
			if (err != nil) != fixture.Rejected {
				t.Fatalf("error = %v, want rejected = %v", err, fixture.Rejected)
			}
			if fixture.Rejected {
				return
			}
			requireEqual(t, parseGraph(t, string(fixture.Result)), after)
			requireEqual(t, after, apply(t, before, resend(t, parseDiff(t, string(fixture.Diff)))))
			requireEqual(t, after, apply(t, before, resend(t, diff.Between(before, after))))
			requireEqual(t, before, apply(t, after, resend(t, diff.Between(after, before))))
		})
	}
}

func applyJSON(g *graph.Graph, text string) (*graph.Graph, error) {
	d, err := diff.Decode([]byte(text))
	if err != nil {
		return nil, err
	}
	return diff.Apply(g, d)
}

func parseGraph(t testing.TB, text string) *graph.Graph {
	t.Helper()
	g, err := graph.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func parseDiff(t testing.TB, text string) *diff.Diff {
	t.Helper()
	d, err := diff.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func encode(t testing.TB, v any) string {
	t.Helper()
	data, err := strictjson.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// resend returns d as it is after a trip through JSON.
func resend(t testing.TB, d *diff.Diff) *diff.Diff {
	t.Helper()
	return parseDiff(t, encode(t, d))
}

func apply(t testing.TB, g *graph.Graph, d *diff.Diff) *graph.Graph {
	t.Helper()
	after, err := diff.Apply(g, d)
	if err != nil {
		t.Fatalf("%v in %s", err, encode(t, d))
	}
	return after
}

// requireEqual tells an empty map or slice from nil.
func requireEqual(t testing.TB, want, got *graph.Graph) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Fatalf("graphs differ (-want +got):\n%s", difference)
	}
}
