package live

import (
	"context"
	"errors"
	"log/slog"

	"github.com/graft/graft/graphstore"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/run"
)

// Explain turns any error into what a client is told, and logs it if it is the server's own fault.
func Explain(err error) wire.Error {
	if explained, ok := errors.AsType[*wire.Error](err); ok {
		return *explained
	}
	var code string
	switch {
	case errors.Is(err, graphstore.ErrNotFound):
		code = wire.CodeNotFound
	case errors.Is(err, graphstore.ErrConflict):
		code = wire.CodeConflict
	case errors.Is(err, graphstore.ErrInvalid):
		code = wire.CodeInvalid
	case errors.Is(err, context.Canceled):
		code = wire.CodeUnavailable
	default:
		slog.Error("a request failed", "error", err)
		return wire.Error{Code: wire.CodeInternal, Message: "the server could not do this: " + err.Error()}
	}
	return wire.Error{Code: code, Message: err.Error()}
}

// runRefusal gives a code to an error from a run. A run touches no disk, so the fault is in what was asked of it.
func runRefusal(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, run.ErrState):
		return wire.Errorf(wire.CodeWrongState, "%v", err)
	default:
		return wire.Errorf(wire.CodeInvalid, "%v", err)
	}
}
