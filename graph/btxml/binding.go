package btxml

import (
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// keyIn returns the key of a text that is a whole {name}. YAML, JSON and lists in braces are not names.
func keyIn(text string) (string, bool) {
	text = strings.Trim(text, " ")
	if len(text) < len("{k}") || text[0] != '{' || text[len(text)-1] != '}' {
		return "", false
	}
	key := text[1 : len(text)-1]
	if strings.TrimSpace(key) == "" || strings.ContainsAny(strings.ReplaceAll(key, "::", ""), "{}:;,\"'\n") {
		return "", false
	}
	return key, true
}

// notation is a way in which attributes stand for bindings.
type notation struct {
	// version3 also writes a key as ${key}.
	version3 bool
	// call is set for the ports of a subtree, where a lone "=" is not the key of the port's name.
	call bool
	// bare is set for version 3's <SubTree>, where every value is a key.
	bare bool
}

func (n notation) read(text string) graph.Binding {
	braced := text
	if n.version3 {
		braced = strings.TrimPrefix(text, "$")
	}
	if key, ok := keyIn(braced); ok {
		return graph.Binding{Key: key}
	}
	if n.bare && text != "" || !n.call && text == graph.SameKey {
		return graph.Binding{Key: text}
	}
	return graph.Binding{Value: value.String(text)}
}

// write spells the binding of a port as BehaviorTree.CPP would best understand it, which read may not undo.
func (n notation) write(port string, b graph.Binding) string {
	key := b.Key
	switch {
	case key == "":
		return literalText(b.Value)
	case key == graph.SameKey && (b.Path != "" || n.version3 && n.call):
		key = port
	case key == graph.SameKey && n.version3:
		return key
	}
	if b.Path != "" && b.Path[0] != '[' {
		key += "."
	}
	if key += b.Path; n.bare {
		return key
	}
	return "{" + key + "}"
}

// literalText writes a list of scalars with semicolons, and any other list or object after "json:".
func literalText(v value.Value) string {
	if v.Kind() != value.KindList && v.Kind() != value.KindObject {
		return v.Text()
	}
	flat := v.Kind() == value.KindList
	items := make([]string, len(v.Items()))
	for i, item := range v.Items() {
		items[i] = item.Text()
		flat = flat && (item.IsNumeric() || item.Kind() == value.KindString && !strings.Contains(items[i], ";"))
	}
	if flat {
		return strings.Join(items, ";")
	}
	return "json:" + v.String()
}

// isTrue reads a boolean as BehaviorTree.CPP does.
func isTrue(text string) bool { return text == "1" || strings.EqualFold(text, "true") }
