package check

import (
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

// Scope says where the keys of one tree instance live. It does not change once made.
type Scope struct {
	// Path is the instance path of the SubTree node that made the scope, or "" for the root scope.
	Path string
	// Literals holds the values that the SubTree node writes once, by key.
	Literals map[string]value.Value

	parent *Scope
	// aliases maps a port to the parent's key, or to "" if the port makes a key of this scope.
	aliases   map[string]string
	autoremap bool
	named     map[string]bool
}

// RootScope returns the scope of the main tree.
func (r *Report) RootScope() *Scope { return &Scope{named: r.named} }

// InstancePath returns the instance path of a node of this scope's tree.
func (s *Scope) InstancePath(id string) string {
	if s.Path == "" {
		return id
	}
	return s.Path + "/" + id
}

// Enter returns the scope of the tree that a SubTree node in parent calls.
func (r *Report) Enter(parent *Scope, id string, node *graph.Node) *Scope {
	s := &Scope{
		Path: parent.InstancePath(id), Literals: map[string]value.Value{},
		parent: parent, aliases: map[string]string{}, named: r.named,
	}
	autoremap, _ := graph.Port{Type: graph.TypeBool}.Resolve(node, graph.AutoremapPort)
	s.autoremap = autoremap.Value.Bool()
	for name, port := range r.Ports(node) {
		if _, bound := node.Ports[name]; name == graph.AutoremapPort || s.autoremap && !bound {
			continue
		}
		binding, _ := port.Resolve(node, name)
		switch {
		case binding.Path != "":
			s.aliases[name] = ""
		case binding.Key != "":
			s.aliases[name] = binding.Key
		case port.Type == "" && !binding.Value.IsZero():
			s.aliases[name], s.Literals[name] = "", binding.Value.Scalar()
		case !binding.Value.IsZero():
			s.aliases[name], s.Literals[name] = "", binding.Value
		}
	}
	for _, w := range r.wires[id] {
		if w.To.Node == id {
			s.aliases[w.To.Port] = ""
			delete(s.Literals, w.To.Port)
		}
	}
	return s
}

// Resolve follows aliases, and returns the path of the scope that holds a key and the key's name there.
func (s *Scope) Resolve(key string) (scope, name string) {
	for ; s.parent != nil && !s.isGlobal(key); s = s.parent {
		alias, bound := s.aliases[key]
		switch {
		case alias != "":
			key = alias
		case bound || !s.autoremap || strings.HasPrefix(key, "_"):
			return s.Path, key
		}
	}
	return "", strings.TrimPrefix(key, "@")
}

func (s *Scope) isGlobal(key string) bool {
	return strings.HasPrefix(key, "@") || script.IsReserved(key) || s.isConstant(key)
}

// isConstant reports whether a name is written in capitals and is neither written nor bound anywhere in the graph,
// like the enums that a C++ program registers.
func (s *Scope) isConstant(name string) bool {
	return inCapitals(name) && !s.named[name]
}

func inCapitals(name string) bool {
	return len(name) > 1 && name[0] >= 'A' && name[0] <= 'Z' && name == strings.ToUpper(name)
}
