package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/internal/verify"
)

func TestAScriptsFirstFaultIsPlacedInCharacters(t *testing.T) {
	const check = "POST /api/scripts/check"
	s := newServer(t)
	for source, position := range map[string]int{
		"a := unknown + 1":                      0,
		"a := 'é😀' + * 2":                       13,
		strings.Repeat("a", script.MaxLength+1): 1,
	} {
		reply := decode[struct {
			Fault struct {
				Position int    `json:"position"`
				Message  string `json:"message"`
			} `json:"fault"`
		}](s.ok(check, `{"script": "`+source+`"}`))
		verify.Equal(t, reply.Fault.Position, position)
		verify.Equal(t, reply.Fault.Message != "", position > 0)
	}
	s.do(check, `{"script": 1}`).wantError(http.StatusBadRequest, "invalid", "script")
}
