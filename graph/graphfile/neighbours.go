package graphfile

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/graft/graft/graph/btxml"
)

// neighbourhood knows which of a folder's files have a tree or a model of each name. The graphs of the folder share
// it, so that none of them has to look at every file. The files are read when it is first asked.
type neighbourhood struct{ paths func() map[string][]string }

func newNeighbourhood(s shelf, list func() []string) *neighbourhood {
	return &neighbourhood{sync.OnceValue(func() map[string][]string { return indexOffers(s, list()) })}
}

// indexOffers leaves out the later copies of a model within a folder: Groot2 puts one in every file that uses it, and
// they can be neither nearer nor a tie. It keeps two, since one may be the asking file's.
func indexOffers(s shelf, files []string) map[string][]string {
	type copied struct {
		folder string
		btxml.Offer
	}
	paths, copies := map[string][]string{}, map[copied]int{}
	for _, path := range slices.Sorted(slices.Values(files)) {
		if IsJSON(path) {
			continue
		}
		c, err := s.load(path)
		if err != nil || !c.isXML() {
			continue
		}
		for _, offer := range c.xml.Offers() {
			at := copied{filepath.Dir(path), offer}
			if copies[at]++; offer.Model == "" || copies[at] <= 2 {
				paths[offer.Name] = append(paths[offer.Name], path)
			}
		}
	}
	return paths
}

func (n *neighbourhood) offering(name string) []string { return n.paths()[name] }

// lenders returns the well-formed XML files among some paths that the gathering has not met yet, each once.
func (g *gathering) lenders(paths []string) map[string]btxml.Parsed {
	lenders := map[string]btxml.Parsed{}
	for _, path := range paths {
		if g.met[path] {
			continue
		}
		g.met[path] = true
		c, err := g.shelf.load(path)
		if err != nil || !c.isXML() {
			continue
		}
		identity, key, file := g.shelf.identity(path), g.keyOf(path), c.xml
		file.File.Included, file.File.Distance = true, 1+strings.Count(key, "/")
		if other, known := g.keys[identity]; known && lenders[other].File.Distance <= file.File.Distance {
			continue
		}
		delete(lenders, g.keys[identity])
		lenders[key], g.keys[identity] = file, key
	}
	return lenders
}

// search is a folder, and how far into it to look.
type search struct {
	folder string
	limit  bounds
}

func (d *disk) neighbourhood(in search) *neighbourhood {
	n, _ := d.neighbourhoods.LoadOrStore(in, newNeighbourhood(d, func() []string {
		paths, _ := list(in.folder, in.limit)
		return paths
	}))
	return n.(*neighbourhood)
}
