package btxml

import (
	"fmt"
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

// Export writes a valid graph. Each tree and model goes back to its own file, which changes only where the graph has;
// a graph without a file becomes a version 4 file with a model of every type that BehaviorTree.CPP lacks.
//
// Importing the result gives the same graph, but for ids and origins, and for these: a graph with trees gets a main
// one; a number or a boolean set in a file that Graft did not make comes back as text, like that file's other
// literals; and a type known only from tags such as <Condition ID="X"> comes and goes with them.
func Export(g *graph.Graph, catalog graph.Catalog) (*Exported, error) {
	p, err := reassemble(g, catalog)
	if err != nil {
		return nil, err
	}
	exported := &Exported{}
	for _, problem := range p.source().Unsupported(g) {
		exported.Unsupported = append(exported.Unsupported, problem.Message)
	}
	slices.Sort(exported.Unsupported)
	exported.Unsupported = slices.Compact(exported.Unsupported)

	files, err := p.write(g)
	if err != nil {
		return nil, err
	}
	top := p.top().name
	others := slices.DeleteFunc(sortedKeys(files), func(key string) bool { return key == top })
	for _, key := range slices.Insert(others, 0, top) {
		data, err := encode(files[key], files[key].Text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		exported.Files = append(exported.Files, File{Name: key, Data: data})
	}
	return exported, nil
}

// write returns the project's files, edited to stand for g. It uses up the project.
func (p *project) write(g *graph.Graph) (map[string]*graph.File, error) {
	s, err := p.split(g)
	if err != nil {
		return nil, err
	}
	files := map[string]*graph.File{}
	for key, parsed := range p.files {
		files[key] = &parsed.File
	}
	for _, file := range p.parts {
		if files[file.name].Text, err = newWriter(s, file).write(); err != nil {
			return nil, err
		}
	}
	if len(p.parts) == 1 || g.Main == "" {
		return files, nil
	}
	// Which tree is taken for the main one depends on all the files.
	written, err := reassemble(&graph.Graph{Files: files}, p.catalog)
	if err == nil && written.graph.Main != g.Main {
		top := written.top()
		top.doc.Set(top.doc.Root, mainAttr, g.Main)
		files[top.name].Text = top.doc.String()
	}
	return files, err
}
