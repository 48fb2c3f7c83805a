package migrations

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/mattn/go-sqlite3"
)

func TestUp(t *testing.T) {
	for _, c := range []struct {
		name, statement, refusal string
		migrated                 bool
	}{
		{name: "empty", statement: `SELECT 1`},
		{name: "current", migrated: true, statement: `INSERT INTO graphs VALUES ('id', 'Patrol', 1, 0, 0, NULL)`},
		{name: "foreign", statement: `CREATE TABLE bookmarks (url)`, refusal: "another program"},
		{name: "newer", migrated: true, refusal: "a newer release of Graft wrote it (schema 9999",
			statement: `INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES (9999, 1)`},
	} {
		t.Run(c.name, func(t *testing.T) {
			db, err := sql.Open("sqlite3", filepath.Join(t.TempDir(), "graft.db"))
			if err == nil && c.migrated {
				err = Up(t.Context(), db)
			}
			if err == nil {
				_, err = db.Exec(c.statement)
			}
			if err != nil {
				t.Fatal(err)
			}
			defer db.Close()
			err = Up(t.Context(), db)
			if (err != nil) != (c.refusal != "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
				t.Fatalf("error = %v, want %q", err, c.refusal)
			}
			if _, err := db.Exec(`SELECT * FROM revisions`); (err != nil) != (c.name == "foreign") {
				t.Fatalf("reading the revisions: %v", err)
			}
		})
	}
}
