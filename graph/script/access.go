package script

import "github.com/graft/graft/graph/value"

// Mode is how a script uses a name.
type Mode uint8

// The modes of access.
const (
	// Read needs the name to exist.
	Read Mode = iota
	// Probe asks whether it exists.
	Probe
	// Create writes it, whether or not it exists.
	Create
	// Update writes it, and needs it to exist.
	Update
)

// Access is one use of a name.
type Access struct {
	Name     string
	Mode     Mode
	Position int
	// Path is the part of the value that is used, as far as the script spells it out.
	Path value.Path
	// Peer is the expression that the value is compared or combined with, or given, if there is one.
	Peer *Expr
	// Operator stands between the value and its Peer.
	Operator string
}

// Accesses lists the uses of names, in the order in which they happen.
func (s *Script) Accesses() []Access {
	var found accesses
	for _, statement := range s.Statements {
		found.visit(statement, Access{})
	}
	return found
}

type accesses []Access

// visit finds the uses in e. If e is a name, or a part of one, it is used as use says.
func (found *accesses) visit(e *Expr, use Access) {
	switch e.Form {
	case Name:
		use.Name, use.Position = e.Text, e.Position
		*found = append(*found, use)
	case Part:
		step := e.Args[1].Value
		if step.IsZero() {
			step = value.Int(0)
		}
		if len(use.Path) < value.MaxDepth {
			use.Path = append(value.Path{step}, use.Path...)
		}
		found.visit(e.Args[0], use)
		found.visit(e.Args[1], Access{})
	case Assignment:
		found.visit(e.Args[1], Access{})
		mode := Update
		if e.Text == ":=" {
			mode = Create
		}
		found.visit(e.Args[0], Access{Mode: mode, Peer: e.Args[1], Operator: e.Text})
	case Binary, Comparison:
		for i, arg := range e.Args {
			peer := e.Args[max(i-1, 1-i)]
			found.visit(arg, Access{Peer: peer, Operator: e.Text})
		}
	default:
		use = Access{Operator: e.Text}
		if e.Form == Call && e.Text == "has" {
			use.Mode = Probe
		}
		for _, arg := range e.Args {
			found.visit(arg, use)
		}
	}
}
