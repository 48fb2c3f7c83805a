package disk

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"slices"

	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/strictjson"
)

// scan looks at every file, old or new. A folder is read once more after it is first watched, so no change is missed.
func (s *Server) scan(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		err := s.lookAtAll(ctx)
		if errors.Is(err, graphfile.ErrTooLarge) {
			return err
		}
		if again, watchErr := s.watcher.watch(s.files(), s.folders); !again {
			return errors.Join(err, watchErr)
		}
	}
}

// files lists every path that a change is known to matter at.
func (s *Server) files() []string {
	files := slices.Concat(s.roots, s.options.Palettes)
	for _, l := range s.links {
		files = slices.AppendSeq(files, maps.Keys(l.state.Agreed.Disk))
		if l.state.Aside != nil {
			files = slices.AppendSeq(files, maps.Keys(l.state.Aside.Disk))
		}
	}
	return files
}

func (s *Server) lookAtAll(ctx context.Context) error {
	found, err := graphfile.Find(slices.DeleteFunc(slices.Clone(s.roots), isAbsent), s.options)
	failures := []error{err}
	for _, f := range found {
		if l := s.links[f.Path]; l != nil {
			l.found = f // It knows the neighbours that the file has now.
		}
	}
	// While a file is broken or gone, those that it includes look like top-level ones.
	held := map[string]bool{}
	for _, l := range s.links {
		failures = append(failures, l.look(ctx))
		for path := range l.state.Agreed.Disk {
			held[path] = held[path] || l.fault != nil
		}
	}
	for _, f := range found {
		if s.links[f.Path] == nil && !held[f.Path] {
			failures = append(failures, s.adopt(ctx, f))
		}
	}
	return errors.Join(failures...)
}

func isAbsent(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, os.ErrNotExist)
}

// adopt starts serving a file, with the graph that it had before or else a new one.
func (s *Server) adopt(ctx context.Context, found graphfile.Found) error {
	l := &link{server: s, found: found}
	r := l.readAsFound()
	known, err := s.store.FindFile(ctx, found.Path)
	switch {
	case err != nil:
		return err
	case known != nil:
		if err := strictjson.Unmarshal(known.State, &l.state); err != nil {
			return fmt.Errorf("what the database has about %s cannot be read: %w", found.Path, err)
		}
		l.id, err = known.Graph, s.hub.Restore(ctx, known.Graph)
		r = l.readAsFound() // Now it can tell that a file which the graph borrowed from is broken.
	case r.fault != nil:
		s.refuse(found.Path, r.fault)
		return nil
	default:
		err = l.create(ctx, r)
	}
	if err != nil {
		s.refuse(found.Path, fmt.Errorf("cannot serve %s: %w", found.Path, err))
		return nil
	}
	s.links[found.Path] = l
	delete(s.refused, found.Path)
	return l.takeInAndShow(ctx, r)
}

func (l *link) create(ctx context.Context, r reading) error {
	l.state.Agreed = side{Revision: 1, Disk: r.digests, Graph: r.digests}
	encoded, err := strictjson.Marshal(l.state)
	if err == nil {
		l.id, err = l.server.hub.CreateForFile(ctx, l.found.Path, r.graph, encoded)
	}
	return err
}

func (s *Server) refuse(path string, fault error) {
	if before := s.refused[path]; before == nil || before.Error() != fault.Error() {
		slog.Warn("a file will be served once it can be read", "file", s.shown(path), "error", fault)
	}
	s.refused[path] = fault
}
