package markup

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"
)

// Error says what is wrong with a text, and where. Line and Column count from 1, the column in characters.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

// ErrorAt returns an error at a byte offset in text.
func ErrorAt(text string, offset int, format string, args ...any) *Error {
	var at cursor
	line, column := at.advance(text, offset)
	return &Error{Line: line, Column: column, Message: fmt.Sprintf(format, args...)}
}

// cursor turns rising offsets into lines and columns.
type cursor struct{ offset, breaks, characters int }

func (c *cursor) advance(text string, offset int) (line, column int) {
	passed := text[c.offset:offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		c.breaks += strings.Count(passed, "\n")
		c.characters, passed = 0, passed[last+1:]
	}
	c.characters += utf8.RuneCountInString(passed)
	c.offset = offset
	return c.breaks + 1, c.characters + 1
}

// Limits bounds the documents that Parse takes.
type Limits struct{ Depth, Elements int }

type parser struct {
	text   string
	limits Limits
	input  *parse.Input
	lexer  *xml.Lexer
	at     cursor
	doc    *Document
	// open holds the elements that await their end tag, after the document's top.
	open []*Element
	// gapStart is the end of the last tag.
	gapStart int
	count    int
	spare    []Element
	// seen maps an attribute's name to the last element that had it.
	seen map[string]*Element
}

// Parse reads a UTF-8 text. A fault in it is an *Error.
func Parse(text string, limits Limits) (*Document, error) {
	// The lexer overwrites line breaks in its copy, so tokens are cut from text.
	input := parse.NewInputBytes(append(make([]byte, 0, len(text)+1), text...))
	top := &Element{}
	p := &parser{
		text: text, limits: limits, input: input, lexer: xml.NewLexer(input),
		doc: &Document{top: top}, open: []*Element{top}, seen: map[string]*Element{},
	}
	if at := strings.IndexByte(text, 0); at >= 0 {
		return nil, p.errorAt(at, "there is a NUL character here; is this an XML file?")
	}
	for {
		var err error
		switch kind, start, token := p.next(); kind {
		case xml.ErrorToken:
			return p.finish()
		case xml.StartTagToken:
			err = p.startTag(start, token[len("<"):])
		case xml.EndTagToken:
			err = p.endTag(start, token)
		case xml.CommentToken:
			err = p.comment(start, token)
		case xml.StartTagPIToken:
			err = p.skipInstruction(start)
		}
		if err != nil {
			return nil, err
		}
	}
}

func (p *parser) next() (kind xml.TokenType, start int, token string) {
	kind, data := p.lexer.Next()
	end := p.input.Offset()
	return kind, end - len(data), p.text[end-len(data) : end]
}

func (p *parser) errorAt(offset int, format string, args ...any) error {
	return ErrorAt(p.text, offset, format, args...)
}

func (p *parser) skipTag() {
	for kind := xml.AttributeToken; kind == xml.AttributeToken; {
		kind, _, _ = p.next()
	}
}

// skipInstruction moves to the "?>" itself, as the lexer would take what comes before it for attributes.
func (p *parser) skipInstruction(start int) error {
	length := strings.Index(p.text[p.input.Offset():], "?>")
	if length < 0 {
		return p.errorAt(start, `this "<?" never ends; close it with "?>"`)
	}
	p.input.Move(length)
	p.input.Skip()
	p.skipTag()
	return nil
}

func (p *parser) comment(start int, token string) error {
	if !strings.HasSuffix(token[len("<!--"):], "-->") {
		return p.errorAt(start, `this comment never ends; close it with "-->"`)
	}
	line, _ := p.at.advance(p.text, start)
	p.doc.Comments = append(p.doc.Comments, Comment{Text: token, Offset: start, Line: line})
	return nil
}

// takeGap returns the text in parent between the last tag and end, less what belongs to the line of that tag.
func (p *parser) takeGap(parent *Element, end int) string {
	sameLine, rest := splitGap(p.text[p.gapStart:end])
	if n := len(parent.Children); n > 0 {
		parent.Children[n-1].trail = sameLine
	} else {
		parent.head = sameLine
	}
	return rest
}

func (p *parser) startTag(start int, name string) error {
	p.count++
	switch {
	case strings.HasPrefix(name, "!"):
		p.skipTag()
		return nil
	case !isLenientName(name):
		return p.errorAt(start, `%.40q does not start a tag; write "&lt;" for a "<" that is text`, "<"+name)
	case len(p.open) > p.limits.Depth:
		return p.errorAt(start, "elements are nested more than %d deep", p.limits.Depth)
	case p.count > p.limits.Elements:
		return p.errorAt(start, "the file has more than %d elements", p.limits.Elements)
	}
	if len(p.spare) == 0 {
		p.spare = make([]Element, min(p.count, 512))
	}
	e, parent := &p.spare[0], p.open[len(p.open)-1]
	p.spare = p.spare[1:]
	e.Name, e.lead = name, p.takeGap(parent, start)
	e.Line, e.Column = p.at.advance(p.text, start)
	parent.Children = append(parent.Children, e)
	for {
		before := p.input.Offset()
		switch kind, at, token := p.next(); kind {
		case xml.AttributeToken:
			if err := p.attribute(e, at, token); err != nil {
				return err
			}
		case xml.StartTagCloseToken, xml.StartTagCloseVoidToken:
			e.pad, e.selfClosing, p.gapStart = p.text[before:at], kind == xml.StartTagCloseVoidToken, at+len(token)
			if !e.selfClosing {
				p.open = append(p.open, e)
			}
			return nil
		default:
			return p.errorAt(start, `the tag <%s> never ends; close it with ">" or "/>"`, name)
		}
	}
}

func (p *parser) attribute(e *Element, start int, token string) error {
	written := strings.TrimLeft(token, spaces)
	at := start + len(token) - len(written)
	name, quoted := written[:len(p.lexer.Text())], written[len(written)-len(p.lexer.AttrVal()):]
	switch {
	case !isLenientName(name):
		return p.errorAt(at, `%.40q cannot name an attribute of <%s>; is a quote or a ">" missing before it?`,
			name, e.Name)
	case quoted == "" || quoted[0] != '"' && quoted[0] != '\'':
		return p.errorAt(at, `the attribute %s needs a value in quotes, as in %s="1"`, name, name)
	case len(quoted) < 2 || quoted[len(quoted)-1] != quoted[0]:
		return p.errorAt(at, "the value of %s never ends; close it with %c", name, quoted[0])
	case p.seen[name] == e:
		return p.errorAt(at, "<%s> has the attribute %s twice; remove one", e.Name, name)
	}
	p.seen[name] = e
	e.attrs = append(e.attrs, Attr{
		lead: token[:at-start], Name: name, equals: written[len(name) : len(written)-len(quoted)],
		quote: quoted[0], raw: quoted[1 : len(quoted)-1],
	})
	if p.doc.sample.Name == "" {
		p.doc.sample = e.attrs[0]
	}
	return nil
}

func (p *parser) endTag(start int, token string) error {
	inside, closed := strings.CutSuffix(token[len("</"):], ">")
	name, e := strings.TrimRight(inside, spaces), p.open[len(p.open)-1]
	switch {
	case !closed || !isLenientName(name):
		return p.errorAt(start, `an end tag is a name between "</" and ">", but this is %.40q`, token)
	case e == p.doc.top:
		return p.errorAt(start, "</%s> closes nothing; remove it", name)
	case name != e.Name:
		return p.errorAt(start, "found </%s>, but <%s> from line %d must be closed first", name, e.Name, e.Line)
	}
	if e.tail = p.text[p.gapStart:start]; len(e.Children) > 0 {
		e.tail = p.takeGap(e, start)
	}
	e.closePad, p.gapStart, p.open = inside[len(name):], start+len(token), p.open[:len(p.open)-1]
	return nil
}

func (p *parser) finish() (*Document, error) {
	top, e := p.doc.top, p.open[len(p.open)-1]
	switch err := p.lexer.Err(); {
	case !errors.Is(err, io.EOF):
		return nil, p.errorAt(p.input.Offset(), "%v", err)
	case e != top:
		return nil, p.errorAt(len(p.text), "the file ends before <%s> from line %d is closed", e.Name, e.Line)
	case len(top.Children) == 0:
		return nil, p.errorAt(0, "there is no XML element in the file")
	}
	top.tail, p.doc.Root = p.text[p.gapStart:], top.Children[0]
	p.doc.newline = "\n"
	if 2*strings.Count(p.text, "\r\n") > strings.Count(p.text, "\n") {
		p.doc.newline = "\r\n"
	}
	return p.doc, nil
}
