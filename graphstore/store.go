// Package graphstore keeps graphs in SQLite: every revision, named versions, the setups of runs, and which file
// a graph belongs to.
//
// A write is on disk when its method returns, and one that fails changes nothing. Revisions count from 1 and are never
// changed or removed. Each is stored as the diff from the one before; a snapshot now and then keeps loading quick, and
// only the first is needed for correctness. A deleted graph is hidden, not erased: every method but Restore and
// FindFile answers ErrNotFound for it.
//
// Any goroutine may call any method. Writes take turns on one connection, and reads never wait for them. Snapshots are
// written by goroutines of the Store's own, which Close waits for.
package graphstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	_ "github.com/mattn/go-sqlite3" // Registers the driver.

	"github.com/graft/graft/migrations"
)

// The driver ignores a misspelt option, so a test reads these back.
const (
	writerOptions = "_journal_mode=WAL&_synchronous=FULL&_busy_timeout=5000&_foreign_keys=on&_txlock=immediate"
	readerOptions = "_query_only=on&_busy_timeout=5000"
	maxReaders    = 4
)

// Store is an open database.
type Store struct {
	writer, readers *sql.DB
	now             func() time.Time

	snapshots sync.WaitGroup
	// snapshotting holds the id of each graph whose snapshot is being written.
	snapshotting sync.Map
}

// Open opens the database at path. If there is none, it makes one that only this user can read. Revisions and versions
// take their times from now.
func Open(ctx context.Context, path string, now func() time.Time) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	s.now = now
	return s, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	writer, err := connect(path, writerOptions, 1)
	if err != nil {
		return nil, err
	}
	if err := migrations.Up(ctx, writer); err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers, err := connect(path, readerOptions, maxReaders)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return &Store{writer: writer, readers: readers}, nil
}

// createPrivate makes an empty file, whose permissions SQLite copies to its journals. It must not open one that exists:
// closing that would drop the locks of any Store that this process has on it.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func connect(path, options string, connections int) (*sql.DB, error) {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, err := sql.Open("sqlite3", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// Close finishes the snapshots under way and closes the database. Call it once all other calls have returned.
func (s *Store) Close() error {
	s.snapshots.Wait()
	return errors.Join(s.readers.Close(), s.writer.Close())
}

// write runs change in a transaction, and commits unless it fails.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it does nothing, and otherwise the first error matters.
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// writeGraph is write for a change to a graph that must exist.
func (s *Store) writeGraph(ctx context.Context, id string, change func(*sql.Tx, Info) error) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		info, err := findGraph(ctx, tx, id)
		if err != nil {
			return err
		}
		return change(tx, info)
	})
}

// updateGraph runs one statement, whose first argument is the id of a graph that must exist.
func (s *Store) updateGraph(ctx context.Context, statement, id string, args ...any) error {
	return s.writeGraph(ctx, id, func(tx *sql.Tx, _ Info) error {
		_, err := tx.ExecContext(ctx, statement, append([]any{id}, args...)...)
		return err
	})
}

// querier is the pool of readers, or the writer's transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect returns a query's rows, never as nil. Columns says where in a T each column goes.
func collect[T any](ctx context.Context, q querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// timeColumn scans nanoseconds since the Unix epoch.
type timeColumn struct{ *time.Time }

func (c timeColumn) Scan(column any) error {
	var nanoseconds sql.NullInt64
	err := nanoseconds.Scan(column)
	*c.Time = time.Unix(0, nanoseconds.Int64).UTC()
	return err
}
