package main

import (
	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/graphfile"
	"github.com/graft/graft/interp/nodes"
)

// paletteFlag is the flag of every command that reads a tree together with the files around it.
type paletteFlag struct {
	Palette []string `placeholder:"FILE" sep:"none" help:"A file of node models, such as nav2_tree_nodes.xml. May be repeated."`
}

func (f paletteFlag) options() graphfile.Options {
	return graphfile.Options{Catalog: nodes.Library().Catalog(), Palettes: f.Palette, Neighbours: true}
}

func (f paletteFlag) open(path string) (*graph.Graph, error) {
	return graphfile.Open(path, f.options())
}
