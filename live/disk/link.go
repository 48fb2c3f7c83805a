package disk

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

// digests holds a hash of each file's content, by absolute path.
type digests map[string]string

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// changedFrom lists, in order, the files of d that are otherwise or absent in old.
func (d digests) changedFrom(old digests) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d)), func(path string) bool { return d[path] == old[path] })
}

// side is one state of the files, and the revision that holds it.
type side struct {
	Revision int64 `json:"revision"`
	// Disk is of the graph as it was read, and Graph is of the revision. They differ where the files name node ids.
	Disk  digests `json:"disk"`
	Graph digests `json:"graph"`
	// Behind says that the revision has outdated loans, so the files are to be taken in even if they stay as they are.
	Behind bool `json:"behind,omitzero"`
}

func (s side) holds(r reading) bool { return !s.Behind && maps.Equal(r.digests, s.Disk) }

// state is what is stored about a graph's files.
type state struct {
	// Agreed is how the files were when they were last written or taken in.
	Agreed side `json:"agreed"`
	// Aside is how they are now, while that conflicts with the newest revision.
	Aside *side `json:"aside,omitzero"`
	// Wrote is what was last written to each file. A write may take a file out of the graph, as when the one tree that
	// was borrowed from it is deleted, and a rollback must still be able to undo that.
	Wrote digests `json:"wrote,omitzero"`
}

// link joins a graph to its files. The server's lock guards it.
type link struct {
	server *Server
	found  graphfile.Found
	id     string
	state  state
	// fault is why the files could not be read at the last look.
	fault error

	// renderedAs holds the digests of the revision that was last rendered.
	rendered   int64
	renderedAs digests
}

func (l *link) name() string { return l.server.shown(l.found.Path) }

func (l *link) remember(ctx context.Context, next state) error {
	next.Wrote = l.state.Wrote
	encoded, err := strictjson.Marshal(next)
	if err == nil {
		err = l.server.store.PutFileState(ctx, l.id, encoded)
	}
	if err == nil {
		l.state = next
	}
	return err
}

func (l *link) render(g *graph.Graph) (map[string][]byte, digests, error) {
	files, _, err := graphfile.Render(g, l.found.Path, l.server.options.Catalog)
	if err != nil {
		// No file has this digest, so a graph that cannot be rendered counts as unwritten.
		return nil, digests{l.found.Path: "none"}, err
	}
	sums := digests{}
	for path, data := range files {
		sums[path] = digest(data)
	}
	return files, sums, nil
}

func (l *link) digestsOf(g *graph.Graph) digests {
	_, sums, _ := l.render(g)
	return sums
}

func (l *link) digestsAt(revision int64, g *graph.Graph) digests {
	if l.rendered != revision {
		l.rendered, l.renderedAs = revision, l.digestsOf(g)
	}
	return l.renderedAs
}

// reading is what one look at the files found: a graph and its digests, or a fault.
type reading struct {
	graph   *graph.Graph
	digests digests
	fault   error
}

var errMissing = errors.New("the file is not there")

func (l *link) read() reading {
	l.found.Refresh()
	return l.readAsFound()
}

// readAsFound is for a round of looks at many graphs, which share one search of their neighbours.
func (l *link) readAsFound() reading {
	fresh, err := l.found.Open()
	if err != nil && isAbsent(l.found.Path) {
		err = errMissing
	}
	if err != nil {
		return reading{fault: err}
	}
	_, sums, err := l.render(fresh)
	if err != nil {
		return reading{fault: err}
	}
	// Opening passes over a broken neighbour, which would take from the graph what it had borrowed there.
	for _, path := range l.state.Agreed.Disk.changedFrom(sums) {
		if sums[path] != "" {
			continue
		}
		_, err := graphfile.Open(path, graphfile.Options{Catalog: l.server.options.Catalog})
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return reading{fault: err}
		}
	}
	return reading{graph: fresh, digests: sums}
}

// withGraph keeps the graph open while act runs, and then shows how it stands to its files.
func (l *link) withGraph(ctx context.Context, act func(*live.Graph) error) error {
	g, err := l.server.hub.Open(ctx, l.id)
	if err != nil {
		return err
	}
	defer g.Release()
	if err := act(g); err != nil {
		logFailure(l.show(ctx, g))
		return err
	}
	return l.show(ctx, g)
}

func (l *link) show(ctx context.Context, g *live.Graph) (err error) {
	revision, head := g.Newest()
	files := wire.Files{Path: l.found.Path, Name: l.name(), Missing: errors.Is(l.fault, errMissing)}
	for _, path := range l.digestsAt(revision, head).changedFrom(l.state.Agreed.Graph) {
		files.Unwritten = append(files.Unwritten, l.server.shown(path))
	}
	if l.fault != nil && !files.Missing {
		files.Unreadable = l.server.explain(l.fault)
	}
	if l.state.Aside != nil && l.fault == nil {
		files.Conflict, err = l.describeConflict(ctx, g, head)
	}
	g.ShowFiles(files)
	return err
}

func (l *link) describeConflict(ctx context.Context, g *live.Graph, head *graph.Graph) (*wire.Conflict, error) {
	conflict := &wire.Conflict{Revision: l.state.Aside.Revision}
	base, err := g.At(ctx, l.state.Agreed.Revision)
	if err != nil {
		return conflict, err
	}
	aside, err := g.At(ctx, conflict.Revision)
	if err == nil {
		conflict.Disk, conflict.Editor = changes(base, aside), changes(base, head)
	}
	return conflict, err
}

// maxChanges is how many of one side's changes are put into words.
const maxChanges = 8

func changes(before, after *graph.Graph) []string {
	all := diff.Describe(before, after)
	if len(all) == 0 {
		return []string{diff.Summary(before, after)}
	}
	var sentences []string
	for _, change := range all[:min(len(all), maxChanges)] {
		sentences = append(sentences, change.Text)
	}
	if len(all) > maxChanges {
		sentences = append(sentences, fmt.Sprintf("And %d more", len(all)-maxChanges))
	}
	return sentences
}
