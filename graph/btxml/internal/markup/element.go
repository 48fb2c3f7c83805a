// Package markup holds XML as elements that keep all of their text, so that a document can be edited and written back
// with nothing else changed. It accepts what tinyxml2, the reader of BehaviorTree.CPP, accepts beyond the standard.
//
// Parse followed by String gives the same text. A Document belongs to the goroutine that parsed it.
package markup

import (
	"slices"
	"strings"
)

// Document is a parsed text.
type Document struct {
	// Root is the first element at the top level.
	Root *Element
	// Comments lists the comments of the text as it was parsed.
	Comments []Comment
	// top is a nameless element around the whole text.
	top *Element
	// newline and sample are the line end and the first attribute of the text, which edits imitate.
	newline string
	sample  Attr
}

// Comment is a comment with its delimiters, and the byte offset and the line at which it starts.
type Comment struct {
	Text         string
	Offset, Line int
}

// Element is an element and the text around it:
//
//	lead <Name attrs pad> head children tail </Name closePad> trail
//
// The head and the trail reach to the end of their line, and hold only spaces and comments.
type Element struct {
	Name     string
	Children []*Element
	// Line and Column, from 1, are those of the "<" in the parsed text. They are 0 in a new element.
	Line, Column int

	attrs                                  []Attr
	lead, pad, head, tail, closePad, trail string
	selfClosing                            bool
	// history is nil in a parsed element that still has the children it was parsed with.
	history *history
}

// Attr is an attribute as it is written: lead Name equals quote raw quote.
type Attr struct {
	Name              string
	lead, equals, raw string
	quote             byte
}

// Value returns the text that the attribute stands for.
func (a Attr) Value() string { return unescape(a.raw) }

// Attrs returns the attributes in their order, to read only.
func (e *Element) Attrs() []Attr { return e.attrs }

// Lookup returns the value of an attribute, and whether it is there.
func (e *Element) Lookup(name string) (string, bool) {
	if at := e.index(name); at >= 0 {
		return e.attrs[at].Value(), true
	}
	return "", false
}

// Get returns the value of an attribute, or "".
func (e *Element) Get(name string) string {
	text, _ := e.Lookup(name)
	return text
}

func (e *Element) index(name string) int {
	return slices.IndexFunc(e.attrs, func(a Attr) bool { return a.Name == name })
}

// Named returns the children with the given name.
func (e *Element) Named(name string) []*Element {
	var found []*Element
	for _, child := range e.Children {
		if child.Name == name {
			found = append(found, child)
		}
	}
	return found
}

// Walk visits e and then its descendants, in document order.
func (e *Element) Walk(visit func(*Element)) {
	visit(e)
	for _, child := range e.Children {
		child.Walk(visit)
	}
}

// Text returns the character data after e's last child, without comments or surrounding space.
func (e *Element) Text() string { return characterData(strings.Trim(e.tail, spaces)) }

// String lays out the elements that were added or moved, and writes the document. It ends the editing.
func (d *Document) String() string {
	d.layOut()
	var out strings.Builder
	d.top.writeContent(&out)
	return out.String()
}

func (e *Element) write(out *strings.Builder) {
	writeAll(out, e.lead, "<", e.Name)
	for _, a := range e.attrs {
		writeAll(out, a.lead, a.Name, a.equals, string(a.quote), a.raw, string(a.quote))
	}
	if e.selfClosing && len(e.Children) == 0 && e.tail == "" {
		writeAll(out, e.pad, "/>", e.trail)
		return
	}
	writeAll(out, e.pad, ">")
	e.writeContent(out)
	writeAll(out, "</", e.Name, e.closePad, ">", e.trail)
}

func (e *Element) writeContent(out *strings.Builder) {
	out.WriteString(e.head)
	for _, child := range e.Children {
		child.write(out)
	}
	out.WriteString(e.tail)
}

func writeAll(out *strings.Builder, parts ...string) {
	for _, part := range parts {
		out.WriteString(part)
	}
}
