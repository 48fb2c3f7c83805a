package script

import (
	"fmt"

	"github.com/graft/graft/graph/value"
)

// Binding powers, from loosest to tightest.
const (
	assignmentPower = iota + 1
	choicePower
	orPower
	andPower
	comparisonPower
	bitOrPower
	bitAndPower
	sumPower
	productPower
	unaryPower
	partPower
)

var powers = map[string]int{
	":=": assignmentPower, "=": assignmentPower, "+=": assignmentPower, "-=": assignmentPower,
	"*=": assignmentPower, "/=": assignmentPower,
	"?": choicePower, "||": orPower, "&&": andPower,
	"==": comparisonPower, "!=": comparisonPower, "<": comparisonPower, "<=": comparisonPower,
	">": comparisonPower, ">=": comparisonPower,
	"|": bitOrPower, "^": bitOrPower, "&": bitAndPower,
	"+": sumPower, "-": sumPower, "..": sumPower,
	"*": productPower, "/": productPower, "%": productPower,
	".": partPower, "[": partPower,
}

// Parse reads a script. A fault in it is an *Error.
func Parse(source string) (script *Script, err error) {
	if len(source) > MaxLength {
		return nil, &Error{Position: 1, Message: fmt.Sprintf("a script is at most %d bytes long", MaxLength)}
	}
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *Error:
			script, err = nil, fault
		default:
			panic(fault)
		}
	}()
	p := &parser{lexer: lexer{rest: source, position: 1}}
	p.advance()
	return p.script(), nil
}

type parser struct {
	lexer
	ahead   token
	nesting int
}

func (p *parser) advance() token {
	taken := p.ahead
	p.ahead = p.next()
	return taken
}

func (p *parser) accept(symbol string) bool {
	found := p.ahead.text == symbol
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(symbol string) {
	if !p.accept(symbol) {
		fail(p.ahead.position, "expected %q, found %v", symbol, p.ahead)
	}
}

func (p *parser) script() *Script {
	script := &Script{}
	for p.ahead.kind != endToken {
		if p.accept(";") {
			continue
		}
		statement := p.expression(0)
		script.Statements = append(script.Statements, statement)
		if statement.Form == Assignment && p.atAssignment() {
			continue
		}
		if p.ahead.kind != endToken && !p.accept(";") {
			fail(p.ahead.position, `expected an operator or ";", found %v`, p.ahead)
		}
	}
	if len(script.Statements) == 0 {
		fail(1, "the script is empty")
	}
	return script
}

// atAssignment reports whether an assignment to a key comes next. BehaviorTree.CPP needs no ";" between statements,
// and between two assignments the lack of one cannot be a mistyped operator.
func (p *parser) atAssignment() bool {
	beyond := p.lexer
	return p.ahead.kind == nameToken && powers[beyond.next().text] == assignmentPower
}

// expression reads for as long as operators bind more tightly than floor.
func (p *parser) expression(floor int) *Expr {
	if p.nesting++; p.nesting > maxNesting {
		fail(p.ahead.position, "expressions nest at most %d deep", maxNesting)
	}
	left := p.operand()
	for powers[p.ahead.text] > floor {
		left = p.operation(left, p.advance())
	}
	p.nesting--
	return left
}

func (p *parser) operation(left *Expr, operator token) *Expr {
	e := &Expr{Position: operator.position, Text: operator.text}
	switch power := powers[operator.text]; power {
	case assignmentPower:
		if target := left.Root(); target.Form != Name {
			fail(operator.position, "only a key can stand before %v; to compare, use ==", operator)
		} else if IsReserved(target.Text) {
			fail(target.Position, "%s is read-only", target.Text)
		}
		e.Form, e.Args = Assignment, []*Expr{left, p.expression(power - 1)}
	case choicePower:
		then := p.expression(0)
		p.expect(":")
		e.Form, e.Args = Choice, []*Expr{left, then, p.expression(power - 1)}
	case comparisonPower:
		e.Form, e.Labels, e.Args = Comparison, []string{operator.text}, []*Expr{left, p.expression(power)}
		for powers[p.ahead.text] == power {
			e.Labels = append(e.Labels, p.advance().text)
			e.Args = append(e.Args, p.expression(power))
		}
	case partPower:
		return p.part(left, operator)
	default:
		e.Form, e.Args = Binary, []*Expr{left, p.expression(power)}
	}
	return e
}

func (p *parser) part(whole *Expr, operator token) *Expr {
	var step *Expr
	if operator.text == "[" {
		step = p.expression(0)
		p.expect("]")
	} else {
		field := p.advance()
		if field.kind != nameToken {
			fail(field.position, `expected a field's name after ".", found %v`, field)
		}
		if key := whole.Text + "." + field.text; whole.Form == Name && IsReserved(key) {
			return clock(key, whole.Position)
		}
		step = &Expr{Form: Literal, Position: field.position, Value: value.String(field.text)}
	}
	return &Expr{Form: Part, Position: operator.position, Args: []*Expr{whole, step}}
}

func clock(key string, position int) *Expr {
	if key != TimeKey && key != DeltaKey {
		fail(position, "there is no %s; the clock is %s and %s", key, TimeKey, DeltaKey)
	}
	return &Expr{Form: Name, Position: position, Text: key}
}
