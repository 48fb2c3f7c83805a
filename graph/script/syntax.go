// Package script reads the scripts that ports, conditions and scripted types hold. The language is that of
// BehaviorTree.CPP 4, with lists, objects and a few functions added.
//
// It knows only syntax. A Script never changes, so any goroutine may read one.
package script

import (
	"fmt"
	"strings"

	"github.com/graft/graft/graph/value"
)

// The limits of one script.
const (
	MaxLength  = 64 << 10
	maxNesting = 200
)

// The keys of the clock, in nanoseconds. Every scope sees them, and nothing but the run writes them.
const (
	TimeKey  = "graft.time"
	DeltaKey = "graft.dt"
)

// IsReserved reports whether a key belongs to the run.
func IsReserved(key string) bool { return strings.HasPrefix(strings.TrimPrefix(key, "@"), "graft.") }

// Script is a list of statements, whose value is that of the last.
type Script struct {
	Statements []*Expr
}

// Form is the shape of an expression, and says what its fields hold.
type Form uint8

// The forms of expression.
const (
	Literal    Form = iota // Value
	Name                   // Text
	Unary                  // the operator Text, before Args[0]
	Binary                 // the operator Text, between Args[0] and Args[1]
	Comparison             // Args, with an operator of Labels between each two
	Choice                 // Args[0] ? Args[1] : Args[2]
	Assignment             // Args[0], a Name or a Part of one; the operator Text; Args[1]
	Part                   // Args[0][Args[1]]; a.b is a["b"]
	Call                   // the function Text, of Args
	List                   // [Args]
	Object                 // {Labels: Args}
)

// Expr is one expression.
type Expr struct {
	Form Form
	// Position counts characters from 1.
	Position int
	Text     string
	Value    value.Value
	Args     []*Expr
	Labels   []string
}

// Root returns the expression that e, if it is a Part, selects from in the end.
func (e *Expr) Root() *Expr {
	for e.Form == Part {
		e = e.Args[0]
	}
	return e
}

// Error is a fault in a script's syntax.
type Error struct {
	// Position counts characters from 1.
	Position int
	Message  string
}

func (e *Error) Error() string { return fmt.Sprintf("at character %d: %s", e.Position, e.Message) }

// arity is the least and the most arguments that a function takes.
type arity struct{ least, most int }

var functions = map[string]arity{
	"has": {1, 1}, "len": {1, 1}, "abs": {1, 1}, "floor": {1, 1}, "round": {1, 1}, "sqrt": {1, 1},
	"min": {1, MaxLength}, "max": {1, MaxLength}, "random": {0, 2},
}
