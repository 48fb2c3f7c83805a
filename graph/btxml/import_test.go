package btxml_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
)

func inTree(format, nodes string) string {
	if format != "" {
		format = ` BTCPP_format="` + format + `"`
	}
	return `<root` + format + `><BehaviorTree ID="Main">` + nodes + `</BehaviorTree><BehaviorTree ID="T"/></root>`
}

func TestNodesAreRead(t *testing.T) {
	for _, c := range []struct{ format, element, want string }{
		{"4", `<Action ID="Sleep" name="a b" _description="d" _other="x"/>`, `"Sleep","name":"a b","note":"d"`},
		{"4", `<T/>`, `"SubTree","tree":"T"`},
		{"4", `<SubTree ID="Gone" p="room" q="="/>`,
			`"SubTree","tree":"Gone","ports":{"p":{"value":"room"},"q":{"value":"="}}`},
		{"4", `<A p=" {k} " q="{@k}" r="="/>`, `"A","ports":{"p":{"key":"k"},"q":{"key":"@k"},"r":{"key":"="}}`},
		{"4", `<A p="" q="0.20" r="${k}"/>`,
			`"A","ports":{"p":{"value":""},"q":{"value":"0.20"},"r":{"value":"${k}"}}`},
		{"4", `<A p="{0;0}" q="{a: 1}"/>`, `"A","ports":{"p":{"value":"{0;0}"},"q":{"value":"{a: 1}"}}`},
		{"4", `<A p="{a} {b}" q="{}"/>`, `"A","ports":{"p":{"value":"{a} {b}"},"q":{"value":"{}"}}`},
		{"4", "<A _while='a && b < c;\r\nd &lt;&#65;&#x42;&x;'/>",
			`"A","conditions":{"while":"a && b < c;\nd <AB&x;"}`},
		{"4", `<A _skipIf="true" _disabled_skipIf="x"/>`, `"A","conditions":{"skipIf":"x"},"disabled":true`},
		{"4", `<A _skipIf="true" _successIf="x"/>`, `"A","conditions":{"skipIf":"true","successIf":"x"}`},
		{"", `<Control ID="SequenceStar"/>`, `"SequenceWithMemory"`},
		{"", `<FallbackStar/>`, `"Fallback"`},
		{"", `<RetryUntilSuccesful n="${k}"/>`, `"RetryUntilSuccessful","ports":{"n":{"key":"k"}}`},
		{"", `<SubTree ID="T" p="room"/>`, `"SubTree","tree":"T","ports":{"p":{"key":"room"}}`},
		{"", `<SubTree ID="T" p="room" _while="x"/>`,
			`"SubTree","tree":"T","ports":{"p":{"value":"room"}},"conditions":{"while":"x"}`},
		{"", `<SubTree ID="T" p="k" __shared_blackboard="1"/>`,
			`"SubTree","tree":"T","ports":{"_autoremap":{"value":"1"}}`},
		{"", `<SubTreePlus ID="T" p="v" __autoremap="1"/>`,
			`"SubTree","tree":"T","ports":{"_autoremap":{"value":"1"},"p":{"value":"v"}}`},
		{"", `<Parallel threshold="2"/>`,
			`"Parallel","ports":{"failure_count":{"value":"-1"},"success_count":{"value":"2"}}`},
		{"3", `<Parallel failure_threshold="{k}"/>`, `"Parallel","ports":{"failure_count":{"key":"k"}}`},
	} {
		node := *mustImport(t, inTree(c.format, c.element)).Nodes["n1"]
		node.Origin = ""
		if got, want := toJSON(t, node), `{"type":`+c.want+`}`; got != want {
			t.Errorf("%s\n got %s\nwant %s", c.element, got, want)
		}
	}
}

func TestModelsAreRead(t *testing.T) {
	g := mustImport(t, sampleFiles(t)[0])
	wantSame(t, "the types", toJSON(t, g.Types), `{"Go":{"kind":"action","ports":{`+
		`"goal":{"direction":"in","type":"geometry_msgs::msg::Pose","default_key":"@goal","help":"Where to"},`+
		`"speed":{"direction":"in","type":"number","default":"1.0"}}},"Near":{"kind":"condition"}}`)
	wantSame(t, "the tree's ports", toJSON(t, g.Trees["Door"].Ports),
		`{"side":{"direction":"inout","type":"string","default":"right"}}`)

	for cpp, want := range map[string]string{
		"unsigned int": "int", "uint16": "int", "std::int64_t": "int", "bool": "bool", "BT::NodeStatus": "status",
		"std::vector<int, std::allocator<int> >": "list", "vector<Pose>": "vector<Pose>", "long double": "long double",
	} {
		g := mustImport(t, `<root><TreeNodesModel><Action ID="A"><bidirectional_port name="p" type="`+cpp+
			`"/></Action></TreeNodesModel></root>`)
		if got := g.Types["A"].Ports["p"]; got.Type != want || got.Direction != graph.InOut {
			t.Errorf("%s gave %+v, want the type %s", cpp, got, want)
		}
	}
}

func TestMainTree(t *testing.T) {
	calls := func(tree, callee string) string {
		return `<BehaviorTree ID="` + tree + `"><SubTree ID="` + callee + `"/></BehaviorTree>`
	}
	for _, c := range []struct{ file, want string }{
		{`<root main_tree_to_execute="B">` + calls("A", "B") + calls("B", "C") + `</root>`, "B"},
		{`<root>` + calls("B", "C") + calls("A", "B") + `</root>`, "A"},
		{`<root main_tree_to_execute="Gone">` + calls("B", "C") + calls("A", "B") + `</root>`, "A"},
		{`<root>` + calls("B", "A") + calls("A", "B") + `</root>`, "B"},
		{`<root>` + calls("A", "B") + calls("A", "C") + `</root>`, "A"},
		{`<root><BehaviorTree/></root>`, "BehaviorTree_0"},
		{`<root><TreeNodesModel/></root>`, ""},
	} {
		if got := mustImport(t, c.file).Main; got != c.want {
			t.Errorf("%s: the main tree is %q, want %q", c.file, got, c.want)
		}
	}
}

func TestBrokenFiles(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"", "1:1: there is no XML element"},
		{`{"format": 1}`, "1:1: there is no XML element"},
		{"<root>\n  <A>\n  </B>", "3:3: found </B>, but <A> from line 2"},
		{"<root>\r\n  <A>\r\n", "3:1: the file ends before <A> from line 2"},
		{"<root>\n <é a='1' a='2'/>", "2:11: <é> has the attribute a twice"},
		{"<root>\n<A a=1/>", "2:4: the attribute a needs a value in quotes"},
		{"<root>\n<A a/>", "2:4: the attribute a needs a value in quotes"},
		{"<root>\n<A a=\"1/>\n</root>", "2:4: the value of a never ends"},
		{"<root>\n<A a=\"1\"\n<B/></root>", `3:1: "<B" cannot name an attribute of <A>`},
		{"<root>\n<A", "2:1: the tag <A> never ends"},
		{"<root></root", "1:7: an end tag is a name"},
		{"<root/></root>", "1:8: </root> closes nothing"},
		{"<root>\n<!-- </root>", "2:1: this comment never ends"},
		{"<root>\n<<<<<<< HEAD\n</root>", `2:1: "<<<<<<<" does not start a tag`},
		{"<root>\x00</root>", "1:7: there is a NUL character"},
		{"<root>\n<!-- caf\xe9 --></root>", "2:9: this is not UTF-8 text"},
		{"\n<package/>", "2:1: a BehaviorTree.CPP file has <root>"},
		{"<root>" + strings.Repeat("<A>", 3000), "1:6010: elements are nested more than"},
	} {
		_, err := btxml.Import("t.xml", []byte(c.file), catalog)
		fault, ok := errors.AsType[*btxml.Error](err)
		if !ok || !strings.HasPrefix(fault.Error(), "t.xml:"+c.want) {
			t.Errorf("%.40q gave %v, want %s", c.file, err, c.want)
		}
	}
}

func TestDeepestTree(t *testing.T) {
	file := inTree("4", strings.Repeat("<Inverter>", graph.MaxDepth)+strings.Repeat("</Inverter>", graph.MaxDepth))
	wantSame(t, "the export", exportText(t, mustImport(t, file)), file)
}

func inspected(t *testing.T, g *graph.Graph) *btxml.Source {
	t.Helper()
	source, err := btxml.Inspect(g, catalog)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func remarksOn(t *testing.T, g *graph.Graph) string {
	t.Helper()
	var lines []string
	for _, remark := range inspected(t, g).Remarks(g) {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", remark.File, remark.Line, remark.Message))
	}
	return strings.Join(lines, "\n")
}

func TestVersion(t *testing.T) {
	for _, c := range []struct {
		format, nodes string
		want          int
	}{
		{"4", `<SubTreePlus ID="T"/>`, 4},
		{"3", `<A _skipIf="x"/>`, 3},
		{"", `<Sleep msec="1"/><Script file="mine.py"/>`, 3},
		{"", `<Script code="a := 1"/>`, 4},
		{"", `<Parallel success_count="1"/>`, 4},
		{"", `<A p="{@k}"/>`, 4},
		{"", `<SubTree ID="T" p="{k}"/>`, 4},
		{"", `<SequenceStar><SubTree ID="T" p="{k}"/></SequenceStar>`, 3},
	} {
		source := inspected(t, mustImport(t, inTree(c.format, c.nodes)))
		if source.Version != c.want || source.VersionAssumed != (c.format == "") {
			t.Errorf("%s gave %+v, want version %d", c.nodes, source, c.want)
		}
		if !source.Lacks("Guard") || source.Lacks("Selector") || source.Lacks("RunOnce") != (c.want == 3) ||
			source.Lacks("BlackboardCheckInt") != (c.want == 4) {
			t.Errorf("version %d lacks the wrong types", c.want)
		}
	}
}

func TestPlacesAndRemarks(t *testing.T) {
	g, err := btxml.Import(`C:\trees\t.xml`, []byte(sampleFiles(t)[0]), catalog)
	if err != nil {
		t.Fatal(err)
	}
	origins := []graph.Origin{g.Nodes["n3"].Origin, g.Trees["Door"].Origin, inspected(t, g).Types["Go"], "", "12"}
	var places []string
	for _, origin := range origins {
		file, line := origin.Place()
		places = append(places, fmt.Sprint(file, " ", line))
	}
	wantSame(t, "the places", strings.Join(places, ","), `C:\trees\t.xml 9,C:\trees\t.xml 21,C:\trees\t.xml 26, 0, 0`)

	odd := mustImport(t, sampleFiles(t)[2])
	wantSame(t, "the remarks", remarksOn(t, odd), strings.Join([]string{
		`t.xml:6: a later tree is also called "Twice" and hides this one, shown as "Twice_hidden_1"; rename one`,
		`t.xml:8: <Action> does not say which node it is; add ID="…"`,
		`t.xml:9: the tree "Twice" has more than one node at its top; put them under one control`,
		`t.xml:11: the tree "空 の木" is empty, which BehaviorTree.CPP refuses; add a node, or delete it`,
		`t.xml:5: main_tree_to_execute names the tree "Elsewhere", which was not found; choose the main tree`,
	}, "\n"))
}

func TestARemarkLastsUntilItIsMended(t *testing.T) {
	for _, c := range []struct{ nodes, want, mend string }{
		{`<A _skipif="x" _uid="1"/>`, "did you mean _skipIf?", `"set_nodes": {"n1": {"conditions": {"skipIf": "x"}}}`},
		{`<Action name="a"/>`, "<Action> does not say which node", `"set_nodes": {"n1": {"type": "A"}}`},
		{`<SequenceStar><A/></SequenceStar>`, "is version 3's name", `"set_nodes": {"n1": {"type": "Sequence"}}`},
		{`<Sequence/><B/>`, "more than one node at its top", `"place": [{"node": "n2", "parent": "n1"}]`},
		{``, "is empty", `"add_nodes": {"a": {"type": "A"}}, "set_trees": {"M": {"root": "a"}}`},
	} {
		g := mustImport(t, `<root BTCPP_format="4"><BehaviorTree ID="M">`+c.nodes+`</BehaviorTree></root>`)
		if got := remarksOn(t, g); !strings.Contains(got, c.want) || strings.Contains(got, "\n") {
			t.Errorf("%s: got %q, want only %q", c.nodes, got, c.want)
		}
		wantSame(t, "the remarks once mended", remarksOn(t, edited(t, g, "{"+c.mend+"}")), "")
	}
	g := mustImport(t, `<root main_tree_to_execute="Gone"><BehaviourTree/><BehaviorTree ID="A"><X/></BehaviorTree>`+
		`<BehaviorTree ID="B"><X/></BehaviorTree></root>`)
	wantSame(t, "the remarks with a main tree chosen", remarksOn(t, edited(t, g, `{"set_main": "B"}`)),
		"t.xml:1: <BehaviourTree> is not read; did you mean <BehaviorTree>?")
}

func TestAProcessingInstructionMayHoldAnything(t *testing.T) {
	for _, instruction := range []string{`<?tool a > b <c ?>`, `<?tool x="?>`, `<?tool?>`} {
		file := instruction + inTree("4", "<Sequence>"+instruction+"<A/></Sequence>")
		g := mustImport(t, file)
		if len(g.Nodes) != 2 {
			t.Errorf("%s gave %d nodes", file, len(g.Nodes))
		}
		wantSame(t, "the export", exportText(t, g), file)
	}
}
