package btxml

import (
	"fmt"

	"github.com/graft/graft/graph"
)

// remarks lists what is suspect in files, though their graph does not show it.
type remarks []graph.Problem

// add adds a warning, and returns it for the caller to complete at once.
func (r *remarks) add(code, file string, line int, format string, args ...any) *graph.Problem {
	*r = append(*r, graph.Problem{
		Code: code, Severity: graph.Warning, File: file, Line: line, Message: fmt.Sprintf(format, args...),
	})
	return &(*r)[len(*r)-1]
}

func (r *reading) remark(code string, line int, format string, args ...any) {
	r.remarks.add(code, r.name, line, format, args...)
}
