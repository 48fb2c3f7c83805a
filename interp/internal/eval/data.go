package eval

import (
	"fmt"
	"slices"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

// CheckSize refuses a value that has grown too large. Without a bound, doubling one on each tick would soon use up
// the machine's memory.
func CheckSize(v value.Value) error {
	if v.Size() > MaxValueSize || v.Depth() > value.MaxDepth {
		return fmt.Errorf("a value grew past the limit of %d bytes or %d levels", MaxValueSize, value.MaxDepth)
	}
	return nil
}

func bounded(v value.Value) value.Value {
	if err := CheckSize(v); err != nil {
		fail("%v", err)
	}
	return v
}

func (c *compiler) list(e *script.Expr) expression {
	items := c.expressions(e.Args)
	return onceIfConstant(e, func(f Frame) value.Value { return bounded(value.List(runAll(f, items)...)) })
}

func (c *compiler) object(e *script.Expr) expression {
	fields := c.expressions(e.Args)
	return onceIfConstant(e, func(f Frame) value.Value {
		values := make(map[string]value.Value, len(fields))
		for i, field := range fields {
			values[e.Labels[i]] = field(f)
		}
		return bounded(value.Object(values))
	})
}

// onceIfConstant builds a list or object of literals now, so that ticks do not allocate it.
func onceIfConstant(e *script.Expr, build expression) expression {
	if slices.ContainsFunc(e.Args, func(arg *script.Expr) bool { return constant(arg).IsZero() }) {
		return build
	}
	built := build(nil)
	return func(Frame) value.Value { return built }
}

func runAll(f Frame, list []expression) []value.Value {
	values := make([]value.Value, len(list))
	for i, run := range list {
		values[i] = run(f)
	}
	return values
}

func (c *compiler) part(e *script.Expr) expression {
	left, right := c.expression(e.Args[0]), c.expression(e.Args[1])
	return func(f Frame) value.Value {
		whole, step := left(f), right(f)
		part := whole.Part(step)
		if part.IsZero() {
			fail("%s has no part %s", whole.Brief(), step.Brief())
		}
		return part
	}
}

// place compiles a key, or a part of one, to the key's index and the steps that lead to the part.
func (c *compiler) place(e *script.Expr) (index int, steps []expression) {
	for ; e.Form == script.Part; e = e.Args[0] {
		steps = append(steps, c.expression(e.Args[1]))
	}
	slices.Reverse(steps)
	return c.index(e.Text), steps
}

func (c *compiler) assignment(e *script.Expr) expression {
	source := c.expression(e.Args[1])
	index, steps := c.place(e.Args[0])
	name, op := e.Args[0].Root().Text, operator(e.Text[0])
	if op == '=' && c.strictness == NamesAreDeclared {
		op = ':'
	}
	combine := func(old, v value.Value) value.Value {
		switch {
		case op != ':' && old.IsZero():
			return fail("%s needs %q to exist; to create it, use :=", e.Text, name)
		case op != ':' && op != '=':
			return op.apply(old, v)
		case v.Kind() == value.KindString && old.IsNumeric():
			return v.Scalar()
		default:
			return v
		}
	}
	if len(steps) == 0 {
		return func(f Frame) value.Value {
			v := source(f)
			if old := f[index].Get(); op != '=' || old.Kind() != v.Kind() {
				v = combine(old, v)
			}
			f[index].Set(v)
			return v
		}
	}
	return func(f Frame) value.Value {
		v, path := source(f), runAll(f, steps)
		v = combine(f[index].Get().At(path), v)
		changed, err := f[index].Get().With(path, v)
		if err != nil {
			fail("%v", err)
		}
		f[index].Set(bounded(changed))
		return v
	}
}
