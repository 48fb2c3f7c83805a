package live

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/interp"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

// screen is what an editor makes of frames.
type screen struct {
	Paths    []string
	Marks    []interp.Mark
	Progress []interp.Progress
	Values   map[[2]string]value.Value
	Log      []run.LogLine
}

func (s *screen) show(frame wire.Frame) {
	if frame.Snapshot != "" {
		*s = screen{Values: map[[2]string]value.Value{}}
	}
	if frame.Paths != nil {
		s.Paths, s.Marks = frame.Paths, make([]interp.Mark, len(frame.Paths))
	}
	for i, index := 0, 0; i < len(frame.Marks); i += 2 {
		index += frame.Marks[i]
		s.Marks[index] = interp.Mark(frame.Marks[i+1])
	}
	if frame.Progress != nil {
		s.Progress = frame.Progress
	}
	for _, entry := range frame.Values {
		s.Values[[2]string{entry.Scope, entry.Key}] = entry.Value
	}
	maps.DeleteFunc(s.Values, func(_ [2]string, v value.Value) bool { return v.IsZero() })
	s.Log = append(s.Log, frame.Log...)
}

func randomPictureAfter(random *rand.Rand, before *run.Picture) *run.Picture {
	p := &run.Picture{Serial: before.Serial + 1, Paths: before.Paths, Log: slices.Clone(before.Log)}
	if random.IntN(4) == 0 {
		p.Paths = convert(random.Perm(random.IntN(4)), func(n int) string { return fmt.Sprint("n", n) })
	}
	for i := range p.Paths {
		p.Marks = append(p.Marks, interp.Mark(random.IntN(3)*100))
		if random.IntN(3) == 0 {
			p.Progress = append(p.Progress, interp.Progress{Node: i})
		}
	}
	values := []value.Value{value.Null(), value.Int(1), value.Real(1), value.String("1")}
	for _, n := range random.Perm(4)[:random.IntN(5)] {
		entry := run.Entry{Scope: "u"[:n%2], Key: fmt.Sprint(n / 2), Value: values[random.IntN(4)]}
		p.Entries = append(p.Entries, entry)
	}
	for range random.IntN(3) / 2 {
		p.Log = append(p.Log, run.LogLine{Serial: int64(len(p.Log)) + 1})
	}
	return p
}

func decodeFrame(t *testing.T, m message) (frame wire.Frame) {
	t.Helper()
	data, err := m()
	verify.NoError(t, err)
	verify.NoError(t, strictjson.Unmarshal(data, &frame))
	return frame
}

func TestFramesRebuildEveryPicture(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		var (
			cache frameCache
			shown screen
			seen  *run.Picture
		)
		for picture := (&run.Picture{}); picture.Serial < 40; {
			if picture = randomPictureAfter(random, picture); random.IntN(10) == 0 {
				continue
			}
			frame := decodeFrame(t, cache.frameFor("main", seen, picture))
			if inStep := seen != nil && seen.Serial+1 == picture.Serial; inStep == (frame.Snapshot == "main") {
				t.Fatalf("in step: %v, yet snapshot is %q", inStep, frame.Snapshot)
			}
			shown.show(frame)
			seen = picture
			want := screen{picture.Paths, picture.Marks, picture.Progress, map[[2]string]value.Value{}, picture.Log}
			for _, entry := range picture.Entries {
				want.Values[[2]string{entry.Scope, entry.Key}] = entry.Value
			}
			if difference := cmp.Diff(want, shown, cmpopts.EquateEmpty()); difference != "" {
				t.Fatal(difference)
			}
		}
	}
}

func TestAFrameHoldsOnlyChangesAndIsEncodedOnce(t *testing.T) {
	picture := func(serial int64, mark interp.Mark) *run.Picture {
		return &run.Picture{
			Serial: serial, State: run.Running, Paths: []string{"a", "b"}, Marks: []interp.Mark{1, mark},
			Progress: []interp.Progress{{}}, Entries: []run.Entry{{Key: "k", Value: value.String("v")}},
			Log: []run.LogLine{{Serial: 1}},
		}
	}
	var cache frameCache
	before, after := picture(1, 1), picture(2, 2)
	first, err := cache.frameFor("main", before, after)()
	verify.NoError(t, err)
	const want = `{"type":"frame","state":"running","step":0,"time":0,"revision":0,"marks":[1,2]}`
	if string(first) != want {
		t.Errorf("got %s", first)
	}
	second, err := cache.frameFor("main", before, after)()
	verify.NoError(t, err)
	if &first[0] != &second[0] {
		t.Error("a second viewer's frame was encoded afresh")
	}
}
