package diff_test

import (
	"strings"
	"testing"

	"github.com/graft/graft/diff"
)

func TestConflict(t *testing.T) {
	const (
		rename   = `{"set_nodes": {"b": {"name": "go"}}}`
		note     = `{"set_nodes": {"b": {"note": "n"}}}`
		speed    = `{"set_ports": [{"node": "b", "port": "speed", "to": {"value": 1}}]}`
		goal     = `{"set_ports": [{"node": "b", "port": "goal", "to": null}]}`
		unbind   = `{"set_nodes": {"b": {"ports": {}}}}`
		skipIf   = `{"set_nodes": {"b": {"conditions": {"skipIf": "x"}}}}`
		post     = `{"set_nodes": {"b": {"conditions": {"post": "x"}}}}`
		uncheck  = `{"set_nodes": {"b": {"conditions": null}}}`
		move     = `{"place": [{"node": "b", "parent": "r"}]}`
		moveIn   = `{"place": [{"node": "c", "parent": "r"}]}`
		wrap     = `{"add_nodes": {"x": {"type": "X", "children": ["b"]}}}`
		nest     = `{"place": [{"node": "c", "parent": "b"}]}`
		remove   = `{"remove_nodes": ["b"]}`
		rebuild  = `{"remove_nodes": ["b"], "add_nodes": {"b": {"type": "X"}}}`
		link     = `{"add_links": [{"from": {"node": "b", "port": "o"}, "to": {"node": "c", "port": "i"}}]}`
		unlink   = `{"remove_links": [{"from": {"node": "a", "port": "path"}, "to": {"node": "b", "port": "route"}}]}`
		treeNote = `{"set_trees": {"Main": {"note": "n"}}}`
		unroot   = `{"set_trees": {"Main": {"root": null}}}`
		dropTree = `{"set_trees": {"Main": null}, "set_main": null}`
		variable = `{"set_variables": {"v": null}}`
	)
	for _, c := range []struct{ earlier, incoming, want string }{
		{rename, note, ""}, {speed, goal, ""}, {skipIf, post, ""}, {move, rename, ""}, {move, moveIn, ""},
		{link, unlink, ""}, {treeNote, unroot, ""}, {variable, `{"set_settings": {"v": 1}}`, ""},
		{remove, `{"remove_nodes": ["c"]}`, ""}, {nest, move, ""},
		{rename, rename, `changed the name of "go"`},
		{speed, speed, `changed speed of "drive"`},
		{unbind, speed, `changed the ports of "drive"`},
		{skipIf, skipIf, `changed skipIf of "drive"`},
		{uncheck, skipIf, `changed the conditions of "drive"`},
		{move, wrap, `moved "drive"`},
		{note, remove, `changed the note of "drive"`},
		{speed, remove, `changed speed of "drive"`},
		{move, remove, `moved "drive"`},
		{nest, remove, `changed the children of "drive"`},
		{link, remove, `changed the links of "drive"`},
		{unlink, unlink, `changed the links of "Plan"`},
		{remove, speed, `removed node "b"`},
		{rebuild, skipIf, `changed "X"`},
		{unroot, unroot, `changed the root of tree "Main"`},
		{dropTree, treeNote, `removed tree "Main"`},
		{`{"set_main": null}`, `{"set_main": "Main"}`, `chosen the main tree`},
		{variable, variable, `changed variable "v"`},
	} {
		earlier, incoming := parseDiff(t, c.earlier), parseDiff(t, c.incoming)
		g := apply(t, parseGraph(t, patrol), earlier)
		err := diff.Conflict(g, incoming, &diff.Diff{}, earlier)
		if (err != nil) != (c.want != "") || err != nil && !strings.Contains(err.Error(), c.want+";") {
			t.Errorf("%s after %s: %v, want %q", c.incoming, c.earlier, err, c.want)
		}
		if swapped := diff.Conflict(g, earlier, incoming); (swapped != nil) != (err != nil) {
			t.Errorf("%s after %s: %v, but the other way round: %v", c.incoming, c.earlier, err, swapped)
		}
	}
}
