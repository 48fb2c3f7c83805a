package interp

import (
	"fmt"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/interp/internal/eval"
)

// Run runs the script in the node's port of type script. A type has at most one such port.
func (n *Node) Run() {
	if s := n.def.script; s.code != nil {
		s.code.Run(n.frame(s))
		return
	}
	code, frame := n.scriptFromKey()
	code.Run(frame)
}

// Test runs that script, and returns whether its value is true.
func (n *Node) Test() bool {
	if s := n.def.script; s.code != nil {
		return s.code.Test(n.frame(s))
	}
	code, frame := n.scriptFromKey()
	return code.Test(frame)
}

// frame returns a script's cells, and lays any error in that script at this node.
func (n *Node) frame(s boundScript) eval.Frame {
	n.run.current = n.index
	return n.run.cells[s.refs:]
}

// keyScript is a script whose source a port reads from a key or a link. It is compiled again only when the source changes.
type keyScript struct {
	source string
	code   *eval.Code
	frame  eval.Frame
}

func (n *Node) scriptFromKey() (*eval.Code, eval.Frame) {
	p := &n.def.ports[slices.IndexFunc(n.def.ports, func(p port) bool { return p.portType == graph.TypeScript })]
	source := n.Value(p.name).Text()
	compiled := n.run.keyScripts[p]
	if compiled == nil || compiled.source != source {
		parsed, err := script.Parse(source)
		if err != nil {
			n.Raise(fmt.Errorf("the script that port %s was given, %w", p.name, err))
		}
		compiled = &keyScript{source: source, code: eval.Compile(parsed, eval.KeysMustExist)}
		for _, key := range compiled.code.Names {
			compiled.frame = append(compiled.frame, n.run.board.Cell(slotOf(n.def.scope, key)))
		}
		n.run.keyScripts[p] = compiled
	}
	n.run.current = n.index
	return compiled.code, compiled.frame
}
