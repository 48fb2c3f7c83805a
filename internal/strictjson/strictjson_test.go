package strictjson_test

import (
	"errors"
	"testing"

	"github.com/graft/graft/internal/strictjson"
)

func TestErrorsSayWhatAndWhere(t *testing.T) {
	for text, want := range map[string]string{
		``:                           `line 1, column 1: the JSON ends too early`,
		`[]`:                         `line 1, column 1: the top level must be an object`,
		`{"Name": "x"}`:              `line 1, column 2: unknown field "Name" at /Name`,
		`{"name": "é", "name": "x"}`: `line 1, column 15: "name" is given twice`,
		"{\r\n  \"name\": 1}":        `line 2, column 11: /name must be a string`,
		`{"sizes": {}}`:              `line 1, column 11: /sizes must be a list`,
		`{"sizes": [1, "2"]}`:        `line 1, column 15: /sizes/1 must be a number`,
		`{"on": 1}`:                  `line 1, column 8: /on must be true or false`,
		"{\"name\": \"\xff\"}":       `line 1, column 11: invalid UTF-8`,
	} {
		var target struct {
			Name  string `json:"name"`
			Sizes []int  `json:"sizes"`
			On    *bool  `json:"on"`
		}
		err := strictjson.Unmarshal([]byte(text), &target)
		if _, ok := errors.AsType[*strictjson.Error](err); !ok || err.Error() != want {
			t.Errorf("%q: error = %v, want %s", text, err, want)
		}
	}
}

func TestWritingSortsKeys(t *testing.T) {
	data := map[string]int{"c": 3, "a": 1, "b": 2}
	if got, err := strictjson.Marshal(data); err != nil || string(got) != `{"a":1,"b":2,"c":3}` {
		t.Errorf("got %s, %v", got, err)
	}
	const indented = "{\n  \"a\": 1,\n  \"b\": 2,\n  \"c\": 3\n}\n"
	if got, err := strictjson.MarshalIndent(data); err != nil || string(got) != indented {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestFileTextFollowsTheByteOrderMark(t *testing.T) {
	for _, file := range []string{"é", "\ufeffé", "\xff\xfe\xe9\x00", "\xfe\xff\x00\xe9"} {
		if got, err := strictjson.FileText([]byte(file)); err != nil || string(got) != "é" {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
}
