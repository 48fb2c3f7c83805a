// Package value holds the values of ports, variables and blackboards: JSON values, with integers kept apart from
// reals.
//
// A Value never changes, so any goroutine may keep one. It is three words long and numbers and booleans live inside
// it, so that passing and computing them allocates nothing. The zero Value is absent, which is not null.
package value

import (
	"maps"
	"math"
	"slices"
)

// Kind is the sort of a Value.
type Kind uint8

// The kinds of value.
const (
	KindAbsent Kind = iota
	KindNull
	KindBool
	KindInt
	KindReal
	KindString
	KindList
	KindObject
)

// String names the kind as a message would: "a list".
func (k Kind) String() string {
	return [...]string{"nothing", "null", "a boolean", "an integer", "a number", "text", "a list", "an object"}[k]
}

// Value is a JSON value, or absent. Compare with Equal: == is true only of copies of one Value.
type Value struct {
	kind Kind
	bits uint64
	box  *box
}

type box struct {
	text   string
	items  []Value
	fields map[string]Value
	size   int
	depth  int
}

func (b *box) include(part Value, extra int) {
	b.size += part.Size() + extra
	b.depth = max(b.depth, part.Depth()+1)
}

// Null returns JSON's null.
func Null() Value { return Value{kind: KindNull} }

// Bool returns b as a Value.
func Bool(b bool) Value {
	v := Value{kind: KindBool}
	if b {
		v.bits = 1
	}
	return v
}

// Int returns i as a Value.
func Int(i int64) Value { return Value{kind: KindInt, bits: uint64(i)} }

// Real returns f, which must be finite, as a Value.
func Real(f float64) Value { return Value{kind: KindReal, bits: math.Float64bits(f)} }

// String returns s as a Value.
func String(s string) Value { return Value{kind: KindString, box: &box{text: s, size: len(s)}} }

// List returns a list that owns items: the caller must not change them afterwards.
func List(items ...Value) Value {
	b := &box{items: items, depth: 1}
	for _, item := range items {
		b.include(item, 1)
	}
	return Value{kind: KindList, box: b}
}

// Object returns an object that owns fields: the caller must not change them afterwards.
func Object(fields map[string]Value) Value {
	b := &box{fields: fields, depth: 1}
	for name, field := range fields {
		b.include(field, len(name)+1)
	}
	return Value{kind: KindObject, box: b}
}

// Size is roughly the length of v as JSON, counting a part as often as it appears. It takes constant time.
func (v Value) Size() int {
	if v.box == nil {
		return 4
	}
	return v.box.size
}

// Depth is how deeply lists and objects nest in v. It takes constant time.
func (v Value) Depth() int {
	if v.box == nil {
		return 0
	}
	return v.box.depth
}

// Kind returns the sort of v.
func (v Value) Kind() Kind { return v.kind }

// IsZero reports whether v is absent.
func (v Value) IsZero() bool { return v.kind == KindAbsent }

// IsNumeric reports whether v is an integer, a real or a boolean, which counts as 1 or 0.
func (v Value) IsNumeric() bool { return v.kind >= KindBool && v.kind <= KindReal }

// Bool returns the content of a boolean.
func (v Value) Bool() bool { return v.bits != 0 }

// Int returns the content of an integer or a boolean.
func (v Value) Int() int64 { return int64(v.bits) }

// Real returns the content of a numeric value.
func (v Value) Real() float64 {
	if v.kind == KindReal {
		return math.Float64frombits(v.bits)
	}
	return float64(int64(v.bits))
}

// Items returns the items of a list, to read only, and nil for any other value.
func (v Value) Items() []Value {
	if v.kind != KindList {
		return nil
	}
	return v.box.items
}

// Fields returns the fields of an object, to read only, and nil for any other value.
func (v Value) Fields() map[string]Value {
	if v.kind != KindObject {
		return nil
	}
	return v.box.fields
}

// Text returns a string's content, a number's digits (a whole one without a decimal point), or else JSON.
func (v Value) Text() string {
	switch v.kind {
	case KindString:
		return v.box.text
	case KindReal:
		return formatReal(v.Real())
	default:
		return v.String()
	}
}

// Equal reports whether v and other have the same kind and content.
func (v Value) Equal(other Value) bool {
	return v == other || v.kind == other.kind && v.box != nil && v.box.equal(other.box, Value.Equal)
}

func (b *box) equal(other *box, same func(Value, Value) bool) bool {
	return b.text == other.text &&
		slices.EqualFunc(b.items, other.items, same) && maps.EqualFunc(b.fields, other.fields, same)
}
