// Package verify holds the assertions that tests in several packages share. Each ends the test when it fails.
package verify

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// NoError checks that err is nil.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal checks that two values are deeply equal, and shows how they differ.
func Equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Fatalf("-want +got:\n%s", difference)
	}
}
