package interp

// Mark is what a viewer needs to know of a node, in one byte:
//
//	bits 0-1  its status now: Idle, Running, Success or Failure
//	bits 2-4  its last answer, or Halted or Errored; Idle if it has never been ticked
//	bit  5    it answered Running or Skipped, or was halted, since the marks were last cleared
//	bit  6    it answered Success since then
//	bit  7    it answered Failure since then
//
// The last three bits let a result be seen that lasted one tick.
type Mark uint8

const (
	markAnswerShift      = 2
	markOther       Mark = 1 << 5
	markSucceeded   Mark = 1 << 6
	markFailed      Mark = 1 << 7
	recentMarks          = markOther | markSucceeded | markFailed
)

var answerMarks = [8]Mark{
	Running: Mark(Running)<<markAnswerShift | markOther,
	Success: Mark(Success)<<markAnswerShift | markSucceeded,
	Failure: Mark(Failure)<<markAnswerShift | markFailed,
	Skipped: Mark(Skipped)<<markAnswerShift | markOther,
	Halted:  Mark(Halted)<<markAnswerShift | markOther,
	Errored: Mark(Errored)<<markAnswerShift | markOther,
}

// Status returns the node's status now.
func (m Mark) Status() Status { return Status(m & 3) }

// Answer returns the node's last answer.
func (m Mark) Answer() Status { return Status(m >> markAnswerShift & 7) }

// IsRecent reports whether the node was ticked or halted since the marks were last cleared.
func (m Mark) IsRecent() bool { return m&recentMarks != 0 }

// Progress says how far a running node has come. Times are in milliseconds on the run's clock.
type Progress struct {
	// Node is the node's index in its program.
	Node int `json:"node"`
	// Since is when the node started.
	Since int64 `json:"since"`
	// Until is when its timer ends, if it has one.
	Until int64 `json:"until,omitzero"`
	// It is at its At-th child, attempt or cycle, of Of. Both are zero if it counts nothing, and Of if it has no end.
	At int `json:"at,omitzero"`
	Of int `json:"of,omitzero"`
}

// Marks returns the mark of each node, in the order of the program's Paths.
func (in *Interpreter) Marks() []Mark {
	marks := make([]Mark, len(in.nodes))
	for i := range in.nodes {
		marks[i] = in.nodes[i].mark | Mark(in.nodes[i].status)
	}
	return marks
}

// ClearMarks forgets which answers were recent.
func (in *Interpreter) ClearMarks() {
	for i := range in.nodes {
		in.nodes[i].mark &^= recentMarks
	}
}

// Progress describes the nodes that are running and not suspended, in the order of the program's Paths.
func (in *Interpreter) Progress() []Progress {
	all := []Progress{}
	for i := range in.nodes {
		n := &in.nodes[i]
		if n.status != Running || n.flags&suspended != 0 {
			continue
		}
		var extent Extent
		if reporter, ok := n.behavior.(Reporter); ok {
			extent = reporter.Report(n)
		} else if n.builtin >= Sequence && len(n.children) > 1 {
			extent = Extent{At: n.Place() + 1, Of: len(n.children)}
		}
		progress := Progress{Node: i, Since: n.started.Milliseconds(), At: extent.At, Of: extent.Of}
		if extent.Lasts > 0 {
			progress.Until = progress.Since + extent.Lasts.Milliseconds()
		}
		all = append(all, progress)
	}
	return all
}
