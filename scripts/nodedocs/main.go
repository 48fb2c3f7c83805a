// Nodedocs writes the node reference from the descriptions in the node library.
package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/interp/nodes"
)

//go:generate go run . ../../docs/nodes.md

const introduction = `<!-- Generated from the descriptions in interp/nodes by scripts/nodedocs. DO NOT EDIT. -->

# Nodes

These are the built-in types. [Running trees](running.md) has the rules that they share, and [Scripts](scripts.md)
the conditions that any node can carry. Ports are inputs unless they say otherwise.
`

var sections = []struct {
	heading string
	kinds   []graph.Kind
}{
	{"Controls", []graph.Kind{graph.KindControl}},
	{"Decorators", []graph.Kind{graph.KindDecorator, graph.KindSubTree}},
	{"Leaves", []graph.Kind{graph.KindAction, graph.KindCondition}},
}

var sources = map[graph.Source]string{
	graph.FromBTCPP: "BehaviorTree.CPP", graph.FromBTCPP3: "BehaviorTree.CPP 3", graph.FromNav2: "Nav2",
	graph.FromGraft: "Graft only",
}

func main() {
	catalog := nodes.Library().Catalog()
	page := &strings.Builder{}
	page.WriteString(introduction)
	for _, section := range sections {
		fmt.Fprintf(page, "\n## %s\n\n| Type | From | What it does | Ports |\n|---|---|---|---|\n", section.heading)
		for _, name := range slices.Sorted(maps.Keys(catalog)) {
			if d := catalog[name]; slices.Contains(section.kinds, d.Kind) {
				fmt.Fprintf(page, "| `%s` | %s | %s | %s |\n", name, source(d), help(d), ports(d))
			}
		}
	}
	if err := os.WriteFile(os.Args[1], []byte(page.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

func source(d *graph.Description) string {
	if d.SameAs != "" {
		return "Graft; saved as `" + d.SameAs + "`"
	}
	return sources[d.Source]
}

func help(d *graph.Description) string {
	switch {
	case d.MinChildren < 2:
		return d.Help
	case d.MaxChildren < 0:
		return fmt.Sprintf("%s Takes at least %d children.", d.Help, d.MinChildren)
	case d.MaxChildren > d.MinChildren:
		return fmt.Sprintf("%s Takes %d or %d children.", d.Help, d.MinChildren, d.MaxChildren)
	default:
		return fmt.Sprintf("%s Takes %d children.", d.Help, d.MinChildren)
	}
}

func ports(d *graph.Description) string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(d.Ports)) {
		port := d.Ports[name]
		facts := []string{cmp.Or(strings.Join(port.Choices, ", "), port.Type, "any")}
		if port.Direction == graph.Out || port.Direction == graph.InOut {
			facts = append(facts, string(port.Direction))
		}
		if port.Required {
			facts = append(facts, "required")
		}
		if !port.Default.IsZero() {
			facts = append(facts, "default "+port.Default.Text())
		}
		lines = append(lines, fmt.Sprintf("`%s` (%s): %s", name, strings.Join(facts, "; "), port.Help))
	}
	return strings.Join(lines, "<br>")
}
