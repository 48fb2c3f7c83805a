package btxml

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/graft/graft/graph"
)

// Fragment is some branches, as on a clipboard. They are loose in a graph that holds what they need.
type Fragment struct {
	Tops  []string     `json:"tops"`
	Graph *graph.Graph `json:"graph"`
}

// holder names the tree and the node that branches are put in, to make a file of them.
const holder = "pasted-text"

var (
	declaration = regexp.MustCompile(`^\x{FEFF}?\s*<\?xml\s[^>]*>`)
	// firstTag finds the name of the first element, after any comments and processing instructions.
	firstTag = regexp.MustCompile(`^(?:[\s\x{FEFF}]|<!--(?s:.*?)-->|<[?!][^-][^>]*>)*<([^\s/>!?]+)`)
)

// ImportFragment reads text from a text editor: elements of nodes, or of trees, or a whole file. Of trees, the main
// one gives the branch. The version is that of the graph that the text is meant for. Broken text gives an *Error.
func ImportFragment(text string, version int, catalog graph.Catalog) (*Fragment, error) {
	// The text is decoded already, whatever encoding it declares.
	text = declaration.ReplaceAllStringFunc(text, func(found string) string {
		return strings.Repeat("\n", strings.Count(found, "\n"))
	})
	tag := firstTag.FindStringSubmatch(text)
	if tag == nil {
		return nil, errors.New("the text is not XML; copy nodes, or elements such as <Sequence>…</Sequence>")
	}
	open, end := "", ""
	if tag[1] != "root" {
		open, end = "<root>", "</root>"
		if version != 3 {
			open = fmt.Sprintf(`<root %s="4">`, formatAttr)
		}
		if tag[1] != treeTag {
			open += fmt.Sprintf(`<%s %s=%q><%s>`, treeTag, idAttr, holder, holder)
			end = fmt.Sprintf("</%s></%s>", holder, treeTag) + end
		}
	}
	g, err := Import("", []byte(open+text+end), catalog)
	if fault, ok := errors.AsType[*Error](err); ok && fault.Line == 1 {
		fault.Column = max(1, fault.Column-len(open))
	}
	if err != nil {
		return nil, err
	}
	return loosenMain(g)
}

// loosenMain takes a graph's main tree away, and returns what it held. It changes the graph.
func loosenMain(g *graph.Graph) (*Fragment, error) {
	main := g.Trees[g.Main]
	if main == nil || main.Root == "" {
		return nil, errors.New("the XML has no nodes; copy a part of it that has some")
	}
	tops := []string{main.Root}
	if g.Main == holder {
		tops = g.Nodes[main.Root].Children
		delete(g.Nodes, main.Root)
	}
	for _, id := range g.Loose() {
		if g.Nodes[id].Home == g.Main {
			tops = append(tops, id)
		}
	}
	delete(g.Trees, g.Main)
	g.Main, g.Files = "", nil
	return &Fragment{Tops: tops, Graph: g}, nil
}

// ExportFragment writes the branches as bare elements, ready to be put into a file of that version. What XML cannot
// say of a node is left out, and so is the rest of the fragment's graph.
func ExportFragment(f *Fragment, version int, catalog graph.Catalog) (string, error) {
	if f.Graph == nil || len(f.Tops) == 0 {
		return "", errors.New("a fragment needs a graph and at least one top")
	}
	if f.Graph.Nodes[holder] != nil {
		return "", fmt.Errorf("a fragment cannot have a node with the id %q", holder)
	}
	blank := fmt.Sprintf("<root %s=\"%d\">\n</root>\n", formatAttr, version)
	g := graph.New()
	g.Main, g.Types, g.Files = holder, f.Graph.Types, map[string]*graph.File{defaultName: {Text: blank}}
	maps.Copy(g.Nodes, f.Graph.Nodes)
	g.Trees[holder], g.Nodes[holder] = &graph.Tree{Root: holder}, &graph.Node{Type: "Sequence", Children: f.Tops}
	if err := g.Validate(); err != nil {
		return "", err
	}
	exported, err := Export(g, catalog)
	if err != nil {
		return "", err
	}
	_, inside, _ := strings.Cut(string(exported.Files[0].Data), "<Sequence>\n")
	inside, _, _ = strings.Cut(inside, "</"+treeTag+">")
	return unindent(inside[:strings.LastIndex(inside, "</Sequence>")]), nil
}

// unindent takes the first line's indent off each line that starts with a tag. Other lines are inside attributes.
func unindent(text string) string {
	text = strings.TrimRight(text, " ")
	indent := text[:strings.IndexByte(text, '<')]
	var out strings.Builder
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimLeft(line, " "), "<") {
			line = strings.TrimPrefix(line, indent)
		}
		out.WriteString(line)
	}
	return out.String()
}
