// Package blackboard stores a run's keys. A key's Cell keeps its address for as long as the Board lives, so that a
// program looks each key up once and values outlast edits.
//
// A Board belongs to the goroutine that steps the run.
package blackboard

import (
	"iter"

	"github.com/graft/graft/graph/value"
)

// Slot names a key in a scope: the instance path of a SubTree node, or "" for the root scope.
type Slot struct {
	Scope, Key string
}

// Cell holds the value of one key.
type Cell struct {
	value  value.Value
	writes uint64
}

// Get returns the value, which is absent while the key does not exist.
func (c *Cell) Get() value.Value { return c.value }

// Set writes the key. An absent value removes it.
func (c *Cell) Set(v value.Value) {
	c.value = v
	c.writes++
}

// Writes counts how often the key has been written.
func (c *Cell) Writes() uint64 { return c.writes }

// Board is every scope of one run. The zero Board is empty and ready to use.
type Board struct {
	cells map[Slot]*Cell
	order []entry
}

type entry struct {
	slot Slot
	cell *Cell
}

// Cell returns the cell of a slot, and makes an empty one if need be.
func (b *Board) Cell(slot Slot) *Cell {
	cell := b.cells[slot]
	if cell == nil {
		if b.cells == nil {
			b.cells = map[Slot]*Cell{}
		}
		cell = &Cell{}
		b.cells[slot] = cell
		b.order = append(b.order, entry{slot, cell})
	}
	return cell
}

// All yields the keys that exist, in an order that later keys do not disturb.
func (b *Board) All() iter.Seq2[Slot, value.Value] {
	return func(yield func(Slot, value.Value) bool) {
		for _, e := range b.order {
			if !e.cell.value.IsZero() && !yield(e.slot, e.cell.value) {
				return
			}
		}
	}
}
