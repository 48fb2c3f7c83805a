package graphstore

import (
	"cmp"
	"context"
	"database/sql"
	"time"
)

// Version is a revision with a name and a note.
type Version struct {
	Name     string
	Note     string
	Revision int64
	Time     time.Time
}

func (v *Version) columns() []any { return []any{&v.Name, &v.Note, &v.Revision, timeColumn{&v.Time}} }

// SaveVersion names a revision, or the newest if revision is 0. It answers ErrConflict if the name is in use.
func (s *Store) SaveVersion(ctx context.Context, id, name, note string, revision int64) (Version, error) {
	if err := cmp.Or(checkName("version", name), checkText("version's note", note, maxNote)); err != nil {
		return Version{}, err
	}
	var version Version
	err := s.writeGraph(ctx, id, func(tx *sql.Tx, info Info) error {
		revision = cmp.Or(revision, info.Revision)
		if err := info.checkRevision(revision); err != nil {
			return err
		}
		saved, err := collect(ctx, tx, (*Version).columns, `
			INSERT INTO versions (graph, name, note, revision, time) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO NOTHING RETURNING name, note, revision, time`, id, name, note, revision, s.now().UnixNano())
		if err != nil || len(saved) == 0 {
			return cmp.Or(err, refuse(ErrConflict, "there is a version named %q already; choose another name", name))
		}
		version = saved[0]
		return nil
	})
	return version, err
}

// Versions returns a graph's versions, the most recently saved first.
func (s *Store) Versions(ctx context.Context, id string) ([]Version, error) {
	return collectOf(ctx, s, (*Version).columns,
		`SELECT name, note, revision, time FROM versions WHERE graph = ? ORDER BY id DESC`, id)
}
