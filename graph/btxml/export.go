package btxml

import (
	"fmt"
	"maps"
	"slices"

	"github.com/graft/graft/graph"
)

// Exported is a graph as files.
type Exported struct {
	// Files has the top-level file first.
	Files []File
	// Unsupported says, a sentence for each, what in the files BehaviorTree.CPP cannot run as Graft does.
	Unsupported []string
}

// File is one exported file. Its name is its key in Graph.Files.
type File struct {
	Name string
	Data []byte
}

// blankFile is what the export of a graph without a file edits.
const blankFile = `<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <TreeNodesModel/>
</root>
`

// topLevel returns the graph's top-level file, or a blank one.
func topLevel(g *graph.Graph) (name string, file *graph.File, blank bool) {
	for _, name := range slices.Sorted(maps.Keys(g.Files)) {
		if !g.Files[name].Included {
			return name, g.Files[name], false
		}
	}
	return defaultName, &graph.File{Text: blankFile}, true
}

// Export writes a valid graph. An imported file changes only where the graph has; a graph without one becomes a
// version 4 file with a model of every type that BehaviorTree.CPP lacks.
//
// Importing the result gives the same graph, but for ids and origins, and for these: a graph with trees gets a main
// one; a number or a boolean set in a file that Graft did not make comes back as text, like that file's other
// literals; and a type known only from tags such as <Condition ID="X"> comes and goes with them.
func Export(g *graph.Graph, catalog graph.Catalog) (*Exported, error) {
	name, file, blank := topLevel(g)
	base, err := open(name, file.Text, catalog)
	if err != nil {
		return nil, err
	}
	w := newWriter(g, base, file.Encoding, blank)
	text, err := w.write()
	if err != nil {
		return nil, err
	}
	exported := &Exported{Unsupported: w.unsupported()}
	if err := exported.add(name, file, text); err != nil {
		return nil, err
	}
	for _, other := range slices.Sorted(maps.Keys(g.Files)) {
		if file := g.Files[other]; other != name {
			if err := exported.add(other, file, file.Text); err != nil {
				return nil, err
			}
		}
	}
	return exported, nil
}

func (e *Exported) add(name string, file *graph.File, text string) error {
	data, err := encode(file, text)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	e.Files = append(e.Files, File{Name: name, Data: data})
	return nil
}
