package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/graft/graft/graph/graphfile"
)

// gather is how long events and revisions are gathered before they are acted on. It lets most writers finish.
const gather = 100 * time.Millisecond

// watcher says when to look at files, and which graphs have new revisions. It sleeps while neither happens.
//
// It watches folders, since a watch on a file ends when the file is replaced.
type watcher struct {
	events  *fsnotify.Watcher
	running sync.WaitGroup
	// revised holds ids, and wake says that it has some.
	revised sync.Map
	wake    chan struct{}

	// These belong to the goroutine that calls watch: the one that made the watcher until start, and then its own.
	// relevant holds the files that matter and the folders above them, and trees the folders in which new files do.
	relevant, trees map[string]bool
}

func newWatcher() (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	return &watcher{events: events, wake: make(chan struct{}, 1)}, err
}

func (w *watcher) close() error {
	err := w.events.Close()
	w.running.Wait()
	return err
}

func (w *watcher) noteRevision(id string) {
	w.revised.Store(id, true)
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *watcher) start(scan func(), refresh func(id string)) {
	w.running.Go(func() {
		var scanDue, refreshDue <-chan time.Time
		soon := func(due *<-chan time.Time) {
			if *due == nil {
				*due = time.After(gather)
			}
		}
		for {
			select {
			case event, open := <-w.events.Events:
				if !open {
					return
				}
				if w.matters(event) {
					soon(&scanDue)
				}
			case <-w.events.Errors: // Events were lost.
				soon(&scanDue)
			case <-w.wake:
				soon(&refreshDue)
			case <-scanDue:
				scanDue = nil
				scan()
			case <-refreshDue:
				refreshDue = nil
				for id := range w.revised.Range {
					w.revised.Delete(id)
					refresh(id.(string))
				}
			}
		}
	})
}

func (w *watcher) matters(event fsnotify.Event) bool {
	switch path := event.Name; {
	case w.relevant[path] || w.trees[path]:
		return true
	case graphfile.IsSkipped(filepath.Base(path)):
		return false
	case graphfile.HasExtension(path):
		return true
	default:
		info, err := os.Lstat(path)
		return err == nil && info.IsDir() && w.trees[filepath.Dir(path)]
	}
}

// watch covers files, and all that is in and below folders. It reports whether any folder is newly watched.
func (w *watcher) watch(files, folders []string) (added bool, err error) {
	w.relevant, w.trees = map[string]bool{}, map[string]bool{}
	wanted := map[string]bool{}
	for _, file := range files {
		wanted[w.addFile(file)] = true
		if target, err := filepath.EvalSymlinks(file); err == nil {
			wanted[w.addFile(target)] = true
		}
	}
	for _, root := range folders {
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return nil //nolint:nilerr // What cannot be listed holds no graphs.
			}
			if path != root && graphfile.IsSkipped(filepath.Base(path)) {
				return filepath.SkipDir
			}
			w.trees[path], wanted[path] = true, true
			return nil
		})
	}
	for _, folder := range w.events.WatchList() {
		if !wanted[folder] {
			_ = w.events.Remove(folder) // It fails only if the watch has ended by itself.
		}
		delete(wanted, folder)
	}
	before := len(w.events.WatchList())
	for folder := range wanted {
		if failure := w.events.Add(folder); failure != nil && !isHarmless(failure) {
			err = fmt.Errorf("cannot watch %s for changes: %w; serve a smaller folder, or name the files",
				folder, failure)
		}
	}
	return len(w.events.WatchList()) > before, err
}

func isHarmless(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) || errors.Is(err, fsnotify.ErrClosed)
}

// addFile returns the folder to watch for a file: its own, or while that is gone, the nearest one above.
func (w *watcher) addFile(file string) string {
	for path := file; !w.relevant[path]; path = filepath.Dir(path) {
		w.relevant[path] = true
	}
	folder := filepath.Dir(file)
	for isAbsent(folder) && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
	}
	return folder
}
