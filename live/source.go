package live

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/live/wire"
)

// asText is a revision, and one of the files that it is exported as.
type asText struct {
	revision
	// reread is what those files say, under the revision's ids.
	reread *graph.Graph
	file   string
}

func (g *Graph) asText(ctx context.Context, number int64, file string) (asText, error) {
	r, err := g.revisionAt(ctx, number)
	if err != nil {
		return asText{}, err
	}
	reread, err := btxml.Reread(r.graph, g.hub.catalog)
	if err != nil {
		return asText{}, wire.Errorf(wire.CodeRejected, "the graph cannot be written as XML: %v", err)
	}
	if file = cmp.Or(file, reread.TopFile()); reread.Files[file] == nil {
		return asText{}, wire.Errorf(wire.CodeNotFound, "the graph has no file %.200q", file)
	}
	return asText{r, diff.Match(r.graph, reread), file}, nil
}

// Source returns a file of a revision as XML. The default is the top-level file.
func (g *Graph) Source(ctx context.Context, number int64, file string) (wire.Source, error) {
	t, err := g.asText(ctx, number, file)
	if err != nil {
		return wire.Source{}, err
	}
	top := t.reread.TopFile()
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(t.reread.Files)), func(key string) bool { return key == top })
	return wire.Source{
		Revision: t.number, File: t.file, Files: slices.Insert(others, 0, top),
		Text: t.reread.Files[t.file].Text, Places: placesIn(t.reread, t.file),
	}, nil
}

func placesIn(content *graph.Graph, file string) map[string]wire.Place {
	places := map[string]wire.Place{}
	for id, node := range content.Nodes {
		if home, line := node.Origin.Place(); home == file {
			places[id] = wire.Place{Line: line, Column: node.Origin.Column()}
		}
	}
	return places
}

// retyped returns the graph that a new text makes of the revision.
func (t asText) retyped(text string, catalog graph.Catalog) (*graph.Graph, error) {
	fresh, err := btxml.Retype(t.reread, t.file, text, catalog)
	if err != nil {
		return nil, err
	}
	fresh = diff.Match(t.reread, fresh)
	// XML may turn a number into text. A port that reads as it did has not been edited, and so keeps its value.
	for id, node := range fresh.Nodes {
		was, read := t.graph.Nodes[id], t.reread.Nodes[id]
		if was == nil || read == nil {
			continue
		}
		for name, binding := range node.Ports {
			if stored, had := was.Ports[name]; had && reflect.DeepEqual(binding, read.Ports[name]) {
				node.Ports[name] = stored
			}
		}
	}
	return fresh, nil
}

// CheckSource says what EditSource would do with a text, and changes nothing.
func (g *Graph) CheckSource(ctx context.Context, edit wire.SourceEdit) (wire.SourceCheck, error) {
	t, err := g.asText(ctx, edit.Base, edit.File)
	if err != nil {
		return wire.SourceCheck{}, err
	}
	fresh, err := t.retyped(edit.Text, g.hub.catalog)
	if err != nil {
		remark := wire.Remark{Place: wire.Place{Line: 1, Column: 1}, Severity: graph.Error, Message: err.Error()}
		if fault, ok := errors.AsType[*btxml.Error](err); ok && fault.File == t.file {
			remark.Line, remark.Column, remark.Message = fault.Line, fault.Column, fault.Message
		}
		return wire.SourceCheck{Fault: &remark}, nil
	}
	check := wire.SourceCheck{Changes: diff.Describe(t.graph, fresh), Places: placesIn(fresh, t.file)}
	_, analysis := analyze(interp.NewCompiler(g.hub.library), revision{t.number, fresh})
	for _, problem := range analysis.Problems {
		if place, isHere := check.Places[problem.Node]; isHere {
			remark := wire.Remark{Place: place, Severity: problem.Severity, Message: problem.Message}
			check.Remarks = append(check.Remarks, remark)
		}
	}
	return check, nil
}

// EditSource makes a new text for a file the next revision. What has been edited since its base stays.
func (g *Graph) EditSource(ctx context.Context, edit wire.SourceEdit) (wire.Stored, error) {
	t, err := g.asText(ctx, edit.Base, edit.File)
	if err != nil {
		return wire.Stored{}, err
	}
	fresh, err := t.retyped(edit.Text, g.hub.catalog)
	if err != nil {
		return wire.Stored{}, wire.Errorf(wire.CodeInvalid, "%v", err)
	}
	g.editing.Lock()
	defer g.editing.Unlock()
	if t.number != g.head.number {
		if fresh, err = diff.Carry(t.graph, fresh, g.head.graph); err != nil {
			return wire.Stored{}, wire.Errorf(wire.CodeConflict,
				"the text is that of revision %d, and %v; copy your changes, and make them in the newest text", t.number, err)
		}
	}
	return g.become(ctx, fresh, graphstore.Edit{Client: edit.Client, Author: edit.Author})
}
