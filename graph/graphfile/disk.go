package graphfile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

// MaxBytes is the most that is read of one file, or of all the files of one upload.
const MaxBytes = 128 << 20

// ErrTooLarge is in the chain of an error for input past a limit.
var ErrTooLarge = errors.New("too large")

// clockGrain is the coarsest step of a file system's times. A file read that soon after it changed may change again
// and keep its time.
const clockGrain = 2 * time.Second

// disk is the shelf of the file system. It parses a file again only when it has changed.
type disk struct {
	mu    sync.Mutex
	known map[string]*diskFile
	// neighbourhoods holds a *neighbourhood for each search.
	neighbourhoods sync.Map
}

type diskFile struct {
	*content
	info     fs.FileInfo
	read     time.Time
	digest   [sha256.Size]byte
	identity string
}

func newDisk() *disk { return &disk{known: map[string]*diskFile{}} }

func isAbsent(err error) bool { return errors.Is(err, fs.ErrNotExist) }

func (d *disk) load(path string) (*content, error) {
	now := time.Now()
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, syscall.ENOTDIR), err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a plain file: %w", path, fs.ErrNotExist)
	case err != nil:
		return nil, err
	case info.Size() > MaxBytes:
		return nil, fmt.Errorf("%s is %w: the limit is %d MiB", path, ErrTooLarge, MaxBytes>>20)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	old := d.known[path]
	if old != nil && os.SameFile(old.info, info) && old.info.Size() == info.Size() &&
		old.info.ModTime().Equal(info.ModTime()) && old.read.Sub(info.ModTime()) > clockGrain {
		return old.content, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file := &diskFile{info: info, read: now, digest: sha256.Sum256(data)}
	if old != nil && os.SameFile(old.info, info) {
		file.identity = old.identity
	} else {
		file.identity = identityOf(path)
	}
	if old != nil && old.digest == file.digest {
		file.content = old.content
	} else {
		file.content = readContent(path, data, IsJSON(path))
	}
	d.known[path] = file
	return file.content, nil
}

func (d *disk) identity(path string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	if file := d.known[path]; file != nil {
		return file.identity
	}
	return identityOf(path)
}

func identityOf(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return realPath(path)
}

func (*disk) packageFolders(name string) []string {
	var folders []string
	for _, prefix := range filepath.SplitList(os.Getenv("AMENT_PREFIX_PATH")) {
		if prefix != "" {
			folders = append(folders, filepath.Join(prefix, "share", name))
		}
	}
	return folders
}

// bounds limit a search of a folder: how many entries it looks at, and how many files it lists.
type bounds struct{ entries, files int }

// list returns the files in and below a folder that may hold a graph, the shallowest first, and whether that is all
// of them. It enters neither hidden and build folders nor links to folders, nor those that it may not read.
func list(root string, limit bounds) (paths []string, complete bool) {
	seen := 0
	for folders := []string{root}; len(folders) > 0; folders = folders[1:] {
		entries, _ := os.ReadDir(folders[0])
		for _, entry := range entries {
			if seen++; seen > limit.entries {
				return paths, false
			}
			switch name := entry.Name(); {
			case entry.IsDir() && !IsSkipped(name):
				folders = append(folders, filepath.Join(folders[0], name))
			case entry.IsDir() || isHidden(name) || !HasExtension(name):
			case len(paths) == limit.files:
				return paths, false
			default:
				paths = append(paths, filepath.Join(folders[0], name))
			}
		}
	}
	return paths, true
}
