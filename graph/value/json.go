package value

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is how deeply lists and objects may nest.
const MaxDepth = 100

// Parse reads a JSON text. A number with no "." or "e" is an integer.
func Parse(text string) (Value, error) {
	var v Value
	err := json.Unmarshal([]byte(text), &v)
	return v, err
}

// String returns v as JSON.
func (v Value) String() string { return string(v.appendJSON(nil)) }

// MarshalJSON writes v so that it reads back with the same kind. Fields are sorted, and absent is null.
func (v Value) MarshalJSON() ([]byte, error) { return v.appendJSON(nil), nil }

// UnmarshalJSON reads a JSON value.
func (v *Value) UnmarshalJSON(data []byte) error {
	return v.UnmarshalJSONFrom(jsontext.NewDecoder(bytes.NewReader(data)))
}

// UnmarshalJSONFrom reads the next value of a JSON stream.
func (v *Value) UnmarshalJSONFrom(decoder *jsontext.Decoder) (err error) {
	*v, err = decode(decoder, 0)
	return err
}

func (v Value) appendJSON(out []byte) []byte {
	switch v.kind {
	case KindBool:
		return strconv.AppendBool(out, v.Bool())
	case KindInt:
		return strconv.AppendInt(out, v.Int(), 10)
	case KindReal:
		digits := formatReal(v.Real())
		if !strings.ContainsAny(digits, ".e") {
			digits += ".0"
		}
		return append(out, digits...)
	case KindString:
		return appendQuoted(out, v.box.text)
	case KindList:
		out = append(out, '[')
		for i, item := range v.box.items {
			out = item.appendJSON(appendComma(out, i))
		}
		return append(out, ']')
	case KindObject:
		out = append(out, '{')
		for i, name := range slices.Sorted(maps.Keys(v.box.fields)) {
			out = append(appendQuoted(appendComma(out, i), name), ':')
			out = v.box.fields[name].appendJSON(out)
		}
		return append(out, '}')
	default:
		return append(out, "null"...)
	}
}

func appendComma(out []byte, position int) []byte {
	if position == 0 {
		return out
	}
	return append(out, ',')
}

func appendQuoted(out []byte, text string) []byte {
	out, _ = jsontext.AppendQuote(out, text) // It replaces invalid UTF-8, which is all that it reports.
	return out
}

func formatReal(f float64) string { return jsontext.Float(f).String() }

func decode(decoder *jsontext.Decoder, depth int) (Value, error) {
	token, err := decoder.ReadToken()
	if err != nil {
		return Value{}, err
	}
	switch kind := token.Kind(); {
	case kind == 'n':
		return Null(), nil
	case kind == 't' || kind == 'f':
		return Bool(token.Bool()), nil
	case kind == '"':
		return String(token.String()), nil
	case kind == '0':
		return decodeNumber(token.String())
	case depth == MaxDepth:
		return Value{}, fmt.Errorf("values nest at most %d deep", MaxDepth)
	case kind == '[':
		return decodeList(decoder, depth+1)
	default:
		return decodeObject(decoder, depth+1)
	}
}

func decodeNumber(digits string) (Value, error) {
	if strings.ContainsAny(digits, ".eE") {
		f, err := strconv.ParseFloat(digits, 64)
		if err != nil {
			return Value{}, fmt.Errorf("%.40s is too large for a number", digits)
		}
		return Real(f), nil
	}
	i, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return Value{}, fmt.Errorf("%.40s does not fit in a 64-bit integer; add .0 to make it a real", digits)
	}
	return Int(i), nil
}

func decodeList(decoder *jsontext.Decoder, depth int) (Value, error) {
	var items []Value
	for decoder.PeekKind() != ']' {
		item, err := decode(decoder, depth)
		if err != nil {
			return Value{}, err
		}
		items = append(items, item)
	}
	_, err := decoder.ReadToken()
	return List(items...), err
}

func decodeObject(decoder *jsontext.Decoder, depth int) (Value, error) {
	fields := map[string]Value{}
	for decoder.PeekKind() != '}' {
		token, err := decoder.ReadToken()
		if err != nil {
			return Value{}, err
		}
		name := token.String()
		if fields[name], err = decode(decoder, depth); err != nil {
			return Value{}, err
		}
	}
	_, err := decoder.ReadToken()
	return Object(fields), err
}
