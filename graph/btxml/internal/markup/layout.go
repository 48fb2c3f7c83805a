package markup

import (
	"regexp"
	"slices"
	"strings"
)

// defaultStep is the indentation of one level where the document shows none.
const defaultStep = "  "

// layout gives new and moved elements the line breaks and indentation of their neighbours.
type layout struct {
	doc *Document
	// present holds the elements that are in the document now.
	present map[*Element]bool
	// leaf is the last parsed element seen with no children, which new ones imitate for want of a better.
	leaf *Element
}

// level is where an element stands.
type level struct {
	// from is its indentation as parsed, and to as written.
	from, to string
	// inline is set where elements do not start lines.
	inline bool
	// step is what its children add to its indentation, unless it shows otherwise itself.
	step string
}

func (d *Document) layOut() {
	l := &layout{doc: d, present: map[*Element]bool{}}
	d.Root.Walk(func(e *Element) {
		l.present[e] = true
		if l.leaf == nil && e.isParsedLeaf() {
			l.leaf = e
		}
	})
	indent, _ := indentOf(d.Root.lead)
	l.place(d.Root, level{from: indent, to: indent, step: defaultStep})
}

// parsedLeads returns the leads of the children that e was parsed with.
func (e *Element) parsedLeads() []string {
	if e.history != nil {
		return e.history.leads
	}
	leads := make([]string, len(e.Children))
	for i, child := range e.Children {
		leads[i] = child.lead
	}
	return leads
}

func (e *Element) isParsedLeaf() bool {
	return e != nil && !e.IsNew() && e.history == nil && len(e.Children) == 0 && e.tail == ""
}

// place lays out e, but for its lead, and its descendants.
func (l *layout) place(e *Element, at level) {
	parsed := e.parsedLeads()
	inside := level{to: at.to + at.step, inline: at.inline, step: at.step}
	if len(parsed) > 0 {
		indent, ownLine := indentOf(parsed[0])
		inside.to, inside.inline = at.shiftIndent(indent), !ownLine
		if step, ok := strings.CutPrefix(indent, at.from); ok && ownLine {
			inside.step = step
		}
	}
	if e.isParsedLeaf() {
		l.leaf = e
	} else if e.IsNew() {
		l.styleTag(e)
	}
	for i := range e.attrs {
		e.attrs[i].lead = at.shift(e.attrs[i].lead)
	}
	var stays map[*Element]bool
	if e.history != nil {
		stays = l.mendGaps(e)
	}
	e.pad, e.tail = at.shift(e.pad), at.shiftTail(e)
	if len(parsed) == 0 && len(e.Children) > 0 {
		l.open(e, at)
	}
	spaced := isSpaced(parsed)
	for i, child := range e.Children {
		here := inside
		here.from, _ = indentOf(child.lead)
		if e.history == nil || stays[child] {
			child.lead = at.shift(child.lead)
			indent, ownLine := indentOf(child.lead)
			if here.inline = !ownLine; ownLine {
				here.to = indent
			} else {
				here.from, here.to = at.from, at.to
			}
		} else {
			replacesSpaced := i < len(parsed) && !stays[e.history.children[i]] && hasBlankLine(parsed[i])
			here = l.admit(child, here, i > 0 && spaced || replacesSpaced)
		}
		l.place(child, here)
	}
}

// mendGaps keeps the comments above e's deleted children, and returns the children that it was parsed with and has.
func (l *layout) mendGaps(e *Element) map[*Element]bool {
	has, stays := map[*Element]bool{}, map[*Element]bool{}
	for _, child := range e.Children {
		has[child] = true
	}
	var orphaned strings.Builder
	for _, child := range e.history.children {
		switch {
		case has[child]:
			stays[child] = true
			child.lead = orphaned.String() + child.lead
			orphaned.Reset()
		case !l.present[child]:
			orphaned.WriteString(strings.TrimRight(child.lead, spaces))
		}
	}
	e.tail = orphaned.String() + e.tail
	return stays
}

// admit gives a new or moved element the lead of its new place.
func (l *layout) admit(e *Element, at level, blankLine bool) level {
	if e.IsNew() && e.history.like != nil {
		at.from = e.history.likeIndent
	}
	comments := at.shift(strings.TrimLeft(e.lead, spaces))
	switch {
	case at.inline:
		e.lead = strings.TrimRight(comments, spaces)
	case blankLine:
		e.lead = l.doc.newline + l.doc.newline + at.to + comments
	default:
		e.lead = l.doc.newline + at.to + comments
	}
	return at
}

// styleTag ends a new element's start tag as its model or its neighbours end theirs.
func (l *layout) styleTag(e *Element) {
	like := e.history.like
	if len(e.Children) > 0 || e.tail != "" {
		return
	}
	if !like.isParsedLeaf() {
		like = l.leaf
	}
	if like == nil {
		return
	}
	e.selfClosing, e.pad = like.selfClosing, like.pad
	if strings.Contains(e.pad, "\n") {
		e.pad = " "
		if slices.ContainsFunc(e.attrs, func(a Attr) bool { return strings.Contains(a.lead, "\n") }) {
			e.pad = l.doc.newline + e.history.likeIndent
		}
	}
}

// open makes room for the first children of e.
func (l *layout) open(e *Element, at level) {
	if e.selfClosing && !strings.Contains(e.pad, "\n") {
		e.pad = ""
	}
	if e.Text() != "" {
		e.head, e.tail = strings.TrimRight(e.tail, spaces), ""
	} else {
		e.head, e.tail = splitGap(e.tail)
	}
	if !at.inline && !strings.Contains(e.tail, "\n") {
		e.head, e.tail = e.head+strings.TrimRight(e.tail, spaces), l.doc.newline+at.to
	}
}

// isSpaced reports whether blank lines part all the siblings with these leads.
func isSpaced(leads []string) bool {
	return len(leads) > 1 && !slices.ContainsFunc(leads[1:], func(lead string) bool { return !hasBlankLine(lead) })
}

func hasBlankLine(lead string) bool {
	return strings.Count(lead[:len(lead)-len(strings.TrimLeft(lead, spaces))], "\n") > 1
}

// indentOf returns the indentation of the last line of a gap, and whether the gap starts that line.
func indentOf(gap string) (indent string, ownLine bool) {
	start := strings.LastIndexByte(gap, '\n') + 1
	if start == 0 {
		return "", false
	}
	line := gap[start:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))], true
}

func (at level) shiftIndent(indent string) string {
	if rest, ok := strings.CutPrefix(indent, at.from); ok {
		return at.to + rest
	}
	return indent
}

var commentsAndIndents = regexp.MustCompile(`(?s)<!--.*?-->|\n(?:[ \t]*\r?\n)*[ \t]*`)

// shift indents the lines of a gap anew, but for blank ones and those inside a comment.
func (at level) shift(gap string) string {
	if at.from == at.to {
		return gap
	}
	return commentsAndIndents.ReplaceAllStringFunc(gap, func(match string) string {
		if match[0] != '\n' {
			return match
		}
		start := strings.LastIndexByte(match, '\n') + 1
		return match[:start] + at.shiftIndent(match[start:])
	})
}

// shiftTail leaves an element's text alone, as its spaces are part of it.
func (at level) shiftTail(e *Element) string {
	if at.from == at.to || len(e.Children) == 0 && e.Text() != "" {
		return e.tail
	}
	return at.shift(e.tail)
}
