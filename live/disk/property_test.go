package disk_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
)

func TestWhateverIsOverwrittenCanBeReturnedTo(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p, g := newPatrol(t)
			random := rand.New(rand.NewPCG(seed, 1))
			writes := []func() error{
				g.save,
				func() error { return g.rollBack(1 + random.Int64N(g.info().Revision)) },
				func() error { return g.command(wire.FilesCommand{Keep: "editor"}) },
				func() error { return g.command(wire.FilesCommand{Keep: "disk"}) },
			}
			overwritten := map[string]bool{}
			for step := range 60 {
				switch roll := random.IntN(10); {
				case roll < 3:
					g.setPort("open", "force", fmt.Sprint(step))
				case roll < 5:
					p.put(g.file, patrolWith("night", fmt.Sprint(step)))
				case roll < 6:
					p.restart()
				default:
					before := g.onDisk()
					if err := writes[roll-6](); err != nil {
						verify.Equal(t, live.Explain(err).Code, wire.CodeNotWritten)
						verify.Equal(t, g.onDisk(), before)
						continue
					}
					g.wantInStep()
					overwritten[before] = true
				}
			}
			for revision := range g.info().Revision {
				delete(overwritten, g.textAt(revision+1))
			}
			verify.Equal(t, overwritten, map[string]bool{})
		})
	}
}
