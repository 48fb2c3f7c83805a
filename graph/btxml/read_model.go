package btxml

import (
	"cmp"
	"iter"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// The tags and attributes of models.
const (
	helpName    = "description"
	typeAttr    = "type"
	defaultAttr = "default"
)

// models yields each model in a document, with the <TreeNodesModel> that holds it.
func models(root *markup.Element) iter.Seq2[*markup.Element, *markup.Element] {
	return func(yield func(list, model *markup.Element) bool) {
		for _, list := range root.Named(modelsTag) {
			for _, e := range list.Children {
				if (isTreeModel(e) || kindOfTag[e.Name] != "") && e.Get(idAttr) != "" && !yield(list, e) {
					return
				}
			}
		}
	}
}

func isTreeModel(e *markup.Element) bool { return e.Name == graph.SubTree || e.Name == plusTag }

func (r *reading) readModels() {
	for _, e := range models(r.doc.Root) {
		name := e.Get(idAttr)
		if !isTreeModel(e) {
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
	port := graph.Port{Direction: directionOfTag[e.Name], Help: cmp.Or(helpIn(e), e.Text())}
	if cpp := e.Get(typeAttr); cpp != "" {
		port.Type = portType(cpp)
	}
	if text, ok := e.Lookup(defaultAttr); ok {
		binding := notation{version3: r.version == 3}.read(text)
		port.Default, port.DefaultKey = binding.Value, binding.Key
	}
	return port
}
