package diff

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/graft/graft/graph"
)

// ChangeKind is what happened to something.
type ChangeKind string

// The kinds of change.
const (
	Added   ChangeKind = "added"
	Removed ChangeKind = "removed"
	Moved   ChangeKind = "moved"
	Changed ChangeKind = "changed"
)

// Change is one difference between two graphs.
type Change struct {
	Kind ChangeKind `json:"kind"`
	// Node is the id of the node concerned, if one is.
	Node string `json:"node,omitempty"`
	// Text is a sentence on one line, without a full stop.
	Text string `json:"text"`
}

// Describe lists how after differs from before: trees, then nodes in tree order, then links and declarations. It takes
// nodes with one id to be one node, so two files should go through Match first. Where in a file something stands, and
// the file's text, are left out.
func Describe(before, after *graph.Graph) []Change {
	return describe(before, after, Between(before, after)).changes
}

type description struct {
	before, after *graph.Graph
	diff          *Diff
	formerParents map[string]string
	changes       []Change
	// implied holds the changes that a short account can leave out, by their index in changes.
	implied map[int]bool
}

func describe(before, after *graph.Graph, d *Diff) *description {
	w := &description{before: before, after: after, diff: d, implied: map[int]bool{}}
	w.formerParents = parentsBefore(before, d)
	w.trees()
	w.additionsAndMoves()
	w.removals()
	w.fields()
	w.links(Removed, "Unlinked %s from %s", before, d.RemoveLinks)
	w.links(Added, "Linked %s to %s", after, d.AddLinks)
	declarations(w, "variable", before.Variables, after.Variables, d.SetVariables)
	declarations(w, "type", before.Types, after.Types, d.SetTypes)
	declarations(w, "setting", before.Settings, after.Settings, d.SetSettings)
	return w
}

func (w *description) say(kind ChangeKind, id, format string, args ...any) {
	w.changes = append(w.changes, Change{Kind: kind, Node: id, Text: fmt.Sprintf(format, args...)})
}

// implyIf marks the last change as following from another.
func (w *description) implyIf(implied bool) {
	if implied {
		w.implied[len(w.changes)-1] = true
	}
}

func (w *description) trees() {
	for _, name := range sortedKeys(w.diff.SetTrees) {
		switch change := w.diff.SetTrees[name]; {
		case change == nil:
			w.say(Removed, "", "Removed tree %s", quote(name))
		case w.before.Trees[name] == nil:
			w.say(Added, "", "Added tree %s", quote(name))
		case change.Ports.Set && change.Note.Set:
			w.say(Changed, "", "Changed the ports and the note of tree %s", quote(name))
		case change.Ports.Set:
			w.say(Changed, "", "Changed the ports of tree %s", quote(name))
		case change.Note.Set:
			w.say(Changed, "", "Changed the note of tree %s", quote(name))
		}
	}
	if main := w.diff.SetMain; main.Value != "" {
		w.say(Changed, "", "Made %s the main tree", quote(main.Value))
	} else if main.Set {
		w.say(Changed, "", "Unset the main tree")
	}
}

func (w *description) links(kind ChangeKind, format string, g *graph.Graph, links []graph.Link) {
	end := func(e graph.End) string { return oneLine(e.Port) + " of " + label(g, e.Node) }
	for _, link := range links {
		w.say(kind, link.To.Node, format, end(link.From), end(link.To))
	}
}

func declarations[V any](w *description, what string, before, after, changes map[string]V) {
	for _, name := range sortedKeys(changes) {
		if _, had := before[name]; !had {
			w.say(Added, "", "Added %s %s", what, quote(name))
		} else if _, has := after[name]; !has {
			w.say(Removed, "", "Removed %s %s", what, quote(name))
		} else {
			w.say(Changed, "", "Changed %s %s", what, quote(name))
		}
	}
}

func label(g *graph.Graph, id string) string { return quote(g.Nodes[id].Label()) }

func quote(text string) string { return `"` + oneLine(text) + `"` }

// maxQuoted is how many characters of a user's text go into a sentence.
const maxQuoted = 60

// oneLine shortens text, and escapes line breaks and whatever else does not print.
func oneLine(text string) string {
	var line strings.Builder
	count := 0
	for _, r := range text {
		if count++; count > maxQuoted {
			return line.String() + "…"
		}
		if strconv.IsPrint(r) {
			line.WriteRune(r)
		} else {
			line.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return line.String()
}
