package main

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/strictjson"
)

// printable keeps a file's text from breaking a line of output, or from being taken for a terminal's commands.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// locator returns a function that gives the path and line of a problem in the graph that was opened from path.
func locator(path string) func(graph.Problem) graph.Problem {
	var jsonLines map[string]int
	if graphfile.IsJSON(path) {
		data, _ := os.ReadFile(path) // It has just been read; at worst the lines are missing.
		data, _ = strictjson.FileText(data)
		jsonLines = strictjson.MemberLines(data, "nodes")
	}
	return func(p graph.Problem) graph.Problem {
		// The origins in a JSON file are those of the XML that it was once imported from.
		if p.File == "" || graphfile.IsJSON(path) {
			p.File, p.Line = path, jsonLines[p.Node]
		} else {
			p.File = graphfile.Locate(path, p.File)
		}
		return p
	}
}

// place returns "file:line". What has no line of its own is put on the first, so that editors can still jump to it.
func place(p graph.Problem) string { return fmt.Sprintf("%s:%d", printable(p.File), max(p.Line, 1)) }
