package check

import (
	"cmp"
	"iter"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
)

type keyName struct{ scope, name string }

// key is what the main tree does with one key, taking its nodes in tree order.
type key struct {
	keyName
	constant bool
	// set says that the key exists by now, or that the tree asks before it reads.
	set bool
	// needed says that a simulated run reads the key before it is set.
	needed bool
	// written says that some node may create it, a simulated one included.
	written   bool
	firstRead site
	// localName is what the first reader calls it.
	localName string
	evidence
}

type keyFlow struct {
	*checker
	keys    map[keyName]*key
	byScope map[string][]*key
	// order lists the keys that are read before they are set.
	order []*key
}

// followKeys finds the keys that must come from outside.
func (c *checker) followKeys() {
	if len(c.uses) == 0 {
		return
	}
	flow := &keyFlow{checker: c, keys: map[keyName]*key{}, byScope: map[string][]*key{}}
	root := c.RootScope()
	for name, variable := range c.Graph.Variables {
		k := flow.key(root, name)
		k.set, k.written = !variable.Initial.IsZero(), true
		k.observe(nil, variable.Initial, samplesByType[variable.Type])
	}
	flow.visit(root, c.Graph.Trees[c.Graph.Main].Root)
	flow.guessInputs()
	warned := map[site]bool{}
	for _, k := range flow.order {
		if !k.written && !warned[k.firstRead] && !flow.isHandedIn(k) {
			warned[k.firstRead] = true
			flow.warnUnset(k)
		}
	}
}

func (f *keyFlow) key(scope *Scope, localName string) *key {
	var name keyName
	name.scope, name.name = scope.Resolve(localName)
	k := f.keys[name]
	if k == nil {
		reserved := script.IsReserved(name.name)
		k = &key{keyName: name, constant: scope.isConstant(localName), set: reserved, written: reserved}
		f.keys[name], f.byScope[name.scope] = k, append(f.byScope[name.scope], k)
	}
	return k
}

func (f *keyFlow) visit(scope *Scope, id string) {
	node, uses := f.Graph.Nodes[id], f.uses[id]
	if uses != nil {
		f.record(scope, id, uses[before])
	}
	for _, child := range node.Children {
		f.visit(scope, child)
	}
	if root := f.Callee(node); root != "" && !f.closesCycle[id] {
		inner := f.Enter(scope, id, node)
		for name, alias := range inner.aliases {
			if alias == "" {
				k := f.key(inner, name)
				k.set, k.written = true, true
				k.observe(nil, inner.Literals[name])
			}
		}
		f.visit(inner, root)
	}
	if uses != nil {
		f.record(scope, id, uses[afterwards])
	}
}

func (f *keyFlow) record(scope *Scope, id string, uses []fieldUse) {
	for _, use := range uses {
		for _, access := range use.accesses {
			k := f.key(scope, access.Name)
			if access.Mode == script.Create || access.Mode == script.Probe {
				k.written, k.set = true, k.set || !use.simulated
			} else if !k.set {
				f.readUnset(k, site{node: id, field: use.field, position: access.Position}, access.Name)
				k.needed = k.needed || !use.simulated
			}
			if !use.simulated {
				k.observe(access.Path, use.samples...)
				f.observeAccess(k, scope, access)
			}
		}
	}
}

func (f *keyFlow) readUnset(k *key, at site, localName string) {
	if k.localName == "" {
		k.firstRead, k.localName = at, localName
		f.order = append(f.order, k)
	}
}

// isHandedIn reports whether a key is known to come from whoever runs the main tree: it is one of that tree's ports,
// or the goal that Nav2's navigators put on the blackboard.
func (f *keyFlow) isHandedIn(k *key) bool {
	if k.scope != "" {
		return false
	}
	port, declared := f.Graph.Trees[f.Graph.Main].Ports[k.name]
	return declared && port.Direction != graph.Out ||
		(k.name == "goal" || k.name == "goals") && slices.Contains(nav2GoalReaders, f.Graph.Nodes[k.firstRead.node].Type)
}

var nav2GoalReaders = []string{
	"ComputePathToPose", "ComputePathThroughPoses", "ComputeRoute", "ComputeAndTrackRoute", "GoalUpdater",
	"GoalReached", "RemovePassedGoals",
}

func (f *keyFlow) warnUnset(k *key) {
	at, suggestion := k.firstRead, f.didYouMean(k.name, f.writtenIn(k.scope))
	switch {
	case k.constant:
		f.warn("constant-undefined", at,
			"the constant %s is not defined here; the program that runs the tree must define it", k.name)
	case !k.needed:
		reader := f.Graph.Nodes[at.node].Type
		f.warn("key-unset", at, "no node sets the key %q, which %s has as its input %s%s", k.localName, reader, at.field,
			cmp.Or(suggestion, "; set it from outside or, if "+reader+" writes it, make the port an output"))
	case k.scope != "":
		f.warn("key-unset", at, "the key %q is read, but nothing sets it in this subtree%s", k.localName,
			cmp.Or(suggestion, "; pass it in through a port of the SubTree node"))
	default:
		f.warn("key-unset", at, "the key %q is read, but no node sets it%s", k.name,
			cmp.Or(suggestion, "; it must come from outside, or be declared as a variable"))
	}
}

func (f *keyFlow) writtenIn(scope string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, k := range f.byScope[scope] {
			if k.written && !yield(k.name) {
				return
			}
		}
	}
}

func (f *keyFlow) guessInputs() {
	constants := 0
	for _, k := range f.order {
		// A key in capitals that a port names is used as a constant too, though it has a scope.
		if k.needed && inCapitals(k.name) {
			constants++
			k.number = constants
		}
	}
	for _, k := range f.order {
		if k.needed {
			f.Inputs = append(f.Inputs, graph.Input{
				Scope: k.scope, Key: k.name, Constant: k.constant, Guess: k.guess(), Choices: k.choices,
			})
		}
	}
}
