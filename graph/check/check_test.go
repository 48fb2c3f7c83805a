package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/check"
	"github.com/graft/graft/interp/nodes"
)

// checkXML checks a main tree M. A "|" starts another tree, whose name follows it.
func checkXML(t *testing.T, trees string) *check.Report {
	t.Helper()
	var xml strings.Builder
	for tree := range strings.SplitSeq("M"+trees, " | ") {
		at := strings.Index(tree, "<")
		fmt.Fprintf(&xml, `<BehaviorTree ID="%s">%s</BehaviorTree>`, tree[:at], tree[at:])
	}
	g, err := btxml.Import("t.xml", []byte(`<root BTCPP_format="4" main_tree_to_execute="M">`+xml.String()+`</root>`),
		nodes.Library().Catalog())
	if err != nil {
		t.Fatal(err)
	}
	return check.Graph(g, nodes.Library().Catalog(), nil)
}

func checkJSON(t *testing.T, fields string) *check.Report {
	t.Helper()
	g, err := graph.Decode([]byte(`{"main": "M", "trees": {"M": {"root": "r"}}, ` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return check.Graph(g, nodes.Library().Catalog(), nil)
}

func expectProblems(t *testing.T, input string, report *check.Report, want string) {
	t.Helper()
	var got []string
	for _, p := range report.Problems {
		got = append(got, fmt.Sprintf("%s %s: %s", p.Severity, p.Code, p.Message))
	}
	wanted := slices.Collect(strings.Lines(want))
	if !slices.EqualFunc(got, wanted, func(got, want string) bool { return strings.HasPrefix(got, strings.TrimSpace(want)) }) {
		t.Errorf("%s\ngot  %q\nwant %q", input, got, wanted)
	}
}

func TestProblemsInTrees(t *testing.T) {
	for trees, want := range map[string]string{
		`<Sequence><Drive to="{goal}"/><Odd><A/></Odd><Odd/></Sequence>`: "",
		`<Inverter/>`:                                        "error child-count: Inverter takes 1 child and has 0; add a child",
		`<IfThenElse><A/></IfThenElse>`:                      "error child-count: IfThenElse takes 2 or 3 children and has 1",
		`<Sleep msec="1"><A/></Sleep>`:                       "error child-count: Sleep takes no children and has 1",
		`<Sleep/>`:                                           "error port-missing: Sleep needs its port msec",
		`<Sleep msec="soon"/>`:                               `error port-type: port msec: "soon" is not a number`,
		`<Timeout><A/></Timeout>`:                            "error ports: Timeout needs its port msec, or else ticks",
		`<Parallel success_count="3"><A/><B/></Parallel>`:    "error ports: success_count is 3, which 2 children can never reach",
		`<Parallel success_cuont="1"><A/><B/></Parallel>`:    `warning port-unknown: Parallel has no port "success_cuont", which Graft ignores and BehaviorTree.CPP refuses; did you mean success_count?`,
		`<Parallel success_count=""><A/></Parallel>`:         "",
		`<Ensemble strategy="most"><A/></Ensemble>`:          `error port-type: port strategy: "most" is not one of all, any`,
		`<Ensemble weights="1;2"><A/></Ensemble>`:            "error ports: there are 2 weights for 1 children",
		`<LoopInt queue="1;x"><A/></LoopInt>`:                `error ports: an item of queue: "x" is not a whole number`,
		`<Sequnce><A/><B/></Sequnce>`:                        "warning type-misspelt: Sequnce is not a known type, so it is simulated; did you mean Sequence?",
		`<Script code="a := " _post="b := )"/>`:              "error script-syntax: code, at character 6\nerror script-syntax: post, at character 6",
		`<SetBlackboard output_key="graft.time" value="1"/>`: "error port-read-only",
		`<ScriptCondition code="x > LIMIT"/>`:                "warning key-unset: the key \"x\"\nwarning constant-undefined: the constant LIMIT",
		`<Sequence><Sense out="{x}"/><A _skipIf="x"/><A _skipIf="has(y) && y"/></Sequence>`:                          "",
		`<Sequence><Script code="x := 1"/><SubTree ID="T"/></Sequence> | T<A _skipIf="x"/>`:                          `warning key-unset: the key "x" is read, but nothing sets it in this subtree`,
		`<Sequence><Script code="x := 1"/><SubTree ID="T" y="{x}" z="1"/></Sequence> | T<A _skipIf="y + z + @x"/>`:   "",
		`<Sequence><Script code="battery := 1"/><A _skipIf="batery"/></Sequence>`:                                    `warning key-unset: the key "batery" is read, but no node sets it; did you mean battery?`,
		`<Sequence><Script code="pose_1 := 1"/><A _skipIf="pose_2"/></Sequence>`:                                     `warning key-unset: the key "pose_2" is read, but no node sets it; it must`,
		`<Sequence><SubTree ID="GoHom1"/><SubTree ID="GoHom1"/></Sequence> | GoHome1<A/>`:                            "warning subtree-missing: there is no tree \"GoHom1\", so calls of it can only be simulated; did you mean GoHome1?\nwarning tree-uncalled: the main tree, M, never calls GoHome1",
		`<Sequence><AlwaysFailure/><A/><B/></Sequence>`:                                                              "warning unreachable: this node and the 1 after it can never run",
		`<Fallback><ForceSuccess><A/></ForceSuccess><B/></Fallback>`:                                                 "warning unreachable: this node can never run",
		`<Sequence><KeepRunningUntilFailure><Sequence><A/></Sequence></KeepRunningUntilFailure><B/></Sequence>`:      "warning unreachable",
		`<Fallback><ForceSuccess><A _skipIf="true"/></ForceSuccess><AlwaysSuccess _skipIf="has(x)"/><B/></Fallback>`: "",
		`<Sequence><A _skipIf="x"/><SubTree ID="M"/></Sequence>`:                                                     "error subtree-cycle\nwarning key-unset",
		`<Sequence><Sleap msec="1"/><Sweep/><Steep angle="1"/></Sequence>`:                                           "warning type-misspelt: Sleap",
		`<Inevrter><A/></Inevrter>`:                                   "warning type-misspelt: Inevrter is not a known type, so it is simulated; did you mean Inverter?",
		`<Timeout msecs="1"><A/></Timeout>`:                           `warning port-unknown: Timeout has no port "msecs", which Graft ignores and BehaviorTree.CPP refuses; did you mean msec?`,
		`<Retry times="2"><A/></Retry>`:                               "warning type-namesake: Retry has other ports than Graft's node",
		`<Retry><A/></Retry>`:                                         "error port-missing",
		`<SubTree ID="Gone"/>`:                                        `warning subtree-missing: there is no tree "Gone"`,
		`<SubTree ID="A"/> | A<SubTree ID="B"/> | B<SubTree ID="A"/>`: "error subtree-cycle: a tree cannot call itself: A → B → A",
	} {
		expectProblems(t, trees, checkXML(t, trees), want)
	}
}

func TestWhatIsUsualIsNoProblem(t *testing.T) {
	const goal = `<input_port name="goal"/><input_port name="far" type="double" default="infinity()"/></Action>`
	for _, c := range []struct{ nodes, models, want string }{
		{`<ComputePathToPose goal="{goal}"/>`, `<Action ID="ComputePathToPose">` + goal, ""},
		{`<Grasp goal="{goal}" far="x"/>`, `<Action ID="Grasp">` + goal, "warning port-type\nwarning key-unset"},
		{`<Sleep msec="{wait}"/>`, `<SubTree ID="M"><input_port name="wait"/></SubTree>`, ""},
		{`<A/></BehaviorTree><BehaviorTree ID="InALibrary"><A/>`, "", ""},
	} {
		file := `<root BTCPP_format="4"><BehaviorTree ID="M">` + c.nodes + `</BehaviorTree><TreeNodesModel>` + c.models +
			`</TreeNodesModel></root>`
		g, err := btxml.Import("t.xml", []byte(file), nodes.Library().Catalog())
		if err != nil {
			t.Fatal(err)
		}
		expectProblems(t, file, check.Graph(g, nodes.Library().Catalog(), nil), c.want)
	}
}

func TestProblemsInTypesAndVariables(t *testing.T) {
	const uses = `"nodes": {"r": {"type": "T"}}, `
	for fields, want := range map[string]string{
		uses + `"types": {"T": {"kind": "action", "memory": {"n": 0}, "script": "k := n + graft.dt; k > 1"}}`:                                                     "",
		uses + `"types": {"T": {"kind": "action", "script": "speed > 1"}}`:                                                                                        `error type-name: the script of T uses "speed"`,
		uses + `"types": {"T": {"kind": "action", "script": "true", "on_halt": "1 +"}}`:                                                                           "error script-syntax: on_halt, at character 4",
		uses + `"variables": {"v": {"type": "int", "initial": 1.5}}`:                                                                                              "error variable: the initial value of variable v: 1.5 is not a whole number",
		`"nodes": {"r": {"type": "T", "ports": {"p": {"key": "k", "path": "a..b"}}}}`:                                                                             "error port-path",
		`"nodes": {"r": {"type": "Guard"}}, "types": {"Guard": {"kind": "action"}}`:                                                                               "",
		`"nodes": {"r": {"type": "Sleep"}}, "types": {"Sleep": {"kind": "action"}}`:                                                                               "error port-missing",
		`"nodes": {"r": {"type": "T", "ports": {"velocty": {"value": 1}, "extra": {"value": 1}}}}, "types": {"T": {"kind": "action", "ports": {"velocity": {}}}}`: `warning port-unknown: the model of T has no port "velocty"; did you mean velocity?`,
		`"nodes": {"r": {"type": "T"}, "i": {"type": "Inverter"}}`:                                                                                                "warning loose\nwarning child-count",
	} {
		expectProblems(t, fields, checkJSON(t, fields), want)
	}
}

func TestProblemsInLinks(t *testing.T) {
	const graphOf = `"nodes": {"r": {"type": %q, "children": ["a", "b", "s"]}, "a": {"type": "T"}, "b": {"type": "T"},
		"s": {"type": "Sleep"}, "loose": {"type": "T"}}, "links": [%s], "types": {"T": {"kind": "action", "ports": {
		"n": {"direction": "out", "type": "int"}, "text": {"direction": "out", "type": "string"}, "in": {"direction": "in"}}}}`
	for links, want := range map[string]string{
		"Sequence a.n b.n": "",
		"Parallel a.n":     "",
		"Parallel a.n b.n": "error link-race: T and T both write port msec from different branches of Parallel",
		"Sequence a.text":  "error link-type: port msec takes number, but text of T gives string",
		"Sequence a.in":    "error link-port: T has no output in",
		"Sequence loose.n": "error port-missing",
	} {
		words := strings.Fields(links)
		for i, from := range words[1:] {
			node, port, _ := strings.Cut(from, ".")
			words[i+1] = fmt.Sprintf(`{"from": {"node": %q, "port": %q}, "to": {"node": "s", "port": "msec"}}`, node, port)
		}
		report := checkJSON(t, fmt.Sprintf(graphOf, words[0], strings.Join(words[1:], ",")))
		expectProblems(t, links, report, strings.TrimSpace(want+"\nwarning loose"))
	}
}

func TestOnlyWhatMainReachesKeepsItFromRunning(t *testing.T) {
	if report := checkXML(t, `<A/> | T<Inverter/>`); report.Err() != nil || len(report.Problems) != 2 {
		t.Errorf("an uncalled tree: %v, %v", report.Err(), report.Problems)
	}
	if checkXML(t, `<SubTree ID="T"/> | T<Inverter/>`).Err() == nil {
		t.Error("a called tree's error was overlooked")
	}
}

func TestInstancesAreCountedBeforeTheyAreMade(t *testing.T) {
	trees := `<SubTree ID="T0"/>`
	for i := range 100 {
		trees += fmt.Sprintf(` | T%d<Sequence><SubTree ID="T%d"/><SubTree ID="T%[2]d"/></Sequence>`, i, i+1)
	}
	expectProblems(t, "doubling", checkXML(t, trees+` | T100<A/>`), "error too-many-instances")
}

func TestGuesses(t *testing.T) {
	for trees, want := range map[string]string{
		`<A _skipIf="!ok || level > 3 || mode == 'dock' || mode == 'go'"/>`:    `ok=false level=0 mode="dock"`,
		`<A id="{ON}" _skipIf="shown == ON || shown == OFF" other="{OFF}"/>`:   "shown=1 ON=1 OFF=2",
		`<A _skipIf="state == RED || state == GREEN"/>`:                        "state=1 RED=1 GREEN=2",
		`<A _skipIf="pose.x > 1 && pose.at[1] == 'b' && len(l) / n > 0"/>`:     `pose={"at":["b","b"],"x":0} l=[] n=1`,
		`<Switch2 variable="{v}" case_1="a" case_2="b"><A/><A/><A/></Switch2>`: `v="a"`,
		`<Sequence><Sense out="{x}"/><Sleep msec="{x}"/></Sequence>`:           "x=1",
		`<Sequence><Script code="x := 'a'"/><A _skipIf="x == y"/></Sequence>`:  `y="a"`,
	} {
		var got []string
		for _, input := range checkXML(t, trees).Inputs {
			got = append(got, input.Key+"="+input.Guess.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", trees, got, want)
		}
	}
}

func TestLeavesThatAreTickedOnTheWayAreInstant(t *testing.T) {
	report := checkXML(t, `<Sequence><Condition ID="Near"/><IsStuck/><Issue/><ReactiveSequence><Inverter><SubTree ID="T"/></Inverter>`+
		`<Last/></ReactiveSequence></Sequence> | T<Polled/>`)
	var got []string
	for _, id := range report.Instant {
		got = append(got, report.Graph.Nodes[id].Type)
	}
	if !slices.Equal(got, []string{"Near", "IsStuck", "Polled"}) {
		t.Errorf("got %v", got)
	}
}
