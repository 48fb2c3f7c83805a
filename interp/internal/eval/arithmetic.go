package eval

import (
	"math"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

// operator is the first character of a binary operator, which tells them all apart.
type operator byte

func (c *compiler) arithmetic(e *script.Expr) expression {
	op, left, right := operator(e.Text[0]), c.operand(e.Args[0]), c.operand(e.Args[1])
	return func(f Frame) value.Value {
		a := left.orRun(f, left.peek(f))
		b := right.orRun(f, right.peek(f))
		return op.apply(a, b)
	}
}

func (op operator) apply(a, b value.Value) value.Value {
	if a.IsNumeric() && b.IsNumeric() {
		reals := a.Kind() == value.KindReal || b.Kind() == value.KindReal
		switch {
		case op == '+' && reals:
			return finite(a.Real() + b.Real())
		case op == '-' && reals:
			return finite(a.Real() - b.Real())
		case op == '*' && reals:
			return finite(a.Real() * b.Real())
		case op == '%' && reals:
			return finite(math.Mod(a.Real(), divisor(b).Real()))
		case op == '/':
			return finite(a.Real() / divisor(b).Real())
		case op != '.':
			return op.applyToIntegers(whole(a), whole(b))
		}
	}
	return op.join(a, b)
}

func (op operator) applyToIntegers(a, b int64) value.Value {
	var result int64
	overflows := false
	switch op {
	case '+':
		result = a + b
		overflows = (result > a) != (b > 0)
	case '-':
		result = a - b
		overflows = (result < a) != (b > 0)
	case '*':
		result = a * b
		overflows = a != 0 && (result/a != b || a == -1 && b == math.MinInt64)
	case '%':
		result = a % divisor(value.Int(b)).Int()
	case '&':
		result = a & b
	case '|':
		result = a | b
	case '^':
		result = a ^ b
	}
	if overflows {
		fail("%d %c %d does not fit in a 64-bit integer", a, op, b)
	}
	return value.Int(result)
}

func (op operator) join(a, b value.Value) value.Value {
	switch {
	case op == '.':
		return bounded(value.String(joinable(a) + joinable(b)))
	case op == '+' && a.Kind() == value.KindString && b.Kind() == value.KindString:
		return bounded(value.String(a.Text() + b.Text()))
	case op == '+':
		return fail("%s and %s cannot be added; to join them as text, use ..", a.Brief(), b.Brief())
	default:
		return fail("%c needs two numbers, not %s and %s", op, a.Brief(), b.Brief())
	}
}

func joinable(v value.Value) string {
	if v.Kind() == value.KindBool {
		v = value.Int(v.Int())
	}
	return v.Text()
}

func (c *compiler) unary(e *script.Expr) expression {
	run := c.expression(e.Args[0])
	if e.Text == "~" {
		return func(f Frame) value.Value { return value.Int(^whole(run(f))) }
	}
	return func(f Frame) value.Value { return negate(run(f)) }
}

func negate(v value.Value) value.Value { return operator('-').apply(value.Int(0), number(v)) }

func number(v value.Value) value.Value {
	if !v.IsNumeric() {
		fail("%s is not a number", v.Brief())
	}
	return v
}

func whole(v value.Value) int64 {
	i, ok := v.Whole()
	if !ok {
		fail("%s is not a whole number that fits in 64 bits", v.Brief())
	}
	return i
}

func divisor(v value.Value) value.Value {
	if v.Real() == 0 {
		fail("division by zero")
	}
	return v
}

func finite(f float64) value.Value {
	if f-f != 0 { // True of NaN and the infinities alone.
		notFinite()
	}
	return value.Real(f)
}

func notFinite() { panic(errNotFinite) }

var errNotFinite = &Error{Message: "the result is not a finite number"}
