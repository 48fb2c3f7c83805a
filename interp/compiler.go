package interp

import (
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/check"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/interp/internal/eval"
)

// Compiler checks and lowers the revisions of a graph, and reuses for each what it worked out for the one before.
// One goroutine at a time may use it.
type Compiler struct {
	library *Library
	report  *check.Report
	program *Program
	code    map[*script.Script]*eval.Code
}

// NewCompiler returns a compiler for graphs made of the library's types.
func NewCompiler(library *Library) *Compiler { return &Compiler{library: library} }

// Compile checks g, which must be valid, and lowers it. The program is nil if the report has an Err.
func (c *Compiler) Compile(g *graph.Graph) (*Program, *check.Report) {
	c.report = check.Graph(g, c.library.catalog, c.report)
	if c.report.Err() != nil {
		return nil, c.report
	}
	l := newLowering(c.library, c.report, c.code)
	program := l.lower()
	if c.program != nil && slices.Equal(c.program.paths, program.paths) {
		program.paths, program.index = c.program.paths, c.program.index
	} else {
		program.index = make(map[string]int32, len(program.paths))
		for i, path := range program.paths {
			program.index[path] = int32(i)
		}
	}
	c.program, c.code = program, l.code
	return program, c.report
}
