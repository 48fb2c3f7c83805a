package graphstore

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The reasons for which a request is refused, to be tested with errors.Is. The message of such an error is meant for
// the user. Any other error is a failure of the database.
var (
	ErrNotFound = errors.New("not found")
	ErrConflict = errors.New("conflict")
	ErrInvalid  = errors.New("invalid")
)

type refusal struct {
	reason  error
	message string
}

func (r *refusal) Error() string { return r.message }
func (r *refusal) Unwrap() error { return r.reason }

func refuse(reason error, format string, args ...any) error {
	return &refusal{reason, fmt.Sprintf(format, args...)}
}

// The longest texts, in characters.
const (
	maxName = 200
	maxNote = 10_000
)

func checkText(what, text string, limit int) error {
	if !utf8.ValidString(text) {
		return refuse(ErrInvalid, "the %s is not valid UTF-8", what)
	}
	if length := utf8.RuneCountInString(text); length > limit {
		return refuse(ErrInvalid, "the %s has %d characters; the limit is %d", what, length, limit)
	}
	return nil
}

func checkName(what, name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return refuse(ErrInvalid, "the %s needs a name", what)
	case strings.ContainsFunc(name, unicode.IsControl):
		return refuse(ErrInvalid, "the %s's name cannot contain line breaks or other control characters", what)
	}
	return checkText(what+"'s name", name, maxName)
}
