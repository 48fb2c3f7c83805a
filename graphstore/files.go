package graphstore

import (
	"context"
	"database/sql"

	"github.com/graft/graft/graph"
)

// File ties a graph to the file that it was opened from.
type File struct {
	Graph string
	// State is JSON that the store does not look into.
	State []byte
}

// CreateForFile is Create for the graph of the file at path, which must have no graph yet.
func (s *Store) CreateForFile(
	ctx context.Context, name string, g *graph.Graph, path string, state []byte,
) (Info, error) {
	return s.create(ctx, name, g, func(tx *sql.Tx, id string) error {
		_, err := tx.ExecContext(ctx,
			`INSERT INTO files (graph, path, state) VALUES (?, ?, ?)`, id, path, string(state))
		return err
	})
}

// FindFile returns the graph of the file at path, even a deleted one, or nil if it has none.
func (s *Store) FindFile(ctx context.Context, path string) (*File, error) {
	found, err := collect(ctx, s.readers, func(f *File) []any { return []any{&f.Graph, &f.State} },
		`SELECT graph, state FROM files WHERE path = ?`, path)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// PutFileState replaces the state of a graph's file.
func (s *Store) PutFileState(ctx context.Context, id string, state []byte) error {
	return s.updateGraph(ctx, `UPDATE files SET state = ?2 WHERE graph = ?1`, id, string(state))
}
