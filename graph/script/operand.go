package script

import (
	"maps"
	"slices"
	"strings"

	"github.com/graft/graft/graph/value"
)

var keywords = map[string]value.Value{
	"true": value.Bool(true), "false": value.Bool(false), "null": value.Null(),
	"SUCCESS": value.String("SUCCESS"), "FAILURE": value.String("FAILURE"),
	"RUNNING": value.String("RUNNING"), "SKIPPED": value.String("SKIPPED"),
}

// operand reads what can stand before an operator.
func (p *parser) operand() *Expr {
	t := p.advance()
	e := &Expr{Position: t.position, Text: t.text}
	switch {
	case t.kind == literalToken:
		e.Form, e.Value = Literal, t.value
	case t.kind == nameToken && p.accept("("):
		p.call(e)
	case t.kind == nameToken && t.text != "@":
		if e.Value = keywords[t.text]; e.Value.IsZero() {
			e.Form = Name
		}
	case t.text == "-" || t.text == "!" || t.text == "~":
		e.Form, e.Args = Unary, []*Expr{p.expression(unaryPower)}
	case t.text == "(":
		e = p.expression(0)
		p.expect(")")
	case t.text == "[":
		e.Form = List
		p.series("]", func() { e.Args = append(e.Args, p.expression(0)) })
	case t.text == "{":
		e.Form = Object
		p.series("}", func() { p.field(e) })
	default:
		fail(t.position, "expected a value, found %v", t)
	}
	return e
}

// series reads items separated by commas, up to the closing symbol.
func (p *parser) series(closing string, item func()) {
	for !p.accept(closing) {
		item()
		if !p.accept(",") {
			p.expect(closing)
			return
		}
	}
}

func (p *parser) field(object *Expr) {
	name := p.advance()
	label := name.text
	if name.value.Kind() == value.KindString {
		label = name.value.Text()
	} else if name.kind != nameToken {
		fail(name.position, "expected a field's name, found %v", name)
	}
	if p.ahead.text == "}" {
		fail(object.Position, "in a script, write the key %s without braces", label)
	}
	p.expect(":")
	object.Labels = append(object.Labels, label)
	object.Args = append(object.Args, p.expression(0))
}

func (p *parser) call(e *Expr) {
	takes, known := functions[e.Text]
	if !known {
		fail(e.Position, "there is no function %s; use one of %s",
			e.Text, strings.Join(slices.Sorted(maps.Keys(functions)), ", "))
	}
	e.Form = Call
	p.series(")", func() { e.Args = append(e.Args, p.expression(0)) })
	switch count := len(e.Args); {
	case count < takes.least || count > takes.most:
		fail(e.Position, "%s cannot take %d arguments", e.Text, count)
	case e.Text == "has" && e.Args[0].Root().Form != Name:
		fail(e.Position, "has takes a key or a part of one, without quotes, as in has(pose.x)")
	}
}
