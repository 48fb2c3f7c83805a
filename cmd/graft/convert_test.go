package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestConvertMakesIncludedFilesButNeverOverwritesOrEscapes(t *testing.T) {
	t.Chdir(t.TempDir())
	const leaf = `<root BTCPP_format="4"><BehaviorTree ID="%"><Go/></BehaviorTree></root>`
	top := "<root BTCPP_format='4'>\r\n<include path='sub/new.xml'/><include path='taken.xml'/>" +
		"<include path='../up.xml'/><BehaviorTree ID='M'><Inverter/></BehaviorTree></root>"
	files := map[string]string{"in/a/top.xml": top, "out/a/taken.xml": "mine"}
	for _, name := range []string{"in/a/sub/new.xml", "in/a/taken.xml", "in/up.xml"} {
		files[name] = strings.Replace(leaf, "%", name, 1)
	}
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var notes strings.Builder
	for _, c := range []convertCommand{{"in/a/top.xml", "g.json"}, {"g.json", "out/a/copy.xml"}} {
		if err := c.convert(&notes); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{
		"out/a/copy.xml": top, "out/a/sub/new.xml": files["in/a/sub/new.xml"],
		"out/a/taken.xml": "mine", "out/up.xml": "",
	} {
		if got, _ := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
	if got := notes.String(); strings.Count(got, "was not written") != 2 || !strings.Contains(got, "up.xml") {
		t.Errorf("the notes are:\n%s", got)
	}
}
