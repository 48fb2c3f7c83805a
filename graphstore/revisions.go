package graphstore

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"math"
	"time"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/internal/strictjson"
)

// Edit is a diff, and where it came from.
type Edit struct {
	Diff *diff.Diff
	// DiffID, if any, is the sender's name for the diff. It is unique within a graph.
	DiffID string
	Client string
	// Author is what the person who made it calls themselves, if that is known.
	Author string
	// Summary says in words what changed.
	Summary string
}

// Revision is a line of a graph's history.
type Revision struct {
	Revision int64
	Time     time.Time
	Client   string
	Author   string
	Summary  string
}

// MaxPage is the most revisions that History returns at once.
const MaxPage = 1000

// Append stores edits, all or none, as the revisions after head, and returns the number of the last. Result must be
// what diff.Apply made of them and the graph at head. It answers ErrConflict if head is not the newest revision, or a
// diff's id is in use.
func (s *Store) Append(ctx context.Context, id string, head int64, result *graph.Graph, edits ...Edit) (int64, error) {
	texts := make([]string, len(edits))
	for i, edit := range edits {
		var err error
		if texts[i], err = edit.encode(); err != nil {
			return 0, err
		}
	}
	var backlog int64
	newest := head + int64(len(edits))
	err := s.writeGraph(ctx, id, func(tx *sql.Tx, info Info) error {
		if info.Revision != head {
			return refuse(ErrConflict, "graph %q is at revision %d, not %d; open it again",
				info.Name, info.Revision, head)
		}
		now := s.now().UnixNano()
		for i, edit := range edits {
			if first, err := findDiff(ctx, tx, id, edit.DiffID); err != nil || first != 0 {
				return cmp.Or(err, refuse(ErrConflict, "diff %q is stored already, as revision %d", edit.DiffID, first))
			}
			err := tx.QueryRowContext(ctx, insertRevision, id, head+int64(i), now,
				edit.DiffID, edit.Client, edit.Summary, len(texts[i])+costOfADiff, texts[i], edit.Author).Scan(&backlog)
			if err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `UPDATE graphs SET head = ?, nodes = ?, updated = ? WHERE id = ?`,
			newest, len(result.Nodes), now, id)
		return err
	})
	if err != nil {
		return 0, err
	}
	if backlog >= maxBacklog {
		s.startSnapshot(context.WithoutCancel(ctx), id, newest, result)
	}
	return newest, nil
}

// insertRevision adds the revision after ?2, and returns the cost of replaying it from the last snapshot.
const insertRevision = `
	INSERT INTO revisions (graph, revision, time, diff_id, client, summary, cost, diff, author)
	VALUES (?1, ?2 + 1, ?3, nullif(?4, ''), ?5, ?6,
		?7 + (SELECT cost FROM revisions WHERE graph = ?1 AND revision = ?2), ?8, ?9)
	RETURNING cost - (SELECT cost FROM revisions WHERE graph = ?1
		AND revision = (SELECT max(revision) FROM snapshots WHERE graph = ?1))`

// encode returns the diff as JSON. It reads that back, since one unreadable diff would cut off all later revisions.
func (e Edit) encode() (string, error) {
	if err := cmp.Or(checkText("diff's id", e.DiffID, maxName), checkText("client's id", e.Client, maxName),
		checkText("author's name", e.Author, maxName)); err != nil {
		return "", err
	}
	text, err := strictjson.Marshal(e.Diff)
	if err == nil {
		_, err = diff.Decode(text)
	}
	if err != nil {
		return "", refuse(ErrInvalid, "the diff cannot be stored: %v", err)
	}
	return string(text), nil
}

// FindDiff returns the revision that the diff with the given id became, or 0 if there is none.
func (s *Store) FindDiff(ctx context.Context, id, diffID string) (int64, error) {
	if _, err := s.Info(ctx, id); err != nil {
		return 0, err
	}
	return findDiff(ctx, s.readers, id, diffID)
}

func findDiff(ctx context.Context, q querier, id, diffID string) (int64, error) {
	found, err := collect(ctx, q, func(revision *int64) []any { return []any{revision} },
		`SELECT revision FROM revisions WHERE graph = ? AND diff_id = ?`, id, diffID)
	if err != nil || len(found) == 0 {
		return 0, err
	}
	return found[0], nil
}

// EditsSince returns the edits that came after the revision base, the oldest first: the one at index i made revision
// base+1+i.
func (s *Store) EditsSince(ctx context.Context, id string, base int64) ([]Edit, error) {
	info, err := s.Info(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := info.checkRevision(base); err != nil {
		return nil, err
	}
	return s.edits(ctx, id, base, info.Revision)
}

func (s *Store) edits(ctx context.Context, id string, after, through int64) ([]Edit, error) {
	columns := func(e *Edit) []any { return []any{diffColumn{&e.Diff}, &e.DiffID, &e.Client, &e.Author, &e.Summary} }
	edits, err := collect(ctx, s.readers, columns, `
		SELECT diff, coalesce(diff_id, ''), client, author, summary FROM revisions
		WHERE graph = ? AND revision > ? AND revision <= ? ORDER BY revision`, id, after, through)
	if err == nil && int64(len(edits)) != through-after {
		return nil, fmt.Errorf("the database is damaged: revisions between %d and %d are missing", after, through)
	}
	return edits, err
}

// diffColumn scans a diff's JSON.
type diffColumn struct{ diff **diff.Diff }

func (c diffColumn) Scan(column any) error {
	text, _ := column.(string)
	return strictjson.Unmarshal([]byte(text), c.diff)
}

// History returns up to limit revisions older than before, the newest first. If before is 0 it starts at the newest.
func (s *Store) History(ctx context.Context, id string, before int64, limit int) ([]Revision, error) {
	if limit < 1 || limit > MaxPage {
		return nil, refuse(ErrInvalid, "the limit is %d; it must be from 1 to %d", limit, MaxPage)
	}
	columns := func(r *Revision) []any {
		return []any{&r.Revision, timeColumn{&r.Time}, &r.Client, &r.Author, &r.Summary}
	}
	return collectOf(ctx, s, columns, `
		SELECT revision, time, client, author, summary FROM revisions
		WHERE graph = ? AND revision < ? ORDER BY revision DESC LIMIT ?`, id, cmp.Or(before, math.MaxInt64), limit)
}
