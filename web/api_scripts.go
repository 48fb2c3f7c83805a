package web

import (
	"errors"
	"net/http"

	"github.com/graft/graft/graph/script"
)

type scriptFault struct {
	Position int    `json:"position"`
	Message  string `json:"message"`
}

type scriptCheck struct {
	Fault *scriptFault `json:"fault,omitzero"`
}

// checkScript says where a script's syntax first goes wrong. That is an answer, so the request itself succeeds.
func checkScript(w http.ResponseWriter, r *http.Request) error {
	asked, err := readJSON[struct {
		Script string `json:"script"`
	}](w, r, maxOtherBytes)
	if err != nil {
		return err
	}
	var reply scriptCheck
	_, err = script.Parse(asked.Script)
	if fault, ok := errors.AsType[*script.Error](err); ok {
		reply.Fault = &scriptFault{Position: fault.Position, Message: fault.Message}
	}
	return sendJSON(w, http.StatusOK, reply)
}
