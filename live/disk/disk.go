// Package disk keeps graphs in step with the files that they were opened from.
//
// For each graph it stores digests of what its files held when the two last agreed. A file whose digest differs on
// disk has changed there, and one whose digest differs when the newest revision is rendered has unwritten changes. So
// events only say when to look, and a restart is just one more look. Whatever a file holds is a revision before it is
// overwritten, and only files that the graph was opened from are ever written.
//
// Any goroutine may call a Server. One lock puts all looks and writes in order; it is taken before a graph's locks.
// One goroutine of the Server's own waits for events and revisions.
package disk

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

// Server is the live.Disk of one hub.
type Server struct {
	hub     *live.Hub
	store   *graphstore.Store
	options graphfile.Options
	// roots are the files and folders that were asked for, and folders are the folders among them.
	roots, folders []string
	// here is the working folder, from which names are shown.
	here    string
	watcher *watcher

	mu sync.Mutex
	// links holds the graphs being served, by the path of their top-level files.
	links map[string]*link
	// refused holds why each file that has no graph yet could not be opened.
	refused map[string]error
}

// Serve gives a graph to each top-level file that paths stand for, and keeps the two in step until Close. It must come
// before any other use of the hub. A file that cannot be opened is logged, and is an error only if no other can.
func Serve(
	ctx context.Context, hub *live.Hub, store *graphstore.Store, paths []string, options graphfile.Options,
) (*Server, error) {
	s := &Server{hub: hub, store: store, links: map[string]*link{}, refused: map[string]error{}}
	s.options = options
	if err := s.resolve(paths, options.Palettes); err != nil {
		return nil, err
	}
	var err error
	if s.watcher, err = newWatcher(); err != nil {
		return nil, fmt.Errorf("cannot watch files: %w", err)
	}
	hub.UseDisk(s)
	if err = s.scan(ctx); err == nil && len(s.links) == 0 {
		err = errors.Join(slices.Collect(maps.Values(s.refused))...)
	}
	if err != nil {
		return nil, errors.Join(err, s.watcher.close())
	}
	ctx = context.WithoutCancel(ctx)
	s.watcher.start(func() { logFailure(s.scan(ctx)) }, func(id string) { logFailure(s.refresh(ctx, id)) })
	return s, nil
}

func logFailure(err error) {
	if err != nil {
		slog.Error("files and graphs may be out of step", "error", err)
	}
}

func (s *Server) resolve(paths, palettes []string) (err error) {
	if s.here, _, err = canonical("."); err != nil {
		return err
	}
	for _, path := range paths {
		root, isFolder, err := canonical(path)
		if err != nil {
			return err
		}
		if s.roots = append(s.roots, root); isFolder {
			s.folders = append(s.folders, root)
		}
	}
	s.options.Palettes = make([]string, len(palettes))
	for i, path := range palettes {
		if s.options.Palettes[i], _, err = canonical(path); err != nil {
			return err
		}
	}
	return nil
}

// canonical gives one path for all the ways to reach a folder, or a name in one. A link to a file is not followed,
// since its includes are relative to where it stands.
func canonical(path string) (resolved string, isFolder bool, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", false, fmt.Errorf("cannot open %s: %w", path, errors.Unwrap(err))
	}
	folder, name := path, ""
	if !info.IsDir() {
		folder, name = filepath.Split(path)
	}
	if folder, err = filepath.Abs(folder); err == nil {
		folder, err = filepath.EvalSymlinks(folder)
	}
	return filepath.Join(folder, name), info.IsDir(), err
}

// shown returns a path as the user is to see it.
func (s *Server) shown(path string) string {
	if relative, err := filepath.Rel(s.here, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

// explain words a fault with the path at its start as that is shown.
func (s *Server) explain(fault error) string {
	return strings.TrimPrefix(fault.Error(), s.here+string(filepath.Separator))
}

// Close stops watching. Call it before the hub's Close.
func (s *Server) Close() error { return s.watcher.close() }

// Graphs returns the ids of the graphs being served, in the order of their paths.
func (s *Server) Graphs() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var ids []string
	for _, path := range slices.Sorted(maps.Keys(s.links)) {
		ids = append(ids, s.links[path].id)
	}
	return ids
}

// Revised implements live.Disk.
func (s *Server) Revised(id string) { s.watcher.noteRevision(id) }

// Check implements live.Disk.
func (s *Server) Check(ctx context.Context, id string) error {
	return s.with(ctx, id, func(l *link, g *live.Graph) error { return l.takeIn(ctx, g, l.read(), false) })
}

// Command implements live.Disk.
func (s *Server) Command(ctx context.Context, id string, command wire.FilesCommand) error {
	return s.with(ctx, id, func(l *link, g *live.Graph) error { return l.command(ctx, g, command) })
}

// refresh follows a revision, which may have ended a conflict.
func (s *Server) refresh(ctx context.Context, id string) error {
	return s.with(ctx, id, func(l *link, g *live.Graph) error {
		if l.state.Aside == nil {
			return nil
		}
		return l.takeIn(ctx, g, l.read(), false)
	})
}

func (s *Server) with(ctx context.Context, id string, act func(*link, *live.Graph) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.links {
		if l.id == id {
			return l.withGraph(ctx, func(g *live.Graph) error { return act(l, g) })
		}
	}
	return wire.Errorf(wire.CodeNotFound, "graph %q has no file that is being served", id)
}
