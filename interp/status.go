package interp

// Status is a node's answer to a tick, or the state that it is left in.
type Status uint8

// The statuses. A tick answers Running, Success, Failure or Skipped. Halted and Errored appear only in a Mark.
const (
	Idle Status = iota
	Running
	Success
	Failure
	Skipped
	Halted
	Errored
)

var statusNames = [...]string{"IDLE", "RUNNING", "SUCCESS", "FAILURE", "SKIPPED", "HALTED", "ERROR"}

func (s Status) String() string { return statusNames[s] }

// Finished reports whether s is Success or Failure.
func (s Status) Finished() bool { return s == Success || s == Failure }

// ParseAnswer returns the answer with the given name, in capitals.
func ParseAnswer(name string) (Status, bool) {
	for answer := Running; answer <= Skipped; answer++ {
		if statusNames[answer] == name {
			return answer, true
		}
	}
	return Idle, false
}

// StatusOf returns Success for true and Failure for false.
func StatusOf(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}
