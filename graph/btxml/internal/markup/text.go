package markup

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const spaces = " \t\r\n"

var (
	entities = map[string]string{"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": `"`, "&apos;": "'"}
	encoded  = regexp.MustCompile(`&(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);|\r\n?`)
	sections = regexp.MustCompile(`(?s)<!--.*?-->|<!\[CDATA\[.*?\]\]>|[^<]+`)
)

// unescape reads text as tinyxml2 does: an "&" that starts no known reference is itself, and a line break of any kind
// is a line feed, in an attribute too.
func unescape(raw string) string {
	if !strings.ContainsAny(raw, "&\r") {
		return raw
	}
	return encoded.ReplaceAllStringFunc(raw, func(match string) string {
		if match[0] == '\r' {
			return "\n"
		}
		if text, ok := entities[match]; ok {
			return text
		}
		digits, base := match[len("&#"):len(match)-1], 10
		if digits[0] == 'x' {
			digits, base = digits[1:], 16
		}
		code, err := strconv.ParseInt(digits, base, 32)
		if err != nil || !utf8.ValidRune(rune(code)) {
			return match
		}
		return string(rune(code))
	})
}

func characterData(raw string) string {
	if !strings.Contains(raw, "<") {
		return unescape(raw)
	}
	var text strings.Builder
	for _, section := range sections.FindAllString(raw, -1) {
		if data, ok := strings.CutPrefix(section, "<![CDATA["); ok {
			text.WriteString(strings.ReplaceAll(strings.TrimSuffix(data, "]]>"), "\r\n", "\n"))
		} else if section[0] != '<' && strings.Trim(section, spaces) != "" {
			text.WriteString(unescape(section))
		}
	}
	return text.String()
}

// escape writes text to stand between two quotes. It takes only those liberties that the old text took: raw line
// breaks and tabs, "&&" and "<".
func escape(text string, quote byte, old, newline string) string {
	rawAnd, rawLess := strings.Contains(old, "&&"), strings.Contains(old, "<")
	rawLines, codedGreater := strings.Contains(old, "\n"), strings.Contains(old, "&gt;")
	codedApostrophe := quote == '\'' || strings.Contains(old, "&apos;")
	var out strings.Builder
	for i, r := range text {
		switch {
		case r == '&' && (!rawAnd || startsLikeReference(text[i+1:])):
			out.WriteString("&amp;")
		case r == '<' && !rawLess:
			out.WriteString("&lt;")
		case r == '>' && codedGreater:
			out.WriteString("&gt;")
		case r == '"' && quote == '"':
			out.WriteString("&quot;")
		case r == '\'' && codedApostrophe:
			out.WriteString("&apos;")
		case r == '\n' && rawLines:
			out.WriteString(newline)
		case r == '\t' && rawLines:
			out.WriteRune(r)
		case r < ' ' || r == 0xFFFE || r == 0xFFFF:
			fmt.Fprintf(&out, "&#%d;", r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

var outerSpace = regexp.MustCompile(`^[ \t\n]|[ \t\n]$`)

// escapeText writes character data so that trimming it loses nothing.
func escapeText(text, newline string) string {
	raw := outerSpace.ReplaceAllStringFunc(escape(text, 0, "&gt;\n", "\n"), func(space string) string {
		return fmt.Sprintf("&#%d;", space[0])
	})
	return strings.ReplaceAll(raw, "\n", newline)
}

func startsLikeReference(rest string) bool {
	return rest != "" && strings.IndexByte("#algq", rest[0]) >= 0
}

// IsName reports whether any XML reader takes name as that of an element or an attribute.
func IsName(name string) bool {
	for i, r := range name {
		letter := r == '_' || unicode.IsLetter(r) && (r < utf8.RuneSelf || r >= 'À')
		if !letter && (i == 0 || !strings.ContainsRune("0123456789-.", r)) {
			return false
		}
	}
	return name != ""
}

// isLenientName reports whether tinyxml2 takes name, which may hold colons and anything outside ASCII.
func isLenientName(name string) bool {
	for i := range len(name) {
		c := name[i]
		letter := c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c == ':' || c >= utf8.RuneSelf
		if !letter && (i == 0 || (c < '0' || c > '9') && c != '-' && c != '.') {
			return false
		}
	}
	return name != ""
}

// splitGap parts the text after a tag into the spaces and comments that end the tag's line, and the rest.
func splitGap(gap string) (sameLine, rest string) {
	for rest = gap; ; {
		rest = strings.TrimLeft(rest, " \t")
		if strings.HasPrefix(rest, "\n") || strings.HasPrefix(rest, "\r\n") {
			return gap[:len(gap)-len(rest)], rest
		}
		comment, ok := strings.CutPrefix(rest, "<!--")
		if !ok {
			return "", gap
		}
		_, rest, _ = strings.Cut(comment, "-->")
	}
}
