// Package check finds the problems of a graph, and works out what running it takes: the description of each type,
// the parsed scripts, the scopes of keys, and the inputs that must come from outside.
//
// It reports every problem at once and changes nothing. A Report may be read by any goroutine.
package check

import (
	"errors"
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
)

// Report is what is known of one graph, given one catalog.
type Report struct {
	Graph    *graph.Graph
	Problems []graph.Problem
	// Types describes the types that the catalog does not, and those of its types that the graph replaces.
	Types graph.Catalog
	// Inputs lists what the main tree reads before anything sets it.
	Inputs []graph.Input
	// Instant lists the simulated leaves that by default answer at once: conditions, and leaves that a control
	// ticks again and again on its way to a later child.
	Instant []string
	// Instances counts the nodes of the main tree with its subtrees expanded, if it can run.
	Instances int

	catalog graph.Catalog
	scripts map[string]*parsed
	wires   map[string][]*Wire
	// named holds each name that the graph writes or binds anywhere, and which is therefore no constant.
	named map[string]bool
}

// Graph checks g, which must be valid. It takes parsed scripts from previous, which may be nil.
func Graph(g *graph.Graph, catalog graph.Catalog, previous *Report) *Report {
	c := &checker{
		Report: &Report{
			Graph: g, Types: graph.Catalog{}, catalog: catalog,
			scripts: map[string]*parsed{}, named: map[string]bool{},
		},
		previous: previous, outlines: map[string]*outline{}, uses: map[string]*keyUses{},
		seenTypes: map[string]bool{}, missingTrees: map[string]bool{}, closesCycle: map[string]bool{},
	}
	c.describeTypes()
	c.layWires()
	c.checkTrees()
	c.checkLooseNodes()
	c.checkUnusedTypes()
	c.checkVariables()
	if c.expandable {
		c.followKeys()
	}
	if c.Instances > 0 {
		c.findInstant()
	}
	return c.Report
}

// Obstacle returns the first problem that keeps the graph from running, if there is one.
func (r *Report) Obstacle() (graph.Problem, bool) {
	for _, p := range r.Problems {
		if p.Severity == graph.Error && !p.Unreached {
			return p, true
		}
	}
	return graph.Problem{}, false
}

// Err returns the Obstacle as an error that names its node, or nil.
func (r *Report) Err() error {
	p, found := r.Obstacle()
	if !found {
		return nil
	}
	if node := r.Graph.Nodes[p.Node]; node != nil {
		return fmt.Errorf("%s: %s", node.Label(), p.Message)
	}
	return errors.New(p.Message)
}

// Describe returns the description of a type that the graph uses.
func (r *Report) Describe(typeName string) *graph.Description {
	if description := r.Types[typeName]; description != nil {
		return description
	}
	return r.catalog[typeName]
}

// Script returns the parsed form of one of the graph's scripts, or nil if it has a fault.
func (r *Report) Script(source string) *script.Script { return r.scripts[source].script }

// reach is how near the nodes being checked are to running.
type reach uint8

const (
	reached reach = iota
	unreached
	loose
)

type checker struct {
	*Report
	previous  *Report
	reach     reach
	outlines  map[string]*outline
	uses      map[string]*keyUses
	seenTypes map[string]bool
	// positions is filled only in a graph with links.
	positions map[string]*position
	// missingTrees holds those that have been reported.
	missingTrees map[string]bool
	// expandable says that the main tree is within the limits, but for the SubTree nodes in closesCycle.
	expandable  bool
	closesCycle map[string]bool
	// comparisons counts the names that have been searched for suggestions.
	comparisons int
	// treeNodes counts the nodes that are in a tree.
	treeNodes int
}

// site is where a problem lies.
type site struct {
	node, nodeType, field string
	position              int
}

func (c *checker) report(severity graph.Severity, code string, at site, format string, args ...any) {
	if c.reach == loose {
		severity = graph.Warning
	}
	p := graph.Problem{
		Code: code, Severity: severity, Node: at.node, Type: at.nodeType, Field: at.field, Position: at.position,
		Unreached: c.reach != reached, Message: fmt.Sprintf(format, args...),
	}
	if node := c.Graph.Nodes[at.node]; node != nil {
		p.File, p.Line = node.Origin.Place()
	}
	c.Problems = append(c.Problems, p)
}

func (c *checker) fail(code string, at site, format string, args ...any) {
	c.report(graph.Error, code, at, format, args...)
}

func (c *checker) warn(code string, at site, format string, args ...any) {
	c.report(graph.Warning, code, at, format, args...)
}
