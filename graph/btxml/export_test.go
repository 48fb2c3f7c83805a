package btxml_test

import (
	"strings"
	"testing"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/testfiles"
)

func madeHere(t testing.TB) *graph.Graph {
	g, err := graph.Decode(testfiles.Read(t, "testdata/made_here.json"))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestGraphMadeHere(t *testing.T) {
	g := madeHere(t)
	wantSame(t, "the export", wantRoundTrip(t, g), string(testfiles.Read(t, "testdata/made_here.xml")))
	_, unsupported := mustExport(t, g)
	wantSame(t, "what is unsupported", strings.Join(unsupported, "\n"), strings.TrimSpace(`
BehaviorTree.CPP cannot run the script of the type "Count": register a node of that name.
BehaviorTree.CPP cannot select a part of a key, as goal of "Plan" does.
BehaviorTree.CPP does not give the variable "docked" its initial value: set it in a node.
BehaviorTree.CPP has no links: bind path of "Plan" and path of "drive" to one key instead.
BehaviorTree.CPP needs every call of the tree "Dock" to set bay, which has no default.
BehaviorTree.CPP's Timeout has no port ticks: use msec.
BehaviorTree.CPP's scripts have no %, which "Log" uses.
BehaviorTree.CPP's scripts have no len(), which "Log" uses.`))
}

// A file that Graft made lives on in a repository, where people edit its elements and not its comment.
func TestEditsByHandWinOverTheComment(t *testing.T) {
	file := strings.NewReplacer(
		`speed="0.5" via="1;2"`, `speed="0.7" via="3"`,
		`_skipIf="true"`, `_skipIf="false"`,
		`<Plan goal="{dock.pose.x}"/>`, `<Look/><Plan goal="{home}"/>`,
		`type="double" default="1"`, `type="double" default="2"`,
		`<input_port name="goal"/>`, `<input_port name="goal" type="Pose"/>`,
	).Replace(exportText(t, madeHere(t)))
	g := mustImport(t, file)
	wantSame(t, "the graph", toJSON(t, []any{
		g.Nodes["n3"].Ports, g.Nodes["n4"].Ports, g.Links,
		g.Types["Move"].Ports["speed"].Default, g.Types["Plan"].Ports,
	}), `[{"goal":{"key":"home"}},{"speed":{"value":0.7},"via":{"value":"3"}},`+
		`[{"from":{"node":"n3","port":"path"},"to":{"node":"n4","port":"path"}}],"2",`+
		`{"goal":{"direction":"in","type":"Pose"}}]`)
	wantSame(t, "the export", exportText(t, g), file)
	wantRoundTrip(t, edited(t, g, `{"set_types": {"Move": null}}`))

	g = edited(t, g, `{"set_ports": [{"node": "n4", "port": "speed", "to": {"value": 2}}]}`)
	if removed, added := changedLines(file, wantRoundTrip(t, g)); len(removed) != 1 || len(added) != 1 {
		t.Errorf("a changed number removed %q and added %q", removed, added)
	}
}

func TestAnInferredModelFollowsOnlyEditsMadeHere(t *testing.T) {
	file := strings.Replace(exportText(t, madeHere(t)), `<Plan `, `<Plan by="hand" `, 1)
	g := mustImport(t, file)
	wantSame(t, "the export", exportText(t, g), file)
	file = wantRoundTrip(t, edited(t, g, `{"set_ports": [{"node": "n2", "port": "here", "to": {"key": "k"}}]}`))
	if !strings.Contains(file, `<input_port name="here"/>`) {
		t.Errorf("the model lacks the new port:\n%s", file)
	}
}

func TestFaultsInTheCommentAreRemarked(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{`<Plan `, `<Plan/><Plan `, "Patrol/Move:drive.path in Graft's comment has lost a node"},
		{`"links": [`, `"links": `, "Graft's comment is ignored: at its line 3"},
		{`["loose2"]`, `["loose1"]`, "Graft's comment is ignored: node"},
	} {
		file := strings.Replace(exportText(t, madeHere(t)), c.old, c.changed, 1)
		g := mustImport(t, file)
		if remarks := remarksOn(t, g); !strings.Contains(remarks, c.want) || len(g.Links) > 0 {
			t.Errorf("%s gave %d links and the remarks %q, want %q", c.changed, len(g.Links), remarks, c.want)
		}
		wantSame(t, "the export", exportText(t, g), file)
	}
}

func TestTheCommentGoesWithWhatItHeld(t *testing.T) {
	for _, file := range sampleFiles(t) {
		with := exportText(t, edited(t, mustImport(t, file), `{"set_variables": {"v": {"type": "int"}}}`))
		without := exportText(t, edited(t, mustImport(t, with), `{"set_variables": {"v": null}}`))
		wantSame(t, "the export", without, file)
	}
}

func TestTypesOfTheCatalogGetModels(t *testing.T) {
	g := edited(t, graph.New(), `{"add_nodes": {"a": {"type": "RecoveryNode", "children": ["b"]}, "b": {"type": "Log"}},
		"set_trees": {"Main": {"root": "a"}}}`)
	file := wantRoundTrip(t, g)
	for _, want := range []string{`<Control ID="RecoveryNode">`, `<input_port name="number_of_retries" type="int"`} {
		if !strings.Contains(file, want) {
			t.Errorf("the export lacks %s:\n%s", want, file)
		}
	}
	_, unsupported := mustExport(t, g)
	wantSame(t, "what is unsupported", strings.Join(unsupported, "\n"),
		"BehaviorTree.CPP 4 has no Log: replace it, or register a node of that name.")
}

func TestEmptyGraph(t *testing.T) {
	wantSame(t, "the export", wantRoundTrip(t, graph.New()),
		"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<root BTCPP_format=\"4\">\n  <TreeNodesModel/>\n</root>\n")
}
