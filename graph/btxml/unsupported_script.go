package btxml

import (
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

func (f *findings) checkScripts(id string, node *graph.Node) {
	check := func(field, source string) {
		for _, feature := range f.featuresOf(source) {
			f.add(id, field, "BehaviorTree.CPP's scripts have no %s, which %q uses.", feature, node.Label())
		}
	}
	for condition, source := range node.Conditions {
		check(string(condition), source)
	}
	if d := f.catalog[node.Type]; d != nil {
		for name, binding := range node.Ports {
			if d.Ports[name].Type == graph.TypeScript && binding.Key == "" {
				check(name, binding.Value.Text())
			}
		}
	}
}

// featuresOf returns none for a script with a syntax error, which the checker reports.
func (s *Source) featuresOf(source string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	features, known := s.features[source]
	if known {
		return features
	}
	if parsed, err := script.Parse(source); err == nil {
		for pending := slices.Clone(parsed.Statements); len(pending) > 0; {
			e := pending[0]
			pending = append(pending[1:], e.Args...)
			if feature := graftFeature(e); feature != "" {
				features = append(features, feature)
			}
		}
	}
	slices.Sort(features)
	put(&s.features, source, slices.Compact(features))
	return s.features[source]
}

// graftFeature names what an expression, apart from its operands, needs beyond BehaviorTree.CPP's language.
func graftFeature(e *script.Expr) string {
	switch {
	case e.Form == script.Call:
		return e.Text + "()"
	case e.Form == script.Part:
		return "a.b or a[i]"
	case e.Form == script.List || e.Form == script.Object,
		e.Value.Kind() == value.KindList || e.Value.Kind() == value.KindObject:
		return "lists or objects"
	case e.Form == script.Binary && e.Text == "%":
		return "%"
	case e.Form == script.Name && script.IsReserved(e.Text):
		return e.Text
	default:
		return ""
	}
}
