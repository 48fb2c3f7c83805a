package web_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/graft/graft/internal/testfiles"
	"github.com/graft/graft/internal/verify"
	"github.com/graft/graft/live/wire"
)

// BenchmarkDiffToFrame times an edit from its sending on a socket to its ack, and to the first frame in which it runs.
// The tree loops at 1 kHz, the edits add and remove a leaf by turns, and each is committed to disk.
func BenchmarkDiffToFrame(b *testing.B) {
	edits := []string{
		`{"add_nodes": {"leaf": {"type": "AlwaysFailure"}},
			"place": [{"node": "leaf", "parent": "n1", "before": "n2"}]}`,
		`{"remove_nodes": ["leaf"]}`,
	}
	for _, name := range []string{"control-100", "control-1000", "control-10000"} {
		b.Run(name, func(b *testing.B) {
			s := newServer(b)
			g := s.create(string(testfiles.Read(b, testfiles.Data("bench/"+name+".xml"))))
			s.ok("POST "+g+"/runs/main", `{"action": "start", "rate_hz": 1000, "loop": true}`)
			e := s.connect(g, "")
			e.frameWhere(func(f wire.Frame) bool { return f.Step > 0 })
			var toAck, toFrame []time.Duration
			for revision := e.hello.Revision; b.Loop(); revision++ {
				sent := time.Now()
				e.sendDiff(fmt.Sprint("edit", revision), revision, edits[len(toAck)%len(edits)])
				toAck = append(toAck, e.arrivalOf("ack", revision+1).Sub(sent))
				toFrame = append(toFrame, e.arrivalOf("frame", revision+1).Sub(sent))
			}
			reportPercentiles(b, "ack", toAck)
			reportPercentiles(b, "frame", toFrame)
		})
	}
}

// arrivalOf returns when the next message of a kind and revision had come in whole. It looks only at the start of
// each message, so that the client's decoding is no part of the time.
func (e *editor) arrivalOf(kind string, revision int64) time.Time {
	start, field := fmt.Appendf(nil, `{"type":%q`, kind), regexp.MustCompile(fmt.Sprintf(`"revision":%d\b`, revision))
	for {
		data, err := e.readRaw()
		verify.NoError(e.t, err)
		if bytes.HasPrefix(data, []byte(`{"type":"reject"`)) {
			e.t.Fatalf("%s", data)
		}
		if bytes.HasPrefix(data, start) && field.Match(data[:min(len(data), 200)]) {
			return time.Now()
		}
	}
}

func reportPercentiles(b *testing.B, of string, times []time.Duration) {
	slices.Sort(times)
	for _, percent := range []int{50, 99} {
		b.ReportMetric(times[len(times)*percent/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", of, percent))
	}
}
