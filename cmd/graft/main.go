// Graft is a behavior-tree editor whose trees keep running while they are edited.
package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/alecthomas/kong"
)

// commands lists the commands. Each has a file of its own, and a Run method that may take a context.Context, which
// ends on an interrupt, and an io.Writer for its output.
type commands struct {
	Serve   serveCommand   `cmd:"" help:"Serve the editor and the HTTP API."`
	Check   checkCommand   `cmd:"" help:"List the problems in files. Exits with 1 if one is an error."`
	Convert convertCommand `cmd:"" help:"Convert between .xml and .json."`
	Diff    diffCommand    `cmd:"" help:"Say what changed between two files."`
	Run     runCommand     `cmd:"" help:"Run a tree without the editor. Exits with 1 if it fails, and 2 on an error."`
	Test    testCommand    `cmd:"" help:"Run scenarios, and show the first difference in each."`
}

// exitStatus ends the program with that status and no message, as the command has printed its outcome already.
type exitStatus int

func (s exitStatus) Error() string { return "exit status " + strconv.Itoa(int(s)) }

// failure is an error that ends the program with a status of its own.
type failure struct {
	error
	status exitStatus
}

// ExitCode is what kong looks for.
func (f failure) ExitCode() int { return int(f.status) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second interrupt ends the program at once.
	invocation := kong.Parse(&commands{},
		kong.Name("graft"),
		kong.Description("Edit behavior trees while they run."),
		kong.ShortUsageOnError(),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.BindTo(os.Stdout, (*io.Writer)(nil)),
	)
	err := invocation.Run()
	if status, quiet := errors.AsType[exitStatus](err); quiet {
		os.Exit(int(status))
	}
	invocation.FatalIfErrorf(err)
}
