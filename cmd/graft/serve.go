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
	"github.com/graft/graft/web"
)

// shutdownLimit is how long the requests under way, and then the sockets, have to finish after an interrupt.
const shutdownLimit = 5 * time.Second

type serveCommand struct {
	Addr string `default:"127.0.0.1:7070" placeholder:"HOST:PORT" help:"A loopback address (default: ${default})."`
	DB   string `type:"path" placeholder:"PATH" help:"The SQLite database (default: in your data folder)."`
}

func (c *serveCommand) Run(ctx context.Context, out io.Writer) (err error) {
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

	fmt.Fprintf(out, "Database: %s\nGraft is running at http://%s\n", path, listener.Addr())
	return serve(ctx, listener, live.NewHub(store, nodes.Library()))
}

// serve answers requests until ctx ends, and then closes the hub.
func serve(ctx context.Context, listener net.Listener, hub *live.Hub) error {
	handler := web.New(hub)
	defer handler.WaitForSockets(shutdownLimit)
	defer hub.Close()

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
