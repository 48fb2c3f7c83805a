package value_test

import (
	"strings"
	"testing"

	"github.com/graft/graft/graph/value"
)

func TestJSONKeepsKindsAndDigits(t *testing.T) {
	deepest := strings.Repeat("[", value.MaxDepth) + strings.Repeat("]", value.MaxDepth)
	for _, c := range []struct {
		text, written string
		kind          value.Kind
	}{
		{`null`, `null`, value.KindNull},
		{`true`, `true`, value.KindBool},
		{`-9223372036854775808`, `-9223372036854775808`, value.KindInt},
		{`9007199254740993`, `9007199254740993`, value.KindInt},
		{`2.0`, `2.0`, value.KindReal},
		{`2E2`, `200.0`, value.KindReal},
		{`1e21`, `1e+21`, value.KindReal},
		{`0.1`, `0.1`, value.KindReal},
		{`-0.0`, `-0.0`, value.KindReal},
		{`"\u00e9\n<"`, `"é\n<"`, value.KindString},
		{`[1, 1.0, []]`, `[1,1.0,[]]`, value.KindList},
		{`{"b": {}, "a": null}`, `{"a":null,"b":{}}`, value.KindObject},
		{deepest, deepest, value.KindList},
	} {
		v, err := value.Parse(c.text)
		if err != nil || v.Kind() != c.kind || v.String() != c.written {
			t.Errorf("%s: got %v (%v), %v; want %s (%v)", c.text, v, v.Kind(), err, c.written, c.kind)
		}
		var again value.Value
		if err := again.UnmarshalJSON([]byte(c.written)); err != nil || !again.Equal(v) {
			t.Errorf("%s reads back as %v, %v", c.written, again, err)
		}
	}
}

func TestParseRefusesWhatItWouldLose(t *testing.T) {
	for text, want := range map[string]string{
		`9223372036854775808`: "does not fit in a 64-bit integer",
		`[1e999]`:             "too large",
		`{"a": 1, "a": 2}`:    "duplicate",
		`1 2`:                 "after top-level value",
		`{"a": [1`:            "EOF",

		strings.Repeat("[", value.MaxDepth+1): "nest at most",
	} {
		if _, err := value.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error = %v, want %s", text, err, want)
		}
	}
}
