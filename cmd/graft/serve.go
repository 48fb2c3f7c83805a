package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/interp/nodes"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/disk"
	"github.com/graft/graft/ui"
	"github.com/graft/graft/web"
)

// shutdownLimit is how long the requests under way, and then the sockets, have to finish after an interrupt.
const shutdownLimit = 5 * time.Second

type serveCommand struct {
	paletteFlag
	Files []string `arg:"" optional:"" name:"file" help:"Files or folders to work on. Saving a version writes them."`
	Addr  string   `default:"127.0.0.1:7070" placeholder:"HOST:PORT" help:"A loopback address (default: ${default})."`
	DB    string   `type:"path" placeholder:"PATH" help:"The SQLite database (default: in your data folder)."`
}

func (c *serveCommand) Run(ctx context.Context, out io.Writer) (err error) {
	if len(c.Palette) > 0 && len(c.Files) == 0 {
		return errors.New("--palette gives models to the files being served; name a file or a folder too")
	}
	listener, err := web.Listen(c.Addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use, perhaps by another Graft; choose another port with --addr", c.Addr)
	}
	if err != nil {
		return err
	}
	defer listener.Close()

	path := cmp.Or(c.DB, filepath.Join(xdg.DataHome, "graft", "graft.db"))
	store, err := graphstore.Open(ctx, path, time.Now)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	// A server holds its open graphs in memory, and would not see what a second one did to them.
	lock := flock.New(path + ".lock")
	if ours, err := lock.TryLock(); !ours {
		return cmp.Or(err, fmt.Errorf("another Graft is serving %s; use it, or choose another file with --db", path))
	}
	defer lock.Close()

	hub := live.NewHub(store, nodes.Library())
	handler := web.New(hub)
	defer handler.WaitForSockets(shutdownLimit)
	defer hub.Close()

	address := "http://" + listener.Addr().String()
	greeting := fmt.Sprintf("Database: %s\nGraft is running at %s\n", path, address)
	if len(c.Files) > 0 {
		files, err := disk.Serve(ctx, hub, store, c.Files, c.options())
		if err != nil {
			return err
		}
		defer files.Close()
		greeting += describeServed(files.Graphs(), address)
	}
	fmt.Fprint(out, greeting)
	return serve(ctx, listener, handler)
}

func describeServed(ids []string, address string) string {
	switch len(ids) {
	case 0:
		return "There is no tree in those files yet; one that appears will be served.\n"
	case 1:
		return "Edit the file at " + address + ui.EditorURL(ids[0]) + "\n"
	default:
		return fmt.Sprintf("Serving the files of %d graphs.\n", len(ids))
	}
}

// serve answers requests until ctx ends.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	// The timeouts end with an upgrade, after which a socket keeps its own.
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       5 * time.Minute,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.Background(), shutdownLimit)
	defer cancel()
	if server.Shutdown(patience) != nil {
		return server.Close()
	}
	return nil
}
