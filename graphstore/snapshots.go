package graphstore

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"log/slog"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/strictjson"
)

// The cost of replaying a diff is its length in bytes plus costOfADiff. A snapshot is due when the diffs since the last
// one cost maxBacklog: after about 400 small edits, or one large one.
const (
	costOfADiff = 256
	maxBacklog  = 128 << 10
)

// Load returns a graph as it was at a revision.
func (s *Store) Load(ctx context.Context, id string, revision int64) (*graph.Graph, error) {
	info, err := s.Info(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := info.checkRevision(revision); err != nil {
		return nil, err
	}
	g, err := s.rebuild(ctx, id, revision)
	if err != nil {
		return nil, fmt.Errorf("cannot load revision %d of graph %q: %w", revision, info.Name, err)
	}
	return g, nil
}

func (s *Store) rebuild(ctx context.Context, id string, revision int64) (*graph.Graph, error) {
	var start int64
	var content []byte
	err := s.readers.QueryRowContext(ctx,
		`SELECT revision, content FROM snapshots WHERE graph = ? AND revision <= ? ORDER BY revision DESC LIMIT 1`,
		id, revision).Scan(&start, &content)
	if err != nil {
		return nil, err
	}
	g, err := unpack(content)
	if err != nil || start == revision {
		return g, err
	}
	edits, err := s.edits(ctx, id, start, revision)
	if err != nil {
		return nil, err
	}
	diffs := make([]*diff.Diff, len(edits))
	for i, edit := range edits {
		diffs[i] = edit.Diff
	}
	return diff.Replay(g, diffs)
}

// startSnapshot encodes g away from the caller and outside any transaction, so that edits wait only for one insert. If
// it is skipped or fails, a snapshot is still due at the next edit.
func (s *Store) startSnapshot(ctx context.Context, id string, revision int64, g *graph.Graph) {
	if _, busy := s.snapshotting.LoadOrStore(id, true); busy {
		return
	}
	s.snapshots.Go(func() {
		defer s.snapshotting.Delete(id)
		content, err := pack(g)
		if err == nil {
			_, err = s.writer.ExecContext(ctx, `INSERT INTO snapshots (graph, revision, content) VALUES (?, ?, ?)`,
				id, revision, content)
		}
		if err != nil {
			slog.WarnContext(ctx, "a snapshot was not stored; no edit is lost", "graph", id, "error", err)
		}
	})
}

func pack(g *graph.Graph) ([]byte, error) {
	text, err := strictjson.Marshal(g)
	if err != nil {
		return nil, err
	}
	var content bytes.Buffer
	zipper := gzip.NewWriter(&content)
	if _, err := zipper.Write(text); err != nil {
		return nil, err
	}
	err = zipper.Close()
	return content.Bytes(), err
}

func unpack(content []byte) (*graph.Graph, error) {
	unzipper, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(unzipper)
	if err != nil {
		return nil, err
	}
	return graph.Decode(text)
}
