package run

import "strings"

// What a run keeps of its log.
const (
	logLines     = 200
	logLineBytes = 2000
)

// addLog only ever appends, so pictures can share the lines that they were given.
func (r *Run) addLog(path, message string, isError bool) {
	line := LogLine{Serial: 1, Step: r.step, Node: path, Message: message, Error: isError}
	if len(message) > logLineBytes {
		line.Message = strings.ToValidUTF8(message[:logLineBytes], "") + "…"
	}
	if len(r.log) > 0 {
		line.Serial = r.log[len(r.log)-1].Serial + 1
	}
	if r.onLog != nil && !isError {
		r.onLog(line)
	}
	r.log = append(r.log[max(len(r.log)-logLines+1, 0):], line)
}
