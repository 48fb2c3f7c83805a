package interp

import (
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/check"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
	"github.com/graft/graft/interp/internal/eval"
)

// Program is a graph's main tree made ready to tick: subtrees expanded, literals converted, scripts compiled and keys
// resolved. It never changes, so any number of runs share it.
type Program struct {
	report *check.Report
	// defs holds the node instances. The root is first, and the children of a node are adjacent.
	defs  []def
	paths []string
	index map[string]int32
	// slots lists the keys that are used, and refs gives the slot of each use.
	slots []blackboard.Slot
	refs  []int32
	links []link
	// literals holds the values that SubTree nodes write once.
	literals map[blackboard.Slot]value.Value
}

var emptyProgram = &Program{report: check.Graph(graph.New(), nil, nil)}

// def is all that is fixed about one node instance.
type def struct {
	// script is that of the port of type script, if it is a literal.
	script     boundScript
	id         string
	source     *graph.Node
	typ        *Type
	scope      *check.Scope
	ports      []port
	conditions *conditions
	scripted   *scriptedType
	// parent is -1 for the root.
	parent, firstChild, childCount int32
	// order numbers the node in tree order, and end is the number after those of its descendants.
	order, end int32
	builtin    Builtin
	flags      flags
	instant    bool
}

// port is a port that has a literal, a key or a link.
type port struct {
	name     string
	literal  value.Value
	portType string
	key      string
	// ref indexes the run's cells, if the port has a key.
	ref  int32
	path value.Path
	// inbound and outbound index the program's links.
	inbound, outbound []int32
}

// boundScript is a script and the first of the adjacent refs of its names.
type boundScript struct {
	code *eval.Code
	refs int32
}

// Graph returns the graph that the program was lowered from.
func (p *Program) Graph() *graph.Graph { return p.report.Graph }

// Inputs lists what the program reads before anything sets it.
func (p *Program) Inputs() []graph.Input { return p.report.Inputs }

// Paths returns the instance path of each node by index, to read only.
func (p *Program) Paths() []string { return p.paths }

// Unimplemented returns an error at the first node that only a simulation can run, or nil.
func (p *Program) Unimplemented() *Error {
	for i := range p.defs {
		if d := &p.defs[i]; d.typ == simulatedLeafType || d.typ == simulatedParentType {
			what := "the type " + d.source.Type + " has no implementation"
			if d.source.Type == graph.SubTree {
				what = fmt.Sprintf("there is no tree %q", d.source.Tree)
			}
			return &Error{Path: p.paths[i], Label: d.source.Label(), Err: fmt.Errorf("%s, so it can only be simulated", what)}
		}
	}
	return nil
}

// HasScope reports whether the path is that of the root scope, or of a SubTree node in the program.
func (p *Program) HasScope(path string) bool {
	index, found := p.index[path]
	return path == "" || found && p.defs[index].typ == subTreeType
}
