package markup

import (
	"cmp"
	"slices"
	"strings"
)

// history is what the layout must know of an element that is new, or whose children were set.
type history struct {
	// children are those that the element was parsed with.
	children []*Element
	// leads are theirs as parsed, since a child that moves gets another.
	leads []string
	// like is the parsed element that a new one imitates, if any. A twin has the same attributes, more or less.
	like       *Element
	twin       bool
	likeIndent string
}

// IsNew reports whether e was made by New, and not parsed.
func (e *Element) IsNew() bool { return e.Line == 0 }

// New returns an element in the style of another, which may be nil. If that is its twin, an element for the same
// purpose, it also breaks its lines between attributes as the twin does.
func New(name string, like *Element, twin bool) *Element {
	if like != nil && like.IsNew() {
		like, twin = like.history.like, twin && like.history.twin
	}
	h := &history{like: like, twin: twin}
	if like != nil {
		h.likeIndent, _ = indentOf(like.lead)
	}
	return &Element{Name: name, selfClosing: true, history: h}
}

// SetChildren replaces e's children. An element that moves takes along the comments above it and beside it; one that
// leaves the document leaves those above it behind.
func (e *Element) SetChildren(children []*Element) {
	if slices.Equal(e.Children, children) {
		return
	}
	if e.history == nil {
		e.history = &history{children: e.Children, leads: e.parsedLeads()}
	}
	e.Children = children
}

// Rewrite gives each attribute the value that edit returns for it, or removes it.
func (d *Document) Rewrite(e *Element, edit func(Attr) (text string, keep bool)) {
	var kept []Attr
	lineBreak := ""
	for _, a := range e.attrs {
		text, keep := edit(a)
		if strings.Contains(a.lead, "\n") {
			lineBreak = a.lead
		}
		if !keep {
			continue
		}
		if text != a.Value() {
			a.raw = escape(text, a.quote, a.raw, d.newline)
		}
		if a.lead, lineBreak = cmp.Or(lineBreak, a.lead), ""; a.lead == "" && len(kept) == 0 {
			a.lead = " "
		}
		kept = append(kept, a)
	}
	e.attrs = kept
}

// Set changes an attribute, or adds it at the end.
func (d *Document) Set(e *Element, name, text string) {
	if at := e.index(name); at < 0 {
		d.Add(e, name, text)
	} else if a := &e.attrs[at]; a.Value() != text {
		a.raw = escape(text, a.quote, a.raw, d.newline)
	}
}

// Remove removes an attribute, if it is there.
func (d *Document) Remove(e *Element, name string) {
	d.Rewrite(e, func(a Attr) (string, bool) { return a.Value(), a.Name != name })
}

// Add adds an attribute that e lacks. It goes last, unless that would change a line as well as add one.
func (d *Document) Add(e *Element, name, text string) {
	at := len(e.attrs)
	if at > 0 && !e.IsNew() && strings.Contains(e.attrs[at-1].lead, "\n") && !strings.Contains(e.pad, "\n") {
		at--
	}
	d.Insert(e, at, name, text)
}

// Insert adds an attribute that e lacks, at an index.
func (d *Document) Insert(e *Element, at int, name, text string) {
	a := Attr{Name: name, lead: " ", equals: cmp.Or(d.sample.equals, "="), quote: cmp.Or(d.sample.quote, '"')}
	samples, copiesBreaks := e.attrs, true
	if e.IsNew() && e.history.like != nil {
		samples, copiesBreaks = e.history.like.attrs, e.history.twin
	}
	if len(samples) > 0 {
		sample := samples[min(at, len(samples)-1)]
		a.equals, a.quote = sample.equals, sample.quote
		if copiesBreaks && strings.Contains(sample.lead, "\n") {
			a.lead = sample.lead
		}
	}
	a.raw = escape(text, a.quote, "", d.newline)
	e.attrs = slices.Insert(e.attrs, at, a)
}

// SetText makes text the character data after e's last child.
func (d *Document) SetText(e *Element, text string) {
	if e.Text() == text {
		return
	}
	before := e.tail[:len(e.tail)-len(strings.TrimLeft(e.tail, spaces))]
	after := e.tail[max(len(before), len(strings.TrimRight(e.tail, spaces))):]
	e.tail = before + escapeText(text, d.newline) + after
	if e.selfClosing {
		e.pad = ""
	}
}

// AddComment puts a comment, which must not hold "--", at the end of the root. Its lines after the first are indented
// as the root's children are.
func (d *Document) AddComment(lines []string) {
	root := d.Root
	indent := defaultStep
	if len(root.Children) > 0 {
		indent, _ = indentOf(root.Children[0].lead)
	}
	content := strings.TrimRight(root.tail, spaces)
	closing := root.tail[len(content):]
	if !strings.Contains(closing, "\n") {
		closing = d.newline
	}
	root.tail = content + d.newline + indent + d.comment(lines, indent) + closing
}

func (d *Document) comment(lines []string, indent string) string {
	return "<!-- " + strings.Join(lines, d.newline+indent) + " -->"
}

// ReplaceComment returns text, from which d was parsed, with other lines in place of a comment. With no lines, the
// comment goes, and so does the line break before it.
func (d *Document) ReplaceComment(text string, old Comment, lines []string) string {
	before, after := text[:old.Offset], text[old.Offset+len(old.Text):]
	if len(lines) == 0 {
		return strings.TrimSuffix(strings.TrimRight(before, " \t"), d.newline) + after
	}
	indent, _ := indentOf(before)
	return before + d.comment(lines, indent) + after
}
