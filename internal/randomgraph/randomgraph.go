// Package randomgraph makes graphs and edits for property tests. One seed always gives the same ones.
//
// Its graphs are valid, and use every part of the model, but most are unfinished: nothing heeds what a node type asks
// of its children or ports. A Source belongs to one goroutine.
package randomgraph

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/graft/graft/diff"
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
)

// Source is a stream of graphs and edits.
type Source struct {
	random *rand.Rand
	lastID int
}

// New returns the Source for a seed.
func New(seed uint64) *Source { return &Source{random: rand.New(rand.NewPCG(seed, 0))} }

// Tree returns a graph with one tree, "Main", of size nodes: controls with up to eight children, and named actions
// with a port each. The ids are "n1", the root, and so on in the order of making.
func (s *Source) Tree(size int) *graph.Graph {
	g := graph.New()
	g.Main = "Main"
	g.Trees[g.Main] = &graph.Tree{Root: s.grow(g, size)}
	return g
}

func (s *Source) grow(g *graph.Graph, size int) string {
	id := s.newID()
	if size <= 1 {
		g.Nodes[id] = &graph.Node{Type: "Act", Name: "act " + id, Ports: map[string]graph.Binding{"p": s.binding()}}
		return id
	}
	node := &graph.Node{Type: pick(s, "Sequence", "Fallback")}
	g.Nodes[id] = node
	left := size - 1
	for children := min(left, 2+s.random.IntN(7)); children > 0; children-- {
		share := left / children
		node.Children = append(node.Children, s.grow(g, share))
		left -= share
	}
	return id
}

// Graph returns a Tree that has been through a number of edits.
func (s *Source) Graph(size, edits int) *graph.Graph {
	g := s.Tree(size)
	for range edits {
		_, g = s.Edit(g)
	}
	return g
}

// Edit returns a diff that applies to g, and its result.
func (s *Source) Edit(g *graph.Graph) (*diff.Diff, *graph.Graph) {
	for {
		d := s.Diff(g)
		if after, err := diff.Apply(g, d); err == nil {
			return d, after
		}
	}
}

func (s *Source) newID() string {
	s.lastID++
	return "n" + strconv.Itoa(s.lastID)
}

func (s *Source) word() string { return pick(s, "a", "b", "c") }

func (s *Source) text() string { return pick(s, "", "x", "y := 1", "“é”\n<&>") }

func (s *Source) value() value.Value {
	return pick(s, value.Null(), value.Bool(false), value.Int(1), value.Real(1), value.Int(1<<60+1),
		value.String(s.text()), value.List(), value.Object(map[string]value.Value{s.word(): value.List(value.Int(0))}))
}

func (s *Source) binding() graph.Binding {
	return pick(s, graph.Binding{Value: s.value()}, graph.Binding{Key: s.word(), Path: pick(s, "", "x[0]")})
}

func (s *Source) ports() map[string]graph.Port {
	port := graph.Port{
		Direction: pick(s, "", graph.In), Type: pick(s, "", graph.TypeInt), Default: pick(s, value.Value{}, s.value()),
		DefaultKey: s.text(), Required: pick(s, true, false), Choices: pick(s, nil, []string{s.word()}), Help: s.text(),
	}
	return pick(s, nil, map[string]graph.Port{s.word(): port})
}

func pick[T any](s *Source, choices ...T) T { return choices[s.random.IntN(len(choices))] }

// orNil returns a pointer to v, or sometimes nil.
func orNil[T any](s *Source, v T) *T { return pick(s, &v, &v, nil) }

// sometimes returns a change to v, or no change.
func sometimes[T any](s *Source, v T) diff.Field[T] { return pick(s, diff.To(v), diff.Field[T]{}) }

func idsOf(g *graph.Graph) []string { return slices.Sorted(maps.Keys(g.Nodes)) }
