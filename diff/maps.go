package diff

import (
	"cmp"
	"maps"
	"slices"
)

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

// writable returns a copy that is not nil.
func writable[K comparable, V any](m map[K]V) map[K]V {
	if m == nil {
		return map[K]V{}
	}
	return maps.Clone(m)
}

// copyOf returns a copy that is nil if it is empty, as the optional maps of a graph are.
func copyOf[K comparable, V any](m map[K]V) map[K]V { return maps.Clone(nilIfEmpty(m)) }

func nilIfEmpty[K comparable, V any](m map[K]V) map[K]V {
	if len(m) == 0 {
		return nil
	}
	return m
}

// put sets an entry of a map that may be nil.
func put[K comparable, V any](m *map[K]V, key K, v V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = v
}

// setEntry sets an entry of an optional map, or deletes it if v is nil.
func setEntry[K comparable, V any](m *map[K]V, key K, v *V) {
	if v != nil {
		put(m, key, *v)
		return
	}
	delete(*m, key)
	*m = nilIfEmpty(*m)
}

// replaceEntries stores a copy of each change, and deletes the entries whose change is nil.
func replaceEntries[V any](entries, changes map[string]*V, clone func(V) *V) {
	for name, change := range changes {
		if change == nil {
			delete(entries, name)
		} else {
			entries[name] = clone(*change)
		}
	}
}

// changedEntries returns the entries of b that a lacks or has otherwise, and nil for each that only a has.
func changedEntries[K comparable, V any](a, b map[K]V, equal func(V, V) bool) map[K]*V {
	var changes map[K]*V
	for key := range a {
		if _, kept := b[key]; !kept {
			put(&changes, key, nil)
		}
	}
	for key, now := range b {
		if was, had := a[key]; !had || !equal(was, now) {
			put(&changes, key, new(now))
		}
	}
	return changes
}

// changedValues is changedEntries with the zero value for an entry that is gone.
func changedValues[V any](a, b map[string]V, equal func(V, V) bool) map[string]V {
	var changes map[string]V
	for name, change := range changedEntries(a, b, equal) {
		if change == nil {
			change = new(V)
		}
		put(&changes, name, *change)
	}
	return changes
}
