package btxml

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
	"github.com/graft/graft/graph/value"
)

// The tags and attributes of models.
const (
	helpName    = "description"
	typeAttr    = "type"
	defaultAttr = "default"
)

// models yields each model in a document.
func models(root *markup.Element) iter.Seq[*markup.Element] {
	return func(yield func(*markup.Element) bool) {
		for _, list := range root.Named(modelsTag) {
			for _, e := range list.Children {
				if (isCall(e) || kindOfTag[e.Name] != "") && e.Get(idAttr) != "" && !yield(e) {
					return
				}
			}
		}
	}
}

func (r *reading) readModels() {
	for e := range models(r.doc.Root) {
		name := e.Get(idAttr)
		if !isCall(e) {
			put(&r.typeModels, name, e)
			put(&r.graph.Types, name, &graph.NodeType{Kind: kindOfTag[e.Name], Ports: r.readPorts(e), Help: helpOf(e)})
			continue
		}
		put(&r.treeModels, name, e)
		if tree := r.graph.Trees[name]; tree != nil {
			tree.Ports = r.readPorts(e)
		}
	}
}

// helpHolder returns the element with a model's help, or nil. The help is its attribute, if it has that, else its text.
func helpHolder(model *markup.Element) (holder *markup.Element) {
	model.Walk(func(e *markup.Element) {
		_, hasAttr := e.Lookup(helpName)
		if holder == nil && (e.Name == helpName || hasAttr && (e == model || e.Name == "Metadata")) {
			holder = e
		}
	})
	return holder
}

func helpOf(model *markup.Element) string {
	if holder := helpHolder(model); holder != nil {
		return helpIn(holder)
	}
	return ""
}

func helpIn(e *markup.Element) string {
	if help, ok := e.Lookup(helpName); ok {
		return help
	}
	return e.Text()
}

// portName returns the name of the port that a child of a model describes, or "".
func portName(e *markup.Element) string {
	if directionOfTag[e.Name] == "" {
		return ""
	}
	return e.Get(nameAttr)
}

func (r *reading) readPorts(model *markup.Element) (ports map[string]graph.Port) {
	for _, e := range model.Children {
		if name := portName(e); name != "" {
			put(&ports, name, r.readPort(e))
		}
	}
	return ports
}

func (r *reading) readPort(e *markup.Element) graph.Port {
	port := graph.Port{Direction: directionOfTag[e.Name], Help: helpIn(e)}
	if cpp := e.Get(typeAttr); cpp != "" {
		port.Type = portType(cpp)
	}
	if text, ok := e.Lookup(defaultAttr); ok {
		binding := r.defaultNotation().read(text)
		port.Default, port.DefaultKey = binding.Value, binding.Key
	}
	return port
}

func (r *reading) defaultNotation() notation { return notation{version3: r.version == 3, call: true} }

func defaultOf(port graph.Port) graph.Binding {
	return graph.Binding{Value: port.Default, Key: port.DefaultKey}
}

// asWritten returns what is left of a port once it has been written in a model and read again.
func (r *reading) asWritten(name string, port graph.Port) graph.Port {
	plain := graph.Port{
		Direction: cmp.Or(port.Direction, graph.In), Type: portType(cppType(port.Type)), Help: port.Help,
	}
	if n := r.defaultNotation(); port.DefaultKey != "" || !port.Default.IsZero() {
		binding := n.read(n.write(name, defaultOf(port)))
		plain.Default, plain.DefaultKey = binding.Value, binding.Key
	}
	return plain
}

func samePort(a, b graph.Port) bool {
	return a.Direction == b.Direction && a.Type == b.Type && graph.Binding.Equal(defaultOf(a), defaultOf(b)) &&
		a.Required == b.Required && slices.Equal(a.Choices, b.Choices) && a.Help == b.Help
}

func sameType(a, b *graph.NodeType) bool {
	return a.Kind == b.Kind && a.Help == b.Help && a.Script == b.Script && a.OnHalt == b.OnHalt &&
		maps.EqualFunc(a.Ports, b.Ports, samePort) &&
		maps.EqualFunc(a.State, b.State, value.Value.Equal) && maps.EqualFunc(a.Memory, b.Memory, value.Value.Equal)
}
