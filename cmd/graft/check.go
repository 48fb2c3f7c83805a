package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml"
	"github.com/graft/graft/graph/check"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/strictjson"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Graphs as XML or JSON, or folders of them."`
	JSON  bool     `help:"Print the problems as a JSON array."`
	paletteFlag
}

func (c *checkCommand) Run(out io.Writer) error {
	var problems []graph.Problem
	var present []string
	for _, path := range c.Files {
		if _, err := os.Stat(path); err != nil {
			problems = append(problems, unreadable(path, errors.Unwrap(err)))
		} else {
			present = append(present, path)
		}
	}
	options := c.options()
	found, err := graphfile.Find(present, options)
	if err != nil {
		return err
	}
	for _, file := range found {
		problems = append(problems, problemsIn(file, options.Catalog)...)
	}
	problems = sortAndMerge(problems)
	if err := c.print(out, problems); err != nil {
		return err
	}
	errorCount := 0
	for _, p := range problems {
		if p.Severity == graph.Error {
			errorCount++
		}
	}
	if !c.JSON {
		fmt.Fprintf(os.Stderr, "%s checked: %s, %s\n", english.Plural(len(found), "graph", ""),
			english.Plural(errorCount, "error", ""), english.Plural(len(problems)-errorCount, "warning", ""))
	}
	if errorCount > 0 {
		return exitStatus(1)
	}
	return nil
}

func problemsIn(file graphfile.Found, catalog graph.Catalog) []graph.Problem {
	g, err := file.Open()
	if err != nil {
		return []graph.Problem{unreadable(file.Path, err)}
	}
	problems := append(check.Graph(g, catalog, nil).Problems, graphfile.Problems(g, catalog)...)
	locate := locator(file.Path)
	for i, p := range problems {
		problems[i] = locate(p)
	}
	return problems
}

func unreadable(path string, err error) graph.Problem {
	p := graph.Problem{Code: "unreadable", Severity: graph.Error, File: path, Message: err.Error()}
	if fault, ok := errors.AsType[*btxml.Error](err); ok {
		p.File, p.Line, p.Message = fault.File, fault.Line, fmt.Sprintf("column %d: %s", fault.Column, fault.Message)
	} else if fault, ok := errors.AsType[*strictjson.Error](err); ok {
		p.Line, p.Message = fault.Line, fmt.Sprintf("column %d: %s", fault.Column, fault.Message)
	}
	p.Message = strings.TrimPrefix(p.Message, path+": ")
	return p
}

// sortAndMerge orders problems by place, and gives those of a file that several graphs share only once.
func sortAndMerge(problems []graph.Problem) []graph.Problem {
	compare := func(a, b graph.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Message, b.Message))
	}
	slices.SortStableFunc(problems, compare)
	return slices.CompactFunc(problems, func(a, b graph.Problem) bool { return compare(a, b) == 0 })
}

func (c *checkCommand) print(out io.Writer, problems []graph.Problem) error {
	if c.JSON {
		data, err := strictjson.MarshalIndent(problems)
		if err == nil {
			_, err = out.Write(data)
		}
		return err
	}
	for _, p := range problems {
		if _, err := fmt.Fprintf(out, "%s: %s: %s\n", place(p), p.Severity, printable(p.Message)); err != nil {
			return err
		}
	}
	return nil
}
