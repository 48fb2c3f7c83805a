package check

import (
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
)

// describeTypes fills Types.
func (c *checker) describeTypes() {
	for name, described := range c.Graph.Types {
		if name != graph.SubTree && replaces(described, c.catalog[name]) {
			c.Types[name] = graph.Describe(*described, graph.FromGraph)
		}
	}
	namesakes := map[string]bool{}
	for _, node := range c.Graph.Nodes {
		if node.Origin != "" && isNamesake(node, c.catalog[node.Type]) && c.Graph.Types[node.Type] == nil {
			namesakes[node.Type] = true
		}
	}
	inferred := map[string]*inference{}
	for _, node := range c.Graph.Nodes {
		if c.Describe(node.Type) != nil && !namesakes[node.Type] {
			continue
		}
		if inferred[node.Type] == nil {
			inferred[node.Type] = &inference{ports: map[string]graph.Port{}}
		}
		inferred[node.Type].include(node)
	}
	for name, found := range inferred {
		c.Types[name] = found.description(name)
	}
}

// replaces reports whether a graph's description of a type counts, in place of the built-in type of that name. It does
// if it has a script, or plainly describes something else under a name that only Graft has taken.
func replaces(described *graph.NodeType, builtIn *graph.Description) bool {
	if builtIn == nil || described.Script != "" {
		return true
	}
	differs := described.Kind != builtIn.Kind
	for name, port := range builtIn.Ports {
		_, has := described.Ports[name]
		differs = differs || port.Required && !has
	}
	return differs && builtIn.Source == graph.FromGraft
}

// isNamesake reports whether a node from a file is plainly its author's own, under a name that only Graft has taken: it
// has ports, but none of the built-in type's, which needs one.
func isNamesake(node *graph.Node, builtIn *graph.Description) bool {
	if builtIn == nil || builtIn.Source != graph.FromGraft || len(node.Ports) == 0 {
		return false
	}
	needsOne := false
	for name, port := range builtIn.Ports {
		if _, bound := node.Ports[name]; bound {
			return false
		}
		needsOne = needsOne || port.Required
	}
	return needsOne
}

// inference gathers what the uses of an undescribed type show of it.
type inference struct {
	mostChildren int
	ports        map[string]graph.Port
}

func (i *inference) include(node *graph.Node) {
	i.mostChildren = max(i.mostChildren, len(node.Children))
	for name := range node.Ports {
		i.ports[name] = graph.Port{}
	}
}

// question matches the names that people give to conditions, such as IsStuck and WouldARecoveryHelp.
var question = regexp.MustCompile(`^(Is|Are|Has|Can|Would|Should)[A-Z]|.Condition$`)

func (i *inference) description(name string) *graph.Description {
	kinds := [...]graph.Kind{graph.KindAction, graph.KindDecorator, graph.KindControl}
	if question.MatchString(name) {
		kinds[0] = graph.KindCondition
	}
	return graph.Describe(graph.NodeType{Kind: kinds[min(i.mostChildren, 2)], Ports: i.ports}, graph.FromUse)
}

func (c *checker) checkUnusedTypes() {
	c.reach = unreached
	for _, name := range slices.Sorted(maps.Keys(c.Graph.Types)) {
		c.checkType(name, "")
	}
	c.reach = reached
}

// checkType checks a type once, and lays its problems at the first node that uses it.
func (c *checker) checkType(name, firstUse string) {
	d := c.Types[name]
	if d == nil || c.seenTypes[name] {
		return
	}
	c.seenTypes[name] = true
	at := site{node: firstUse, nodeType: name}
	switch {
	case d.Source == graph.FromUse && c.catalog[name] != nil:
		c.warn("type-namesake", at, "%s has other ports than Graft's node of that name, so it is taken for your own "+
			"and simulated; give it a model to say so", name)
	case d.Source == graph.FromUse:
		c.suggestType(name, d, at)
	case d.Script != "" && !d.Kind.IsLeaf():
		c.fail("type-script", at, "%s is a %s, and only an action or a condition can have a script", name, d.Kind)
	case d.Script != "":
		at.field = "script"
		c.checkTypeScript(d, d.Script, at)
		if !IsBlank(d.OnHalt) {
			at.field = "on_halt"
			c.checkTypeScript(d, d.OnHalt, at)
		}
	}
}

// checkTypeScript makes sure that the script of a type uses only what it can see.
func (c *checker) checkTypeScript(d *graph.Description, source string, at site) {
	known := map[string]bool{}
	for _, access := range c.checkScript(source, at) {
		name := access.Name
		_, isPort := d.Ports[name]
		declared := isPort || !d.State[name].IsZero() || !d.Memory[name].IsZero() || script.IsReserved(name)
		temporary := access.Mode == script.Create && !strings.HasPrefix(name, "@")
		if !declared && !temporary && !known[name] {
			at.position = access.Position
			c.fail("type-name", at, "the %s of %s uses %q, and sees only its own ports, state and memory; "+
				"declare it as one of them", at.field, at.nodeType, name)
		}
		known[name] = true
	}
}

// suggestType takes even a short name for a misspelling if its ports are all the built-in type's.
func (c *checker) suggestType(name string, d *graph.Description, at site) {
	builtIns := func(withItsPorts bool) iter.Seq[string] {
		return func(yield func(string) bool) {
			for builtIn, other := range c.catalog {
				fits := other.Kind.IsLeaf() == d.Kind.IsLeaf() && (!withItsPorts || hasPortsOf(other, d))
				if fits && !yield(builtIn) {
					return
				}
			}
		}
	}
	suggestion := c.didYouMean(name, builtIns(false))
	if suggestion == "" && len(d.Ports) > 0 && c.comparisons < mostComparisons {
		suggestion = c.nearest(name, 1, builtIns(true))
	}
	if suggestion != "" {
		c.warn("type-misspelt", at, "%s is not a known type, so it is simulated%s", name, suggestion)
	}
}

func hasPortsOf(d, other *graph.Description) bool {
	for name := range other.Ports {
		if _, has := d.Ports[name]; !has {
			return false
		}
	}
	return true
}

func (c *checker) checkVariables() {
	for _, name := range slices.Sorted(maps.Keys(c.Graph.Variables)) {
		variable := c.Graph.Variables[name]
		if script.IsReserved(name) {
			c.fail("variable", site{field: name}, `variable %s: names that start with "graft." belong to the run`, name)
		} else if _, err := variable.First(); err != nil {
			c.fail("variable", site{field: name}, "the initial value of variable %s: %v", name, err)
		}
	}
}
