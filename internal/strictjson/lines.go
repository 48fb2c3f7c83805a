package strictjson

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"
)

// MemberLines returns the line, from 1, of each member's name in the object that a top-level field holds. It reads
// as far as data is well formed.
func MemberLines(data []byte, field string) map[string]int {
	lines := map[string]int{}
	decoder := jsontext.NewDecoder(bytes.NewReader(data))
	for line, counted := 1, int64(0); ; {
		token, err := decoder.ReadToken()
		if err != nil {
			return lines
		}
		if decoder.StackDepth() != 2 || token.Kind() != '"' {
			continue
		}
		if _, read := decoder.StackIndex(2); read%2 == 1 && decoder.StackPointer().Parent().LastToken() == field {
			line += bytes.Count(data[counted:decoder.InputOffset()], []byte{'\n'})
			counted, lines[token.String()] = decoder.InputOffset(), line
		}
	}
}
