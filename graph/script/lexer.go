package script

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/graft/graft/graph/value"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	literalToken
	nameToken
	symbolToken
)

type token struct {
	kind     tokenKind
	text     string
	value    value.Value
	position int
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the script"
	}
	return fmt.Sprintf("%.30q", t.text)
}

// lexer reads one token at a time. Like the parser, it reports a fault by panicking with an *Error.
type lexer struct {
	rest     string
	position int
}

func fail(position int, format string, args ...any) {
	panic(&Error{Position: position, Message: fmt.Sprintf(format, args...)})
}

func (l *lexer) take(length int) string {
	text := l.rest[:length]
	l.rest = l.rest[length:]
	l.position += utf8.RuneCountInString(text)
	return text
}

func (l *lexer) next() token {
	l.take(span(l.rest, unicode.IsSpace))
	t := token{position: l.position}
	first, size := utf8.DecodeRuneInString(l.rest)
	switch {
	case l.rest == "":
	case isDigit(first):
		t.kind, t.text = literalToken, l.take(numberLength(l.rest))
		t.value = readNumber(t)
	case first == '\'' || first == '"':
		length := strings.IndexRune(l.rest[1:], first)
		if length < 0 {
			fail(t.position, "this text has no closing %c", first)
		}
		t.kind, t.text = literalToken, l.take(length+2)
		t.value = value.String(t.text[1 : length+1])
	case first == '@' || isNamePart(first):
		t.kind, t.text = nameToken, l.take(size+span(l.rest[size:], isNamePart))
	case len(l.rest) > 1 && isDoubleSymbol(l.rest[:2]):
		t.kind, t.text = symbolToken, l.take(2)
	case strings.ContainsRune("+-*/%&|^~!<>=?:;,.()[]{}", first):
		t.kind, t.text = symbolToken, l.take(1)
	default:
		fail(t.position, "%q cannot be used in a script", first)
	}
	return t
}

func isDoubleSymbol(text string) bool {
	switch text {
	case "..", "&&", "||", "==", "!=", "<=", ">=", ":=", "+=", "-=", "*=", "/=":
		return true
	}
	return false
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isNamePart(r rune) bool { return r == '_' || isDigit(r) || unicode.IsLetter(r) }

func span(text string, accept func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, accept))
}

// numberLength takes in any letters that cling to a number, so that "3x" is one bad number and not two tokens.
func numberLength(text string) int {
	length := span(text, isNamePart)
	if isHex(text) {
		return length
	}
	digitFollows := func() bool { return length+1 < len(text) && isDigit(rune(text[length+1])) }
	if digitFollows() && text[length] == '.' {
		length += 1 + span(text[length+1:], isNamePart)
	}
	if digitFollows() && (text[length] == '-' || text[length] == '+') && text[length-1]|0x20 == 'e' {
		length += 1 + span(text[length+1:], isNamePart)
	}
	return length
}

func isHex(text string) bool { return strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X") }

func readNumber(t token) value.Value {
	if isHex(t.text) {
		if i, err := strconv.ParseInt(t.text[2:], 16, 64); err == nil {
			return value.Int(i)
		}
	} else if number := value.String(t.text).Scalar(); number.IsNumeric() {
		if number.Kind() == value.KindInt || strings.ContainsAny(t.text, ".eE") {
			return number
		}
	}
	fail(t.position, "%v is not a number that fits in 64 bits", t)
	return value.Value{}
}
