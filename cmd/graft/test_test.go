package main

import (
	"fmt"
	"testing"
)

func TestRecordedScenariosPassUntilTheTreeChanges(t *testing.T) {
	s := newScratch(t, map[string]string{
		"tree.xml": treeFile(`<Sequence><Plan/><Drive/></Sequence>`),
		"s.json":   `{"name": "drives", "file": "tree.xml", "steps": 2, "stubs": {"Drive": ["RUNNING", "SUCCESS"]}}`,
	})
	s.expect("test s.json", 1, "--record")
	s.write("recorded.jsonl", s.expect("test --record s.json", 0, `"calls":["Plan SUCCESS","Drive RUNNING"]`))
	s.expect("test recorded.jsonl", 0, "1 passed, 0 failed")
	s.write("tree.xml", treeFile(`<ReactiveSequence><Plan/><Drive/></ReactiveSequence>`))
	s.expect("test recorded.jsonl", 1, "FAIL recorded.jsonl:1: drives", "step 2: calls: expected [Drive SUCCESS]", "0 passed, 1 failed")
}

func TestAScenariosFileHasItsIncludesAndNeighbours(t *testing.T) {
	const other = `<root BTCPP_format="4"><BehaviorTree ID="%s"><%s/></BehaviorTree></root>`
	s := newScratch(t, map[string]string{
		"tree.xml": `<root BTCPP_format="4"><include path="a.tree"/><BehaviorTree ID="M">` +
			`<Sequence><SubTree ID="A"/><SubTree ID="B"/></Sequence></BehaviorTree></root>`,
		"a.tree": fmt.Sprintf(other, "A", "Plan"),
		"b.xml":  fmt.Sprintf(other, "B", "Drive"),
		"s.json": `{"file": "tree.xml", "steps": 1, "expect": [{"calls": ["Plan SUCCESS", "Drive SUCCESS"]}]}`,
	})
	s.expect("test s.json", 0, "1 passed")
}
