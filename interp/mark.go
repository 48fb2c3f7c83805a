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
)

// Status returns the node's status now.
func (m Mark) Status() Status { return Status(m & 3) }

// Answer returns the node's last answer.
func (m Mark) Answer() Status { return Status(m >> markAnswerShift & 7) }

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
