package wire

import "fmt"

// The codes of an Error.
const (
	// CodeInvalid is for a request that is malformed, or holds a value that cannot be used.
	CodeInvalid = "invalid"
	// CodeRejected is for a well-formed diff that does not apply to the graph.
	CodeRejected = "rejected"
	// CodeConflict is for a diff that would overwrite what another client did, and for a name that is taken.
	CodeConflict = "conflict"
	// CodeWrongState is for an action that does not fit the state of its run.
	CodeWrongState  = "wrong_state"
	CodeNotFound    = "not_found"
	CodeWrongMethod = "wrong_method"
	CodeForbidden   = "forbidden"
	CodeTooLarge    = "too_large"
	// CodeNotWritten is for files that were not written. The version or the rollback that called for it is stored.
	CodeNotWritten = "not_written"
	// CodeUnavailable is for a request that came while the server was stopping.
	CodeUnavailable = "unavailable"
	// CodeInternal is for a fault of the server, such as a full disk. The same request may succeed later.
	CodeInternal = "internal"
)

// Errorf returns an *Error with the given code.
func Errorf(code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }
