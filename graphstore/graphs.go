package graphstore

import (
	"context"
	"crypto/rand"
	"database/sql"
	"strings"
	"time"

	"github.com/graft/graft/graph"
)

// Info describes a graph as of its newest revision.
type Info struct {
	ID       string
	Name     string
	Revision int64
	Nodes    int
	Updated  time.Time
	// File is the path of the file that the graph was opened from, if it was.
	File string
}

const selectInfo = `SELECT id, name, head, nodes, updated, coalesce(path, '')
	FROM graphs LEFT JOIN files ON graph = id WHERE deleted IS NULL `

func (i *Info) columns() []any {
	return []any{&i.ID, &i.Name, &i.Revision, &i.Nodes, timeColumn{&i.Updated}, &i.File}
}

// idLength gives 80 random bits.
const idLength = 16

// Create stores g under a new id, as revision 1. Names need not be unique.
func (s *Store) Create(ctx context.Context, name string, g *graph.Graph) (Info, error) {
	return s.create(ctx, name, g, func(*sql.Tx, string) error { return nil })
}

// create calls also, with the new id, within its transaction.
func (s *Store) create(
	ctx context.Context, name string, g *graph.Graph, also func(*sql.Tx, string) error,
) (Info, error) {
	if err := checkName("graph", name); err != nil {
		return Info{}, err
	}
	if err := g.Validate(); err != nil {
		return Info{}, refuse(ErrInvalid, "%v", err)
	}
	content, err := pack(g)
	if err != nil {
		return Info{}, refuse(ErrInvalid, "the graph cannot be written as JSON: %v", err)
	}
	id, now := strings.ToLower(rand.Text()[:idLength]), s.now().UnixNano()
	var info Info
	err = s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO graphs (id, name, head, nodes, updated) VALUES (?, ?, 1, ?, ?);
			INSERT INTO revisions (graph, revision, time, client, summary, cost) VALUES (?, 1, ?, '', 'Created', 0);
			INSERT INTO snapshots (graph, revision, content) VALUES (?, 1, ?)`,
			id, name, len(g.Nodes), now,
			id, now,
			id, content)
		if err == nil {
			err = also(tx, id)
		}
		if err != nil {
			return err
		}
		info, err = findGraph(ctx, tx, id)
		return err
	})
	return info, err
}

// List returns the graphs, the most recently edited first.
func (s *Store) List(ctx context.Context) ([]Info, error) {
	return collect(ctx, s.readers, (*Info).columns, selectInfo+`ORDER BY updated DESC, graphs.rowid DESC`)
}

// Info describes one graph.
func (s *Store) Info(ctx context.Context, id string) (Info, error) {
	return findGraph(ctx, s.readers, id)
}

func findGraph(ctx context.Context, q querier, id string) (Info, error) {
	found, err := collect(ctx, q, (*Info).columns, selectInfo+`AND id = ?`, id)
	if err != nil {
		return Info{}, err
	}
	if len(found) == 0 {
		return Info{}, refuse(ErrNotFound, "there is no graph %.64q", id)
	}
	return found[0], nil
}

func (i *Info) checkRevision(revision int64) error {
	if revision < 1 || revision > i.Revision {
		return refuse(ErrNotFound, "graph %q has no revision %d; its newest is %d", i.Name, revision, i.Revision)
	}
	return nil
}

// Rename gives a graph a new name. That is not a revision.
func (s *Store) Rename(ctx context.Context, id, name string) error {
	if err := checkName("graph", name); err != nil {
		return err
	}
	return s.updateGraph(ctx, `UPDATE graphs SET name = ?2 WHERE id = ?1`, id, name)
}

// Delete hides a graph until it is restored.
func (s *Store) Delete(ctx context.Context, id string) error {
	return s.updateGraph(ctx, `UPDATE graphs SET deleted = ?2 WHERE id = ?1`, id, s.now().UnixNano())
}

// Restore brings back a deleted graph with its history, versions and setups. It leaves any other graph as it is.
func (s *Store) Restore(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `UPDATE graphs SET deleted = NULL WHERE id = ?`, id); err != nil {
			return err
		}
		_, err := findGraph(ctx, tx, id)
		return err
	})
}

// collectOf is collect for a query whose first argument is the id of a graph that must exist.
func collectOf[T any](
	ctx context.Context, s *Store, columns func(*T) []any, query, id string, args ...any,
) ([]T, error) {
	if _, err := s.Info(ctx, id); err != nil {
		return nil, err
	}
	return collect(ctx, s.readers, columns, query, append([]any{id}, args...)...)
}
