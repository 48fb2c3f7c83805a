// Package testfiles finds the data that tests in several packages share.
package testfiles

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func projectRoot() string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), "..", "..")
}

// Data returns the path of a file or folder under the project's testdata.
func Data(name string) string { return filepath.Join(projectRoot(), "testdata", name) }

// Corpus returns the path of a file or folder in the corpus of public robot projects, which lies outside the
// repository. Without the corpus it skips the test, or fails it in CI.
func Corpus(t testing.TB, name string) string {
	t.Helper()
	corpus := filepath.Join(projectRoot(), "..", "shared", "corpus")
	if _, err := os.Stat(corpus); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatalf("CI needs the corpus: %v", err)
		}
		t.Skipf("skipped, since the corpus of public trees is absent: %v", err)
	}
	return filepath.Join(corpus, name)
}

// Read returns a file's content, or fails the test.
func Read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
