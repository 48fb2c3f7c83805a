package btxml

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/graft/graft/graph/btxml/internal/markup"
	"github.com/graft/graft/internal/strictjson"
)

// commentTitle starts the comment that holds the extras, as JSON.
const commentTitle = "Graft keeps here what this format has no place for:"

// commentCode is the code of the remarks on that comment.
const commentCode = "graft-comment"

// findComment returns the last of Graft's comments that can be read.
func (r *reading) findComment() (markup.Comment, extras, bool) {
	for _, comment := range slices.Backward(r.doc.Comments) {
		body, ok := strings.CutPrefix(strings.TrimSpace(comment.Text[len("<!--"):]), commentTitle)
		if !ok {
			continue
		}
		var x extras
		err := strictjson.Unmarshal([]byte(strings.TrimSuffix(body, "-->")), &x)
		if err == nil {
			return comment, x, true
		}
		r.remark(commentCode, comment.Line, "Graft's comment is ignored: at its %v", err)
	}
	return markup.Comment{}, extras{}, false
}

// writeComment makes Graft's comment in text hold what the elements lack. If the comment that is there comes to the
// same, it stays as it is.
func (w *writer) writeComment(text string) (string, error) {
	r, typed := w.written, w.blank || w.base.extras.hasTypedPorts()
	lines, err := r.missing(w.graph, w.order, w.base, typed).lines(w.encoding)
	if err != nil {
		return "", err
	}
	for _, comment := range slices.Backward(r.doc.Comments) {
		if comment.Text != w.base.comment {
			continue
		}
		r.restore()
		present, err := r.missing(r.graph, r.ids(), w.base, typed).lines(w.encoding)
		if err != nil || slices.Equal(lines, present) {
			return text, err
		}
		return r.doc.ReplaceComment(text, comment, lines), nil
	}
	if len(lines) == 0 {
		return text, nil
	}
	r.doc.AddComment(lines)
	return r.doc.String(), nil
}

// lines writes the extras with an entry a line, which suits git. It returns none if there are no extras.
func (x extras) lines(encoding string) ([]string, error) {
	c := &commentWriter{asciiOnly: !isUnicode(encoding)}
	writeList(c, "links", x.Links)
	writeMap(c, "variables", x.Variables)
	writeMap(c, "settings", x.Settings)
	writeMap(c, "types", x.Types)
	writeMap(c, "trees", x.Trees)
	writeList(c, "inferred", x.Inferred)
	writeMap(c, "nodes", x.Nodes)
	writeMap(c, "loose", x.Loose)
	if len(c.lines) == 0 || c.err != nil {
		return nil, c.err
	}
	c.dropComma()
	return slices.Concat([]string{commentTitle + " {"}, c.lines, []string{"}"}), nil
}

type commentWriter struct {
	lines     []string
	asciiOnly bool
	err       error
}

func writeList[T any](c *commentWriter, name string, items []T) {
	var entries []string
	for _, item := range items {
		entries = append(entries, c.json(item))
	}
	c.section(name, "[", entries, "]")
}

func writeMap[T any](c *commentWriter, name string, fields map[string]T) {
	var entries []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		entries = append(entries, c.json(key)+": "+c.json(fields[key]))
	}
	c.section(name, "{", entries, "}")
}

func (c *commentWriter) section(name, opening string, entries []string, closing string) {
	if len(entries) == 0 {
		return
	}
	c.lines = append(c.lines, `  "`+name+`": `+opening)
	for _, entry := range entries {
		c.lines = append(c.lines, "    "+entry+",")
	}
	c.dropComma()
	c.lines = append(c.lines, "  "+closing+",")
}

func (c *commentWriter) dropComma() {
	last := &c.lines[len(c.lines)-1]
	*last = strings.TrimSuffix(*last, ",")
}

// json writes v so that it can stand in a comment. All that is escaped for that can occur only inside a string.
func (c *commentWriter) json(v any) string {
	data, err := strictjson.Marshal(v)
	if err != nil {
		c.err = fmt.Errorf("writing Graft's comment: %w", err)
	}
	var out strings.Builder
	for i, r := range string(data) {
		if r == '-' && i > 0 && data[i-1] == '-' || r == 0xFFFE || r == 0xFFFF || c.asciiOnly && r >= utf8.RuneSelf {
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&out, `\u%04x`, unit)
			}
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
