package value

import (
	"math"
	"strconv"
	"strings"
)

// Tolerance is how far apart two reals may be and still be equal: the epsilon of a 32-bit float, as in
// BehaviorTree.CPP.
const Tolerance = 0x1p-23

// Scalar returns the number or boolean that a text reads as, and any other value unchanged.
func (v Value) Scalar() Value {
	if v.kind != KindString {
		return v
	}
	text := strings.TrimSpace(v.box.text)
	switch text {
	case "true", "True", "TRUE":
		return Bool(true)
	case "false", "False", "FALSE":
		return Bool(false)
	}
	// Looking first keeps out what only Go reads as a number, and spares the errors that strconv would allocate.
	if text == "" || strings.Trim(text, "0123456789+-.eE") != "" {
		return v
	}
	if !strings.ContainsAny(text, ".eE") {
		if i, err := strconv.ParseInt(text, 10, 64); err == nil {
			return Int(i)
		}
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil {
		return Real(f)
	}
	return v
}

// Whole returns a numeric value as an integer, if it is one exactly.
func (v Value) Whole() (int64, bool) {
	if v.kind != KindReal {
		return v.Int(), v.IsNumeric()
	}
	f := v.Real()
	return int64(f), f == math.Trunc(f) && f >= -0x1p63 && f < 0x1p63
}

// Same reports whether v and other are equal, taking numbers by their size: true is 1, and reals are equal within
// Tolerance.
func (v Value) Same(other Value) bool {
	switch {
	case v.IsNumeric() && other.IsNumeric():
		if v.kind != KindReal && other.kind != KindReal {
			return v.bits == other.bits
		}
		return math.Abs(v.Real()-other.Real()) <= Tolerance
	default:
		return v.kind == other.kind && (v.box == nil || v.box.equal(other.box, Value.Same))
	}
}

// Brief returns v as JSON, cut to a length that suits a message.
func (v Value) Brief() string {
	const most = 40
	text := v.String()
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}
