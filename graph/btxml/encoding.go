package btxml

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

const byteOrderMark = "\uFEFF"

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)

// encodingOf names a file's encoding by the rules of XML: its first bytes, else its declaration. It returns "" for
// UTF-8, which is also how BehaviorTree.CPP reads a file that declares an unknown or impossible encoding.
func encodingOf(file []byte) string {
	switch string(file[:min(2, len(file))]) {
	case "\xFF\xFE", "<\x00":
		return "UTF-16LE"
	case "\xFE\xFF", "\x00<":
		return "UTF-16BE"
	}
	match := declaredEncoding.FindSubmatch(file)
	if match == nil {
		return ""
	}
	name := strings.ToUpper(string(match[1]))
	c, err := codec(name)
	if err != nil || isUnicode(name) || name == "ASCII" { // To the web, ASCII means Windows-1252.
		return ""
	}
	if declaration, _ := c.NewDecoder().Bytes(match[0]); !bytes.Equal(declaration, match[0]) {
		return ""
	}
	return name
}

func isUnicode(encodingName string) bool {
	return encodingName == "" || strings.HasPrefix(encodingName, "UTF")
}

func codec(name string) (encoding.Encoding, error) {
	found, err := ianaindex.IANA.Encoding(cmp.Or(name, "UTF-8"))
	if found == nil { // The web's names include those that editors write, such as GB2312 and cp1252.
		found, err = htmlindex.Get(name)
	}
	if err != nil {
		return nil, fmt.Errorf("the encoding %q is unknown", name)
	}
	return found, nil
}

// decode refuses bytes that encode would not give back.
func decode(data []byte) (*graph.File, error) {
	file := &graph.File{Encoding: encodingOf(data)}
	c, err := codec(file.Encoding)
	if err != nil {
		return nil, err
	}
	text, err := c.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	file.Text, file.BOM = strings.CutPrefix(string(text), byteOrderMark)
	if again, err := encode(file, file.Text); err != nil || !bytes.Equal(again, data) {
		return nil, markup.ErrorAt(file.Text, max(strings.IndexRune(file.Text, utf8.RuneError), 0),
			`this is not %s text; save the file as UTF-8, or name its encoding in <?xml version="1.0" encoding="…"?>`,
			cmp.Or(file.Encoding, "UTF-8"))
	}
	return file, nil
}

// encode writes text as file was written. A character that the encoding lacks becomes a character reference.
func encode(file *graph.File, text string) ([]byte, error) {
	c, err := codec(file.Encoding)
	if err != nil {
		return nil, err
	}
	if file.BOM {
		text = byteOrderMark + text
	}
	return encoding.HTMLEscapeUnsupported(c.NewEncoder()).Bytes([]byte(text))
}

// encodable reports whether text can be written without character references, which a name cannot hold.
func encodable(encodingName, text string) bool {
	if isUnicode(encodingName) {
		return true
	}
	c, err := codec(encodingName)
	if err == nil {
		_, err = c.NewEncoder().String(text)
	}
	return err == nil
}
