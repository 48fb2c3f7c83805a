// Package migrations holds the schema of Graft's database as numbered SQL files, each run once and in a transaction of
// its own. A released file never changes; a change to the schema is a new file. The package keeps no state.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"

	"github.com/pressly/goose/v3"
)

//go:embed *.sql
var files embed.FS

// versionTable records which files have run. It also marks a database as Graft's.
const versionTable = "graft_migrations"

// Up brings an SQLite database to the newest schema. It refuses one that belongs to another program, or to a newer
// release.
func Up(ctx context.Context, db *sql.DB) error {
	var foreign bool
	const query = `SELECT count(*) > 0 AND count(*) FILTER (WHERE name = ?) = 0 FROM sqlite_schema`
	if err := db.QueryRowContext(ctx, query, versionTable).Scan(&foreign); err != nil {
		return err
	}
	if foreign {
		return errors.New("it holds another program's tables; choose a different file")
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files,
		goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("a newer release of Graft wrote it (schema %d, and this release knows %d); upgrade Graft",
			current, known)
	}
	_, err = provider.Up(ctx)
	return err
}
