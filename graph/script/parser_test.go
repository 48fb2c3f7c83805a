package script_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/graft/graft/graph/script"
)

func TestFaultsHaveAPosition(t *testing.T) {
	for source, want := range map[string]string{
		"":                           "1: the script is empty",
		"a +":                        "4: expected a value, found the end of the script",
		"a b":                        `3: expected an operator or ";", found "b"`,
		"a := b and c":               `8: expected an operator or ";", found "and"`,
		"(a":                         `3: expected ")"`,
		"'tür' + 'x":                 "9: this text has no closing '",
		"a = 3x":                     `5: "3x" is not a number`,
		"a = 9223372036854775808":    "5: \"9223372036854775808\" is not a number that fits",
		"a = 1e999":                  `5: "1e999" is not a number`,
		"a # b":                      "3: '#' cannot be used",
		"a + 1 = 2":                  `7: only a key can stand before "="`,
		"true := 1":                  "6: only a key",
		"graft.time = 1":             "1: graft.time is read-only",
		"graft.now":                  "1: there is no graft.now",
		"sine(1)":                    "1: there is no function sine",
		"abs(1, 2)":                  "1: abs cannot take 2 arguments",
		"has('x')":                   "1: has takes a key",
		"{battery} > 3":              "1: in a script, write the key battery without braces",
		"a ? b":                      `6: expected ":"`,
		"a.":                         "3: expected a field's name",
		strings.Repeat("(", 500):     "201: expressions nest at most",
		strings.Repeat("a;", 40_000): "1: a script is at most",
	} {
		if _, err := script.Parse(source); err == nil || !strings.Contains(err.Error(), "at character "+want) {
			t.Errorf("%.40q: got %v, want %s", source, err, want)
		}
	}
}

func TestAccessesComeInTheOrderOfEvaluation(t *testing.T) {
	s, err := script.Parse("a := b.x + 1; c += has(d) ? a : 0")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, access := range s.Accesses() {
		got = append(got, [...]string{"read", "probe", "create", "update"}[access.Mode]+" "+access.Name)
	}
	if want := "read b, create a, probe d, read a, update c"; strings.Join(got, ", ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a := 1 < b <= 0x1F; c.d[2] += -e .. 'x'", "has(a) ? [1, {k: 2.5e-3}] : min(a, !b)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		s, err := script.Parse(source)
		if err == nil {
			s.Accesses()
		} else if fault, ok := errors.AsType[*script.Error](err); !ok || fault.Position < 1 || fault.Position > len(source)+1 {
			t.Fatalf("%q: %v has no position in the script", source, err)
		}
	})
}
