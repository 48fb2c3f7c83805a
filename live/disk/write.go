package disk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

func (l *link) notWritten(path, format string, args ...any) error {
	return wire.Errorf(wire.CodeNotWritten,
		"%s was not written: %s", l.server.shown(path), fmt.Sprintf(format, args...))
}

func (l *link) command(ctx context.Context, g *live.Graph, command wire.FilesCommand) error {
	seen := command.Over
	if l.state.Aside != nil {
		seen = cmp.Or(seen, l.state.Aside.Revision)
	}
	if err := l.takeIn(ctx, g, l.read(), command.Keep == "disk"); err != nil {
		return err
	}
	path, chosen := l.found.Path, command.Keep == "editor"
	switch missing := errors.Is(l.fault, errMissing); {
	case command.Keep == "disk" && l.fault != nil:
		return wire.Errorf(wire.CodeConflict, "%s cannot be taken from disk: %v", l.name(), l.fault)
	case command.Keep == "disk":
		return nil
	case missing && !chosen:
		return l.notWritten(path, "it was deleted or moved on disk; bring it back, or choose to write it again")
	case !missing && l.fault != nil:
		return l.notWritten(path, "what is on disk cannot be read, and would be lost; mend or delete it (%s)",
			l.server.explain(l.fault))
	case !missing && l.state.Aside != nil && (!chosen || seen != l.state.Aside.Revision):
		return l.notWritten(path, "it has changed on disk too; choose which side to keep")
	}
	return l.write(ctx, g, chosen)
}

// write writes the files that the newest revision changes. With recreate, it also writes those that are gone.
func (l *link) write(ctx context.Context, g *live.Graph, recreate bool) error {
	revision, head := g.Newest()
	files, mine, err := l.render(head)
	if err != nil {
		return l.notWritten(l.found.Path, "%v", err)
	}
	l.rendered, l.renderedAs = revision, mine
	base, err := g.At(ctx, l.state.Agreed.Revision)
	if err != nil {
		return err
	}
	outdated := outdatedLoans(base, head, l.found.Path)
	agreed := side{Revision: revision, Disk: maps.Clone(l.state.Agreed.Disk), Graph: maps.Clone(l.state.Agreed.Graph)}
	if l.state.Wrote == nil {
		l.state.Wrote = digests{}
	}
	var written, foreign []string
	var failure error
	for _, path := range slices.Sorted(maps.Keys(files)) {
		switch {
		case outdated[path]:
			agreed.Graph[path], agreed.Behind = mine[path], true
		case len(l.known(path)) == 0 && !l.isAsWritten(path):
			foreign = append(foreign, path)
		case mine[path] != agreed.Graph[path] || recreate && isAbsent(path):
			if err := l.writeFile(path, files[path], recreate); err != nil {
				failure = cmp.Or(failure, err)
				continue
			}
			written, agreed.Disk[path], agreed.Graph[path] = append(written, path), mine[path], mine[path]
			l.state.Wrote[path] = mine[path]
		}
	}
	next := state{Agreed: agreed}
	if failure != nil {
		next.Agreed.Revision, next.Aside = l.state.Agreed.Revision, l.state.Aside
	}
	if err := l.remember(ctx, next); err != nil {
		return err
	}
	l.server.lookAtUsersOf(ctx, l, written)
	// The graph's files may now be others, if an include was written or taken out.
	failure = cmp.Or(failure, l.takeIn(ctx, g, l.read(), false))
	for _, path := range foreign {
		if l.state.Agreed.Graph[path] != mine[path] {
			failure = cmp.Or(failure, l.notWritten(path, "the graph was not opened from it; export it instead"))
		}
	}
	return failure
}

// known returns the digests of those contents of a file that a revision holds, and none if it is not the graph's file.
func (l *link) known(path string) []string {
	known := []string{l.state.Agreed.Disk[path]}
	if l.state.Aside != nil {
		known = append(known, l.state.Aside.Disk[path])
	}
	return slices.DeleteFunc(known, func(sum string) bool { return sum == "" })
}

// isAsWritten reports whether a file still holds what this graph last wrote to it.
func (l *link) isAsWritten(path string) bool {
	if l.state.Wrote[path] == "" {
		return false
	}
	current, err := os.ReadFile(path)
	return err == nil && digest(current) == l.state.Wrote[path]
}

// writeFile looks at the file once more, since rendering takes time.
func (l *link) writeFile(path string, data []byte, recreate bool) error {
	current, err := os.ReadFile(path)
	switch known := l.known(path); {
	case errors.Is(err, os.ErrNotExist) && recreate:
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	case err != nil:
	case slices.Equal(current, data):
		return nil
	case len(known) == 0 && digest(current) == l.state.Wrote[path]:
	// The digest of a JSON file is that of its graph, whatever its layout.
	case !slices.Contains(known, digest(current)) && !slices.Contains(known, l.read().digests[path]):
		return l.notWritten(path, "it has just changed on disk; look at that change, and save again")
	}
	if err == nil {
		err = graphfile.WriteFile(path, data)
	}
	if err != nil {
		return l.notWritten(path, "%v; mend that, and write it again", cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

// lookAtUsersOf updates the other graphs that use the files which one has written, without waiting for the watcher.
func (s *Server) lookAtUsersOf(ctx context.Context, writer *link, paths []string) {
	for _, l := range s.links {
		l.found.Refresh()
	}
	for _, l := range s.links {
		if l != writer && slices.ContainsFunc(paths, func(path string) bool { return len(l.known(path)) > 0 }) {
			logFailure(l.look(ctx))
		}
	}
}
