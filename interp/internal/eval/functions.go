package eval

import (
	"math"
	"math/rand/v2"
	"unicode/utf8"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

var simpleFunctions = map[string]func(value.Value) value.Value{
	"len":   length,
	"abs":   absolute,
	"floor": func(v value.Value) value.Value { return rounded(v, math.Floor) },
	"round": func(v value.Value) value.Value { return rounded(v, math.Round) },
	"sqrt":  func(v value.Value) value.Value { return finite(math.Sqrt(number(v).Real())) },
}

func (c *compiler) call(e *script.Expr) expression {
	switch e.Text {
	case "has":
		return c.has(e.Args[0])
	case "min":
		return extreme(less, c.expressions(e.Args))
	case "max":
		return extreme(greater, c.expressions(e.Args))
	case "random":
		return c.random(c.expressions(e.Args))
	default:
		function, argument := simpleFunctions[e.Text], c.expression(e.Args[0])
		return func(f Frame) value.Value { return function(argument(f)) }
	}
}

func (c *compiler) has(e *script.Expr) expression {
	index, steps := c.place(e)
	return func(f Frame) value.Value {
		v := f[index].Get()
		for _, step := range steps {
			v = v.Part(step(f))
		}
		return value.Bool(!v.IsZero())
	}
}

func length(v value.Value) value.Value {
	switch v.Kind() {
	case value.KindString:
		return value.Int(int64(utf8.RuneCountInString(v.Text())))
	case value.KindList, value.KindObject:
		return value.Int(int64(len(v.Items()) + len(v.Fields())))
	default:
		return fail("%s has no length", v.Brief())
	}
}

func absolute(v value.Value) value.Value {
	if number(v).Real() < 0 {
		return negate(v)
	}
	return v
}

func rounded(v value.Value, round func(float64) float64) value.Value {
	if v.Kind() == value.KindReal {
		v = value.Real(round(v.Real()))
	}
	return value.Int(whole(v))
}

// extreme finds the least or greatest of its arguments, or of the items of a single list.
func extreme(beats relation, arguments []expression) expression {
	better := func(best, v value.Value) value.Value {
		if number(v); best.IsZero() || beats.holds(v, best) {
			return v
		}
		return best
	}
	return func(f Frame) value.Value {
		var best value.Value
		for _, argument := range arguments {
			if v := argument(f); len(arguments) > 1 || len(v.Items()) == 0 {
				best = better(best, v)
			} else {
				for _, item := range v.Items() {
					best = better(best, item)
				}
			}
		}
		return best
	}
}

// random gives a real from 0 up to 1, from 0 up to its one argument, or from its first up to its second.
func (c *compiler) random(bounds []expression) expression {
	state := c.index(RandomKey)
	return func(f Frame) value.Value {
		low, high := 0.0, 1.0
		for i, bound := range bounds {
			if i > 0 {
				low = high
			}
			high = number(bound(f)).Real()
		}
		var source rand.PCG
		source.Seed(uint64(f[state].Get().Int()), f[state].Writes())
		bits := source.Uint64()
		f[state].Set(value.Int(int64(bits)))
		return finite(low + (high-low)*float64(bits>>11)/(1<<53))
	}
}
