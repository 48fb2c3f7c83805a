package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/run/scenario"
)

type testCommand struct {
	Files  []string `arg:"" name:"file" help:"Scenario files, each holding one JSON object, or one a line."`
	Record bool     `help:"Print the scenarios instead, one a line, with \"expect\" filled in."`
}

func (c *testCommand) Run(out io.Writer) error {
	passed, failed := 0, 0
	for _, path := range c.Files {
		scenarios, err := scenario.ReadFile(path)
		if err != nil {
			return err
		}
		for _, s := range scenarios {
			title := fmt.Sprintf("%s:%d: %s", path, s.Line, cmp.Or(s.Name, "scenario"))
			if c.Record {
				if err := record(s, out); err != nil {
					return fmt.Errorf("%s: %w", title, err)
				}
			} else if err := s.Check(nodes.Library()); err != nil {
				failed++
				fmt.Fprintf(out, "FAIL %s\n    %s\n", title, strings.ReplaceAll(err.Error(), "\n", "\n    "))
			} else {
				passed++
			}
		}
	}
	if !c.Record {
		fmt.Fprintf(out, "%d passed, %d failed\n", passed, failed)
	}
	if failed > 0 {
		return exitStatus(1)
	}
	return nil
}

func record(s *scenario.Scenario, out io.Writer) (err error) {
	if s.Expect, err = s.Play(nodes.Library()); err != nil {
		return err
	}
	line, err := strictjson.Marshal(s)
	if err == nil {
		_, err = fmt.Fprintf(out, "%s\n", line)
	}
	return err
}
