package scenario_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/graft/graft/internal/testfiles"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/run/scenario"
)

func checkFile(t *testing.T, path string) {
	t.Helper()
	all, err := scenario.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range all {
		if err := s.Check(nodes.Library()); err != nil {
			t.Errorf("%s:%d: %s: %v", filepath.Base(path), s.Line, s.Name, err)
		}
	}
}

func TestConformance(t *testing.T) {
	for _, name := range strings.Fields("conditions control core data dataflow edits nav2 reports scripts subtrees time") {
		t.Run(name, func(t *testing.T) { checkFile(t, testfiles.Data("conformance/"+name+".jsonl")) })
	}
}

func TestOurScenarios(t *testing.T) {
	paths, _ := filepath.Glob(testfiles.Data("scenarios/*.jsonl"))
	if len(paths) == 0 {
		t.Fatal("no scenario files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { checkFile(t, path) })
	}
}

func TestEveryBuiltInTypeIsInAScenario(t *testing.T) {
	paths, _ := filepath.Glob(testfiles.Data("*/*.jsonl"))
	var all string
	for _, path := range paths {
		all += string(testfiles.Read(t, path))
	}
	for name := range nodes.Library().Catalog() {
		if !regexp.MustCompile(`<` + name + `\b|"type": ?"` + name + `"`).MatchString(all) {
			t.Errorf("no scenario uses %s", name)
		}
	}
}

func TestNav2Runs(t *testing.T) { checkFile(t, testfiles.Corpus(t, "nav2-runs.jsonl")) }

const act = `"xml": "<root BTCPP_format='4'><BehaviorTree ID='M'><Act _post='n := 1'/></BehaviorTree></root>", "steps": 2`

func outcome(t *testing.T, text string) error {
	t.Helper()
	path := filepath.Join(t.TempDir(), "s.jsonl")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	all, err := scenario.ReadFile(path)
	if err != nil {
		return err
	}
	return all[len(all)-1].Check(nodes.Library())
}

func TestFaultsAreExplained(t *testing.T) {
	good := `{` + act + `, "expect": [{"status": "SUCCESS"}]}`
	for text, want := range map[string]string{
		`{` + act + `, "expect": [{}, {"status": "FAILURE"}]}`: "step 2: status: expected FAILURE, got SUCCESS",
		`{` + act + `, "expect": [{"calls": []}]}`:             "calls: expected [], got [Act SUCCESS]",
		`{` + act + `, "expect": [{"blackboard": {}}]}`:        "key n: expected no such key, got 1",
		`{` + act + `, "expect": [{"blackboard": {"n": 2}}]}`:  "key n: expected 2, got 1",
		`{` + act + `, "expect": [{"edit": "applied"}]}`:       "edit: expected applied, got no edit",
		`{` + act + `}`: `has no "expect"`,
		`{` + act + `, "stubs": {"Act": ["DONE"]}}`: `answers "DONE"`,
		`{` + act + `, "writes": {"3": {"x": 1}}}`:  `"writes" names step 3`,
		`{"steps": 1}`:                                                "exactly one of",
		good + "\n\n" + `{"step": 1}`:                                 `line 3, column 2: unknown field "step"`,
		good + "\n" + `{"steps": 1,` + "\n":                           "the JSON ends too early",
		good + "\n" + good + "\n" + `{"steps": oops}`:                 "line 3, column 11",
		`{"file": "gone.xml", "steps": 1, "expect": [{"calls": []}]}`: "gone.xml",
		"\n": "holds no scenario",
	} {
		if err := outcome(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %s", text, err, want)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	text := "{\r\n  " + act + ",\r\n  \"expect\": [{\"blackboard\": {\"n\": true}}]\r\n}\r\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, saved := range []string{text, "\xef\xbb\xbf" + text, utf16} {
		if err := outcome(t, saved); err != nil {
			t.Errorf("%q: %v", saved, err)
		}
	}
}
