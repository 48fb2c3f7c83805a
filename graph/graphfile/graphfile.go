// Package graphfile is the way from files to graphs and back, for XML, .btproj and JSON alike.
//
// A graph is one top-level file, what that includes, and what it borrows from palettes and from neighbouring files.
// The keys of Graph.Files are slash paths relative to the top-level file's folder. Any client can change those keys,
// so whoever writes what Render returns must first compare its paths with the Paths of the graph as it was opened.
//
// Any goroutine may call any function or method.
package graphfile

import "github.com/graft/graft/graph"

// Options says how files are read.
type Options struct {
	Catalog graph.Catalog
	// Palettes are the paths of files whose models every graph read from XML gets.
	Palettes []string
	// Neighbours looks for the trees and models that a file lacks in the other files in and below its folder.
	Neighbours bool
}
