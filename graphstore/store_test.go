package graphstore

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
)

// second is the time of the nth reading of a test store's clock.
func second(n int64) time.Time { return time.Unix(1_800_000_000+n, 7).UTC() }

func openAt(t testing.TB, path string) *Store {
	t.Helper()
	var readings atomic.Int64
	s, err := Open(t.Context(), path, func() time.Time { return second(readings.Add(1)) })
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func tempPath(t testing.TB) string { return filepath.Join(t.TempDir(), "graft.db") }

// withGraph returns a store that holds one empty graph, and that graph's id.
func withGraph(t testing.TB) (*Store, string) {
	s := openAt(t, tempPath(t))
	return s, must(s.Create(t.Context(), "Patrol", graph.New())).ID
}

// appendNothing stores an empty diff to an empty graph.
func appendNothing(ctx context.Context, s *Store, id string, head int64, diffID string) error {
	edit := Edit{Diff: &diff.Diff{}, DiffID: diffID, Client: "tab", Summary: "None"}
	return errorOf(s.Append(ctx, id, head, graph.New(), edit))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errorOf[T any](_ T, err error) error { return err }

func requireEqual[T any](t testing.TB, want, got T) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Fatalf("(-want +got):\n%s", difference)
	}
}

func requireError(t testing.TB, want, got error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("error = %v, want %v", got, want)
	}
}

func TestOptionsTakeEffect(t *testing.T) {
	s, _ := withGraph(t)
	for db, pragmas := range map[*sql.DB]map[string]string{
		s.writer:  {"journal_mode": "wal", "synchronous": "2", "busy_timeout": "5000", "foreign_keys": "1"},
		s.readers: {"journal_mode": "wal", "busy_timeout": "5000", "query_only": "1"},
	} {
		for name, want := range pragmas {
			var got string
			check(t, db.QueryRow("PRAGMA "+name).Scan(&got))
			requireEqual(t, name+"="+want, name+"="+got)
		}
	}
	requireEqual(t, 1, s.writer.Stats().MaxOpenConnections)
	if _, err := s.readers.Exec(`UPDATE graphs SET name = 'x'`); err == nil {
		t.Fatal("a reader could write")
	}
}

func TestATransactionLocksOutWritersAtOnceButNotReaders(t *testing.T) {
	path := tempPath(t)
	s := openAt(t, path)
	other := must(connect(path, "_busy_timeout=0", 1))
	defer other.Close()
	check(t, s.write(t.Context(), func(*sql.Tx) error {
		if _, err := other.Exec(`DELETE FROM setups`); err == nil || !strings.Contains(err.Error(), "locked") {
			t.Errorf("a second writer got %v, want a locked database", err)
		}
		return errorOf(s.List(t.Context()))
	}))
}

func TestFilesArePrivateAndWhereAsked(t *testing.T) {
	t.Chdir(t.TempDir())
	for i, name := range []string{"a b.db", "a?mode=memory", "a#b", "a%41", "é&=.db", ":memory:", "file:a"} {
		folder := strings.Repeat("?", i+1)
		s := openAt(t, filepath.Join(folder, name))
		must(s.Create(t.Context(), "Patrol", graph.New()))
		modes := map[string]os.FileMode{}
		for _, entry := range must(os.ReadDir(folder)) {
			modes[entry.Name()] = must(entry.Info()).Mode()
		}
		requireEqual(t, map[string]os.FileMode{name: 0o600, name + "-wal": 0o600, name + "-shm": 0o600}, modes)
		requireEqual(t, 0o700, must(os.Stat(folder)).Mode().Perm())
	}
}

func TestOpenLeavesAFileThatIsNoDatabase(t *testing.T) {
	path, text := tempPath(t), strings.Repeat("<root/>\n", 100)
	check(t, os.WriteFile(path, []byte(text), 0o600))
	if _, err := Open(t.Context(), path, time.Now); err == nil || !strings.Contains(err.Error(), path) {
		t.Fatalf("error = %v, want one that names the file", err)
	}
	requireEqual(t, text, string(must(os.ReadFile(path))))
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	s, id := withGraph(t)
	ctx := t.Context()
	// The trigger fails Append's second statement, after its first has run.
	must(s.writer.Exec(`CREATE TRIGGER fail BEFORE UPDATE ON graphs BEGIN SELECT raise(ABORT, 'no'); END`))
	if appendNothing(ctx, s, id, 1, "d") == nil {
		t.Fatal("the write succeeded")
	}
	must(s.writer.Exec(`DROP TRIGGER fail`))

	must(s.writer.Exec(`PRAGMA max_page_count = 1`))
	large := &diff.Diff{SetFiles: map[string]*graph.File{"f": {Text: strings.Repeat("x", 100_000)}}}
	_, err := s.Append(ctx, id, 1, must(diff.Apply(graph.New(), large)), Edit{Diff: large, DiffID: "d"})
	if err == nil || !strings.Contains(err.Error(), "full") {
		t.Fatalf("error = %v, want a full disk", err)
	}
	must(s.writer.Exec(`PRAGMA max_page_count = 100000`))

	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	requireError(t, context.Canceled, appendNothing(cancelled, s, id, 1, "d"))

	requireEqual(t, 1, len(must(s.History(ctx, id, 0, 10))))
	check(t, appendNothing(ctx, s, id, 1, "d"))
}
