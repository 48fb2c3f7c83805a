package web

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"

	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/live/wire"
)

// The limits on bodies, in bytes.
const (
	// maxGraphBytes holds for graphs, for diffs, and for messages on a socket.
	maxGraphBytes = 128 << 20
	// maxOtherBytes holds for everything else.
	maxOtherBytes = 8 << 20
)

func tooLarge(what string, limit int64) error {
	return wire.Errorf(wire.CodeTooLarge, "%s is larger than the limit of %d MiB", what, limit>>20)
}

// limitBody refuses a body that is announced as too large, and cuts off one that turns out so.
func limitBody(w http.ResponseWriter, r *http.Request, limit int64) error {
	if r.ContentLength > limit {
		return tooLarge("the request", limit)
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	return nil
}

func unreadableBody(err error) error {
	if exceeded, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return tooLarge("the request", exceeded.Limit)
	}
	return wire.Errorf(wire.CodeInvalid, "the request's body cannot be read: %v", err)
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if err := limitBody(w, r, limit); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, unreadableBody(err)
	}
	return body, nil
}

// readJSON reads the body as JSON, whatever its Content-Type says.
func readJSON[T any](w http.ResponseWriter, r *http.Request, limit int64) (T, error) {
	var v T
	body, err := readBody(w, r, limit)
	if err != nil {
		return v, err
	}
	if body, err = strictjson.FileText(body); err == nil {
		err = strictjson.Unmarshal(body, &v)
	}
	if err != nil {
		return v, unreadableBody(err)
	}
	return v, nil
}

// positive reads a parameter as a whole number from 1. Zero stands for one that is left out.
func positive(params url.Values, name string) (int64, error) {
	if !params.Has(name) {
		return 0, nil
	}
	n, err := strconv.ParseInt(params.Get(name), 10, 64)
	if err != nil || n < 1 {
		return 0, wire.Errorf(wire.CodeInvalid, "%s is %.40q; use a whole number from 1", name, params.Get(name))
	}
	return n, nil
}

func readForm(w http.ResponseWriter, r *http.Request) (url.Values, error) {
	if err := limitBody(w, r, maxOtherBytes); err != nil {
		return nil, err
	}
	if err := r.ParseForm(); err != nil {
		return nil, unreadableBody(err)
	}
	return r.PostForm, nil
}
