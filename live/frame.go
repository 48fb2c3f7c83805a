package live

import (
	"slices"
	"sync"

	"github.com/graft/graft/interp"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

// frameCache remembers the newest frame of a run, so that viewers who are in step share the work of making it.
type frameCache struct {
	mu       sync.Mutex
	from, to *run.Picture
	frame    message
}

// frameFor returns what a viewer who has seen one picture, or none, needs in order to see the next. A missed picture
// may have held a result that lasted one tick, or more log than the next one keeps, so a gap calls for a snapshot.
func (c *frameCache) frameFor(runName string, seen, next *run.Picture) message {
	if seen != nil && next.Serial != seen.Serial+1 {
		seen = nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.from != seen || c.to != next {
		c.from, c.to = seen, next
		c.frame = encodeLater(func() any {
			if seen == nil {
				return snapshot(runName, next)
			}
			return changes(seen, next)
		})
	}
	return c.frame
}

func snapshot(runName string, picture *run.Picture) *wire.Frame {
	frame := changes(&run.Picture{}, picture)
	frame.Snapshot = runName
	return frame
}

func changes(before, after *run.Picture) *wire.Frame {
	frame := &wire.Frame{
		Type:     "frame",
		State:    after.State,
		Step:     after.Step,
		Time:     after.Time.Milliseconds(),
		Revision: after.Revision,
		Values:   changedEntries(before.Entries, after.Entries),
		Error:    after.Error,
		Log:      newLines(before.Log, after.Log),
	}
	marks, progress := before.Marks, before.Progress
	if !samePaths(before.Paths, after.Paths) {
		frame.Paths = present(after.Paths)
		marks = make([]interp.Mark, len(after.Marks))
	}
	frame.Marks = changedMarks(marks, after.Marks)
	if frame.Paths != nil || !slices.Equal(progress, after.Progress) {
		frame.Progress = present(after.Progress)
	}
	return frame
}

// present makes a list that is sent even if it is empty.
func present[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func samePaths(a, b []string) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0] || slices.Equal(a, b))
}

func changedMarks(before, after []interp.Mark) []int {
	var pairs []int
	previous := 0
	for i, mark := range after {
		if mark != before[i] {
			pairs = append(pairs, i-previous, int(mark))
			previous = i
		}
	}
	return pairs
}

func changedEntries(before, after []run.Entry) []run.Entry {
	var changed []run.Entry
	// The keys are usually the same and in the same order, and then no index is needed.
	for len(before) > 0 && len(after) > 0 && keyOf(before[0]) == keyOf(after[0]) {
		if !before[0].Value.Equal(after[0].Value) {
			changed = append(changed, after[0])
		}
		before, after = before[1:], after[1:]
	}
	unmatched := make(map[run.Entry]run.Entry, len(before))
	for _, entry := range before {
		unmatched[keyOf(entry)] = entry
	}
	for _, entry := range after {
		if !unmatched[keyOf(entry)].Value.Equal(entry.Value) {
			changed = append(changed, entry)
		}
		delete(unmatched, keyOf(entry))
	}
	for _, entry := range before {
		if _, removed := unmatched[keyOf(entry)]; removed {
			changed = append(changed, keyOf(entry))
		}
	}
	return changed
}

// keyOf returns an entry without its value, which is also how a frame says that the key was removed.
func keyOf(entry run.Entry) run.Entry { return run.Entry{Scope: entry.Scope, Key: entry.Key} }

func newLines(before, after []run.LogLine) []run.LogLine {
	if len(before) == 0 {
		return after
	}
	newest := before[len(before)-1].Serial
	first := len(after)
	for first > 0 && after[first-1].Serial > newest {
		first--
	}
	return after[first:]
}
