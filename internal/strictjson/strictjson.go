// Package strictjson is the one JSON dialect that Graft reads and writes.
//
// Reading refuses unknown and repeated fields, because dropping one would lose what a user wrote. Writing sorts
// object keys, so that equal data gives equal bytes.
package strictjson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Error says what is wrong with a JSON text, and where. Line and Column count from 1.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
}

// Marshal writes v on one line.
func Marshal(v any) ([]byte, error) {
	return json.Marshal(v, json.Deterministic(true))
}

// MarshalIndent writes v for people and for git, with a final line break.
func MarshalIndent(v any) ([]byte, error) {
	data, err := json.Marshal(v, json.Deterministic(true), jsontext.WithIndent("  "))
	return append(data, '\n'), err
}

// FileText returns a file's text as UTF-8, following its byte order mark if it has one.
func FileText(file []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	return text, err
}

// Unmarshal reads UTF-8 data into v. A fault in the data is an *Error.
func Unmarshal(data []byte, v any) error {
	err := json.Unmarshal(data, v, json.RejectUnknownMembers(true))
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return locate(data, semantic.ByteOffset, explain(semantic))
	}
	if syntactic, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		message := syntactic.Err.Error()
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			message = "the JSON ends too early"
		case errors.Is(err, jsontext.ErrDuplicateName):
			message = fmt.Sprintf("%q is given twice", syntactic.JSONPointer.LastToken())
		}
		return locate(data, syntactic.ByteOffset, message)
	}
	return err
}

func explain(e *json.SemanticError) string {
	place := string(e.JSONPointer)
	if place == "" {
		place = "the top level"
	}
	switch {
	case errors.Is(e.Err, json.ErrUnknownName):
		return fmt.Sprintf("unknown field %q at %s", e.JSONPointer.LastToken(), place)
	case e.Err != nil:
		return fmt.Sprintf("%s: %v", place, e.Err)
	default:
		return fmt.Sprintf("%s must be %s", place, jsonName(e.GoType))
	}
}

func jsonName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return jsonName(t.Elem())
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	default:
		return "a number"
	}
}

func locate(data []byte, offset int64, message string) *Error {
	before := data[:min(int(offset), len(data))]
	lineStart := bytes.LastIndexByte(before, '\n') + 1
	return &Error{
		Line:    bytes.Count(before, []byte{'\n'}) + 1,
		Column:  utf8.RuneCount(before[lineStart:]) + 1,
		Message: message,
	}
}
