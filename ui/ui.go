// Package ui holds the pages that the server renders: the library, a graph's history, the editor's shell and errors.
//
// A page is a function of its arguments, so any goroutine may render one. No page has an inline script or style,
// and every action on the library and history pages is a plain form.
package ui

import (
	"fmt"
	"net/url"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/graft/graft/examples"
	"github.com/graft/graft/live/wire"
)

//go:generate go tool templ generate -log-level error

// LibraryView is what the library page shows.
type LibraryView struct {
	Graphs   []wire.GraphInfo
	Examples []examples.Example
	// Errors says why the last action, or a part of it, failed.
	Errors []string
	// Deleted is the graph that was just deleted, which the page offers to bring back.
	Deleted *wire.GraphInfo
}

// HistoryView is what a graph's history page shows.
type HistoryView struct {
	Graph    wire.GraphInfo
	Versions []wire.Version
	// Revisions is one page of them, the newest first.
	Revisions []wire.Revision
	// Error says why the last action failed.
	Error string
	// RolledBack is the revision that the graph was just rolled back to, or zero.
	RolledBack int64
}

func (v HistoryView) versionsAt(revision int64) []wire.Version {
	var found []wire.Version
	for _, version := range v.Versions {
		if version.Revision == revision {
			found = append(found, version)
		}
	}
	return found
}

func (v HistoryView) newest() int64 { return v.Revisions[0].Revision }
func (v HistoryView) oldest() int64 { return v.Revisions[len(v.Revisions)-1].Revision }

// EditorURL returns the address of a graph's editor. Its other pages and forms are below that.
func EditorURL(id string) string { return "/graphs/" + url.PathEscape(id) }

// HistoryURL returns the address of a graph's history page.
func HistoryURL(id string) string { return EditorURL(id) + "/history" }

func exportURL(id, format string, revision int64) string {
	return fmt.Sprintf("/api/graphs/%s/export?format=%s&revision=%d", id, format, revision)
}

func digits(n int64) string { return strconv.FormatInt(n, 10) }

func nodeCount(n int) string {
	if n == 1 {
		return "1 node"
	}
	return humanize.Comma(int64(n)) + " nodes"
}

func ago(t time.Time) string {
	if time.Since(t) < time.Minute {
		return "just now"
	}
	return humanize.Time(t)
}
