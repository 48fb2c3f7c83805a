package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/run"
)

// The exit statuses of graft run.
const (
	treeFailed exitStatus = 1
	runErred   exitStatus = 2
)

type runCommand struct {
	File     string   `arg:"" help:"The graph, as XML or JSON."`
	Loop     bool     `help:"Start over whenever the root finishes."`
	Rate     *float64 `placeholder:"HZ" help:"Steps a second (default: 20). 0 is flat out."`
	Steps    uint32   `placeholder:"N" help:"Stop after this many steps."`
	Simulate bool     `help:"Simulate the types that have no implementation, and guess the inputs."`
	Setup    string   `placeholder:"FILE" help:"A run's setup, as the editor exports it: inputs, simulated results, rate."`
	paletteFlag
}

func (c *runCommand) Run(ctx context.Context, out io.Writer) error {
	account, err := c.drive(ctx, out)
	if err != nil {
		return failure{err, runErred}
	}
	printAccount(out, account)
	switch {
	case account.Error != nil:
		return failure{errors.New(printable(account.Error.Message)), runErred}
	case account.Answer == interp.Failure:
		return treeFailed
	default:
		return nil
	}
}

func (c *runCommand) drive(ctx context.Context, out io.Writer) (run.Account, error) {
	setup, err := c.setup()
	if err != nil {
		return run.Account{}, err
	}
	g, err := c.open(c.File)
	if err != nil {
		return run.Account{}, err
	}
	program, err := c.compile(g)
	if err != nil {
		return run.Account{}, err
	}
	for _, input := range program.Inputs() {
		if c.Simulate && setup.Inputs[input.Scope][input.Key].IsZero() {
			fmt.Fprintln(out, printable(fmt.Sprintf("guessed: %s = %v", path.Join(input.Scope, input.Key), input.Guess)))
		}
	}
	r := run.New(setup)
	defer r.Close()
	r.Offer(program, 1)
	account, err := r.Drive(ctx, run.Plan{
		Steps: int64(c.Steps), FlatOut: c.Rate != nil && *c.Rate == 0,
		Log: func(line run.LogLine) { fmt.Fprintf(out, "step %d: %s\n", line.Step, printable(line.Message)) },
	})
	if fault := account.Error; fault != nil {
		account.Error = &run.Fault{Message: c.placeOf(g, fault.Node) + fault.Message}
	}
	return account, err
}

func (c *runCommand) compile(g *graph.Graph) (*interp.Program, error) {
	program, report := interp.NewCompiler(nodes.Library()).Compile(g)
	switch {
	case program == nil:
		first, _ := report.Obstacle()
		return nil, fmt.Errorf("%s: %s; graft check lists every problem", place(locator(c.File)(first)),
			printable(first.Message))
	case len(program.Paths()) == 0:
		return nil, fmt.Errorf("%s has no tree to run", c.File)
	}
	if err := program.Unimplemented(); err != nil && !c.Simulate {
		return nil, fmt.Errorf("%s%w; add --simulate", c.placeOf(g, err.Path), err.Err)
	}
	return program, nil
}

// placeOf returns the "file:line: " of the node at an instance path.
func (c *runCommand) placeOf(g *graph.Graph, instancePath string) string {
	at := graph.Problem{Node: path.Base(instancePath)}
	if node := g.Nodes[at.Node]; node != nil {
		at.File, at.Line = node.Origin.Place()
	}
	return place(locator(c.File)(at)) + ": "
}

// setup returns the file's setup with the flags laid over it. Only --simulate makes a run simulated.
func (c *runCommand) setup() (setup run.Setup, err error) {
	if c.Setup != "" {
		var data []byte
		if data, err = os.ReadFile(c.Setup); err != nil {
			return setup, err
		}
		if data, err = strictjson.FileText(data); err == nil {
			err = strictjson.Unmarshal(data, &setup)
		}
		if err != nil {
			return setup, fmt.Errorf("%s: %w", c.Setup, err)
		}
	}
	setup.Real, setup.Loop = !c.Simulate, setup.Loop || c.Loop
	if c.Rate != nil {
		setup.RateHz = cmp.Or(*c.Rate, setup.RateHz)
	}
	return setup, setup.Validate()
}

func printAccount(out io.Writer, a run.Account) {
	answer := a.Answer
	if a.Error != nil {
		answer = interp.Errored
	}
	steps := english.PluralWord(int(a.Steps), "step", "")
	fmt.Fprintf(out, "%v after %d %s in %v", answer, a.Steps, steps, a.Elapsed.Round(time.Microsecond))
	if a.Steps > 0 {
		fmt.Fprintf(out, "; %v a step", a.Busy/time.Duration(a.Steps))
	}
	if a.Longest > 0 {
		fmt.Fprintf(out, ", %v at most", a.Longest)
	}
	fmt.Fprintln(out)
}
