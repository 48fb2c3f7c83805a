// Package examples holds the graphs that a new library offers. They run with no hardware: their leaves are scripted
// types, or simulated.
package examples

import (
	"embed"
	"fmt"
	"sync"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/run"
)

//go:embed *.json
var files embed.FS

// Example is a graph with the setup of its first run.
type Example struct {
	Slug, Name, Description string
	Graph                   *graph.Graph
	Setup                   run.Setup
}

// All returns the examples, to read only.
func All() []Example { return all() }

var all = sync.OnceValue(func() []Example {
	return []Example{
		load("patrol", "Patrol robot",
			"Drives between waypoints, waits for people, and goes home to charge when its battery runs low."),
		load("guard", "Castle guard",
			"Walks his round until he sees an intruder, gives chase, and retreats to heal when he is hurt."),
		load("tour", "Tour of the controls",
			"Sequences, fallbacks, parallels, retries and timeouts, one after another, each with a note on what it does."),
	}
})

func load(slug, name, description string) Example {
	data, err := files.ReadFile(slug + ".json")
	var g *graph.Graph
	if err == nil {
		g, err = graph.Decode(data)
	}
	if err != nil {
		panic(fmt.Sprintf("the built-in example %s is broken: %v", slug, err))
	}
	return Example{Slug: slug, Name: name, Description: description, Graph: g, Setup: run.Setup{Loop: true}}
}
