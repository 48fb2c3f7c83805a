package eval

import (
	"cmp"
	"math"
	"strings"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

// logic compiles an expression whose value is always a boolean, and returns nil for any other.
func (c *compiler) logic(e *script.Expr) predicate {
	switch {
	case e.Form == script.Comparison:
		return c.comparison(e)
	case e.Form == script.Unary && e.Text == "!":
		test := c.predicate(e.Args[0])
		return func(f Frame) bool { return !test(f) }
	case e.Form == script.Binary && e.Text == "&&":
		left, right := c.predicate(e.Args[0]), c.predicate(e.Args[1])
		return func(f Frame) bool { return left(f) && right(f) }
	case e.Form == script.Binary && e.Text == "||":
		left, right := c.predicate(e.Args[0]), c.predicate(e.Args[1])
		return func(f Frame) bool { return left(f) || right(f) }
	default:
		return nil
	}
}

func truth(v value.Value) bool {
	if v.Kind() == value.KindBool {
		return v.Bool()
	}
	if number := v.Scalar(); number.IsNumeric() {
		return number.Real() != 0
	}
	if v.Kind() != value.KindNull {
		fail("%s is neither true nor false; compare it with something", v.Brief())
	}
	return false
}

type relation uint8

const (
	equal relation = iota
	unequal
	less
	lessOrEqual
	greater
	greaterOrEqual
)

var relations = map[string]relation{
	"==": equal, "!=": unequal, "<": less, "<=": lessOrEqual, ">": greater, ">=": greaterOrEqual,
}

func (c *compiler) comparison(e *script.Expr) predicate {
	if len(e.Labels) == 1 {
		r, left, right := relations[e.Labels[0]], c.operand(e.Args[0]), c.operand(e.Args[1])
		return func(f Frame) bool {
			a := left.orRun(f, left.peek(f))
			b := right.orRun(f, right.peek(f))
			if anyReal(a, b) {
				return r.holdsOfReals(a.Real(), b.Real())
			}
			return r.holds(a, b)
		}
	}
	operands := c.expressions(e.Args)
	chain := make([]relation, len(e.Labels))
	for i, operator := range e.Labels {
		chain[i] = relations[operator]
	}
	return func(f Frame) bool {
		a := operands[0](f)
		for i, r := range chain {
			b := operands[i+1](f)
			if !r.holds(a, b) {
				return false
			}
			a = b
		}
		return true
	}
}

// anyReal reports whether a and b are numbers that must be taken as reals.
func anyReal(a, b value.Value) bool {
	return a.Kind() == value.KindReal && b.IsNumeric() || b.Kind() == value.KindReal && a.IsNumeric()
}

func (r relation) holdsOfReals(a, b float64) bool {
	switch r {
	case less:
		return a < b
	case lessOrEqual:
		return a <= b
	case greater:
		return a > b
	case greaterOrEqual:
		return a >= b
	default:
		return (math.Abs(a-b) <= value.Tolerance) == (r == equal)
	}
}

func (r relation) holds(a, b value.Value) bool {
	if a.IsNumeric() != b.IsNumeric() {
		a, b = readAsNumber(a, b), readAsNumber(b, a)
	}
	switch {
	case r == equal || r == unequal:
		return a.Same(b) == (r == equal)
	case anyReal(a, b):
		return r.holdsOfReals(a.Real(), b.Real())
	case a.IsNumeric() && b.IsNumeric():
		return r.holdsOfReals(float64(cmp.Compare(a.Int(), b.Int())), 0)
	case a.Kind() != value.KindString || b.Kind() != value.KindString:
		fail("%s and %s have no order", a.Brief(), b.Brief())
	}
	return r.holdsOfReals(float64(strings.Compare(a.Text(), b.Text())), 0)
}

// readAsNumber reads v, if it is text, so that it can be compared with the number other.
func readAsNumber(v, other value.Value) value.Value {
	number := v.Scalar()
	if number.Kind() == value.KindString {
		fail("the text %s cannot be compared with the number %s", v.Brief(), other.Brief())
	}
	return number
}
