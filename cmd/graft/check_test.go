package main

import (
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/strictjson"
)

func TestCheckListsEveryProblemWithItsLine(t *testing.T) {
	s := newScratch(t, map[string]string{
		"good.xml":   treeFile(`<Drive/>`),
		"warned.xml": treeFile(`<Sequnce>`, `<A/><B/>`, `</Sequnce>`),
		"bad.xml":    treeFile(`<Sequence>`, `<Inverter/>`, `<Script code="a +"/>`, `</Sequence>`),
		"broken.xml": treeFile(`<Sequence>`),
		"bad.json":   "{\"main\": \"M\", \"trees\": {\"M\": {\"root\": \"r\"}},\n\"nodes\": {\n\n\"r\": {\"type\": \"Sleep\"}}}",
		"typo.json":  "{\n\"node\": {}}",
	})
	if printed := s.expect("check good.xml", 0, "1 graph checked: 0 errors, 0 warnings"); printed != "" {
		t.Errorf("a good file gives %q", printed)
	}
	s.expect("check warned.xml", 0, "warned.xml:3: warning: Sequnce is not a known type", "did you mean Sequence?")
	s.expect("check bad.xml broken.xml bad.json typo.json gone.xml", 1,
		"bad.xml:4: error: Inverter takes 1 child", "bad.xml:5: error: code, at character 4", "broken.xml:4: error: column 1",
		"bad.json:4: error: Sleep needs its port msec", `typo.json:2: error: column 1: unknown field "node"`, "gone.xml:1: error")

	var problems []graph.Problem
	if err := strictjson.Unmarshal([]byte(s.expect("check --json bad.xml", 1)), &problems); err != nil {
		t.Fatal(err)
	}
	if len(problems) != 2 || problems[0].File != "bad.xml" || problems[0].Line != 4 || problems[0].Code != "child-count" {
		t.Errorf("got %+v", problems)
	}
	if printed := s.expect("check --json good.xml", 0); printed != "[]\n" {
		t.Errorf("no problems in JSON: %q", printed)
	}
}
