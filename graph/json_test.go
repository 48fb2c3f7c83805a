package graph_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/graft/graft/graph"
)

const stableText = `{
  "format": 1,
  "trees": {},
  "nodes": {
    "a": {
      "type": "Déplacer",
      "ports": {
        "count": {
          "value": 9007199254740993
        },
        "speed": {
          "value": 1.0
        }
      }
    },
    "b": {
      "type": "B"
    }
  }
}
`

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(stableText)
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string]string{
		"clean": stableText, "BOM": "\ufeff" + stableText, "UTF-16": utf16,
		"CRLF": strings.ReplaceAll(stableText, "\n", "\r\n"),
		"unordered, with empty parts": `{"settings": {}, "links": [], "trees": null, "nodes": {
			"b": {"children": [], "disabled": false, "type": "B"},
			"a": {"ports": {"speed": {"value": 1e0}, "count": {"value": 9007199254740993}}, "type": "Déplacer"}}}`,
	} {
		g, err := graph.Decode([]byte(file))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, err := g.Encode(); err != nil || string(got) != stableText {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestDecodeSortsLinks(t *testing.T) {
	g, err := graph.Decode([]byte(`{"nodes": {"a": {"type": "A"}}, "links": [
		{"from": {"node": "a", "port": "y"}, "to": {"node": "a", "port": "i"}},
		{"from": {"node": "a", "port": "x"}, "to": {"node": "a", "port": "i"}}]}`))
	if err != nil || g.Links[0].From.Port != "x" {
		t.Fatalf("got %v, %v", g, err)
	}
}

func TestDecodeRefusesWhatIsNoGraph(t *testing.T) {
	for text, want := range map[string]string{
		``:                            "ends too early",
		`[]`:                          "must be an object",
		`null`:                        "format 0",
		`{"format": 2, "layers": []}`: "has format 2",
		`{"layers": []}`:              `unknown field "layers"`,
		`{"nodes": {"a": {}}}`:        "it has no type",
	} {
		if _, err := graph.Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error = %v, want %s", text, err, want)
		}
	}
}
