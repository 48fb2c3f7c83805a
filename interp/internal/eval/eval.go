// Package eval compiles scripts to closures.
//
// Compiled Code holds no state, so all runs and subtree instances share it; each brings a Frame with the cells of
// the names that the script uses. Computing with numbers allocates nothing. A fault at run time is a panic with an
// *Error, which the interpreter catches where the tick began.
package eval

import (
	"fmt"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp/blackboard"
)

// RandomKey is the hidden key that holds the state of the function random.
const RandomKey = "graft.random"

// MaxValueSize bounds the Size of a value that a script builds.
const MaxValueSize = 1 << 20

// Frame holds one cell for each of a Code's Names, in order.
type Frame []*blackboard.Cell

// Code is a compiled script.
type Code struct {
	Names []string
	// Run returns the value of the last statement.
	Run func(Frame) value.Value
	// Test runs the script and returns whether its value is true.
	Test func(Frame) bool
}

// Error is a fault in a running script.
type Error struct{ Message string }

func (e *Error) Error() string { return e.Message }

func fail(format string, args ...any) value.Value {
	panic(&Error{Message: fmt.Sprintf(format, args...)})
}

// Strictness says whether "=" may create a name.
type Strictness bool

// A blackboard's keys must exist for "=" to write them. A scripted type's names are all declared, so they need not.
const (
	KeysMustExist    Strictness = true
	NamesAreDeclared Strictness = false
)

// Compile turns a script into closures.
func Compile(s *script.Script, strictness Strictness) *Code {
	c := &compiler{strictness: strictness, indexes: map[string]int{}}
	last := len(s.Statements) - 1
	var before []expression
	for _, statement := range s.Statements[:last] {
		before = append(before, c.expression(statement))
	}
	run, test := c.both(s.Statements[last])
	return &Code{Names: c.names, Run: after(before, run), Test: after(before, test)}
}

func after[T any](before []expression, last func(Frame) T) func(Frame) T {
	if len(before) == 0 {
		return last
	}
	return func(f Frame) T {
		for _, statement := range before {
			statement(f)
		}
		return last(f)
	}
}

type (
	expression = func(Frame) value.Value
	predicate  = func(Frame) bool
)

type compiler struct {
	strictness Strictness
	names      []string
	indexes    map[string]int
}

func (c *compiler) index(name string) int {
	index, known := c.indexes[name]
	if !known {
		index = len(c.names)
		c.indexes[name] = index
		c.names = append(c.names, name)
	}
	return index
}

// both compiles e once, and offers it as a value and as a truth.
func (c *compiler) both(e *script.Expr) (expression, predicate) {
	if test := c.logic(e); test != nil {
		return func(f Frame) value.Value { return value.Bool(test(f)) }, test
	}
	run := c.compute(e)
	return run, func(f Frame) bool { return truth(run(f)) }
}

func (c *compiler) expression(e *script.Expr) expression {
	run, _ := c.both(e)
	return run
}

func (c *compiler) predicate(e *script.Expr) predicate {
	_, test := c.both(e)
	return test
}

func (c *compiler) expressions(list []*script.Expr) []expression {
	compiled := make([]expression, len(list))
	for i, e := range list {
		compiled[i] = c.expression(e)
	}
	return compiled
}

// compute compiles any expression that logic does not.
func (c *compiler) compute(e *script.Expr) expression {
	switch e.Form {
	case script.Literal:
		constant := e.Value
		return func(Frame) value.Value { return constant }
	case script.Name:
		index, name := c.index(e.Text), e.Text
		return func(f Frame) value.Value {
			v := f[index].Get()
			if v.IsZero() {
				fail("the key %q is not set", name)
			}
			return v
		}
	case script.Unary:
		return c.unary(e)
	case script.Binary:
		return c.arithmetic(e)
	case script.Choice:
		test, then, otherwise := c.predicate(e.Args[0]), c.expression(e.Args[1]), c.expression(e.Args[2])
		return func(f Frame) value.Value {
			if test(f) {
				return then(f)
			}
			return otherwise(f)
		}
	case script.Assignment:
		return c.assignment(e)
	case script.Part:
		return c.part(e)
	case script.List:
		return c.list(e)
	case script.Object:
		return c.object(e)
	default:
		return c.call(e)
	}
}

// operand is an expression whose commonest forms, a key and a constant, are read without a call.
type operand struct {
	index    int
	constant value.Value
	run      expression
}

func (c *compiler) operand(e *script.Expr) *operand {
	o := &operand{index: -1, constant: constant(e), run: c.expression(e)}
	if e.Form == script.Name {
		o.index = c.index(e.Text)
	}
	return o
}

// peek returns the operand's value if that needs no call, and an absent value otherwise.
func (o *operand) peek(f Frame) value.Value {
	if uint(o.index) < uint(len(f)) {
		return f[o.index].Get()
	}
	return o.constant
}

// orRun returns what peek gave or, if that is absent, runs the operand. Unlike one function for both, each of the two
// is small enough to be inlined.
func (o *operand) orRun(f Frame, peeked value.Value) value.Value {
	if peeked.IsZero() {
		return o.run(f)
	}
	return peeked
}

// constant returns the value of a literal or a negated number, and an absent value for anything else.
func constant(e *script.Expr) value.Value {
	if e.Form == script.Unary && e.Text == "-" && e.Args[0].Value.IsNumeric() {
		return negate(e.Args[0].Value)
	}
	return e.Value
}
