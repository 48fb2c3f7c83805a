package web

import (
	"bytes"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/a-h/templ"

	"github.com/graft/graft/internal/strictjson"
	"github.com/graft/graft/live"
	"github.com/graft/graft/live/wire"
	"github.com/graft/graft/ui"
)

// statusOf is the one place where errors meet HTTP statuses.
func statusOf(failure wire.Error) int {
	switch failure.Code {
	case wire.CodeInvalid:
		return http.StatusBadRequest
	case wire.CodeForbidden:
		return http.StatusForbidden
	case wire.CodeNotFound:
		return http.StatusNotFound
	case wire.CodeWrongMethod:
		return http.StatusMethodNotAllowed
	case wire.CodeConflict, wire.CodeWrongState, wire.CodeNotWritten:
		return http.StatusConflict
	case wire.CodeTooLarge:
		return http.StatusRequestEntityTooLarge
	case wire.CodeRejected:
		return http.StatusUnprocessableEntity
	case wire.CodeUnavailable:
		return http.StatusServiceUnavailable
	default:
		return http.StatusInternalServerError
	}
}

// sendError answers with a page where a page was asked for, and otherwise with JSON. A forbidden request gets no
// page, since that could not load its style sheet.
func sendError(w http.ResponseWriter, r *http.Request, err error) {
	failure := live.Explain(err)
	status := statusOf(failure)
	if strings.HasPrefix(r.URL.Path, "/api/") || failure.Code == wire.CodeForbidden {
		_ = sendJSON(w, status, map[string]wire.Error{"error": failure})
		return
	}
	title := "That did not work"
	if status == http.StatusNotFound {
		title = "Not found"
	}
	_ = sendPage(w, r, status, ui.Failure(title, sentence(failure.Message)))
}

// sentence words an error's message for a page.
func sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(message[size:], ".") + "."
}

// answer sends the result of a call, if it has one.
func answer[T any](w http.ResponseWriter, status int) func(T, error) error {
	return func(result T, err error) error {
		if err != nil {
			return err
		}
		return sendJSON(w, status, result)
	}
}

// done answers a call that has no result.
func done(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func sendJSON(w http.ResponseWriter, status int, body any) error {
	data, err := strictjson.Marshal(body)
	if err != nil {
		return err
	}
	send(w, status, "application/json", append(data, '\n'))
	return nil
}

func sendPage(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	var html bytes.Buffer
	if err := page.Render(r.Context(), &html); err != nil {
		return err
	}
	send(w, status, "text/html; charset=utf-8", html.Bytes())
	return nil
}

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body) // It fails only if the client has gone.
}

// goTo ends a form's request by sending the browser to a page.
func goTo(w http.ResponseWriter, r *http.Request, page string) error {
	http.Redirect(w, r, page, http.StatusSeeOther)
	return nil
}
