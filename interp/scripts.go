package interp

import (
	"fmt"

	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/interp/internal/eval"
)

// Run runs the script in a port.
func (n *Node) Run(name string) {
	code, frame := n.script(name)
	code.Run(frame)
}

// Test runs the script in a port, and returns whether its value is true.
func (n *Node) Test(name string) bool {
	code, frame := n.script(name)
	return code.Test(frame)
}

func (n *Node) script(name string) (*eval.Code, eval.Frame) {
	if p := n.port(name); p != nil && p.script.code != nil {
		return p.script.code, n.frame(p.script)
	}
	return n.scriptFromKey(name)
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

func (n *Node) scriptFromKey(name string) (*eval.Code, eval.Frame) {
	source, p := n.Value(name).Text(), n.port(name)
	compiled := n.run.keyScripts[p]
	if compiled == nil || compiled.source != source {
		parsed, err := script.Parse(source)
		if err != nil {
			n.Raise(fmt.Errorf("the script that port %s was given, %w", name, err))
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
