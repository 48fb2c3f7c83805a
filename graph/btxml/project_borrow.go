package btxml

import (
	"maps"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
)

// borrowing takes from neighbours what a project lacks.
type borrowing struct {
	*project
	neighbours Neighbours
	// trees and models hold, for each name, the keys of the nearest files so far that have it.
	trees, models map[string][]string
	// calls and uses hold the trees and the types that have been asked for; pending holds the trees to look at.
	calls, uses map[string]bool
	pending     []string
}

func (p *project) borrow(neighbours Neighbours) error {
	b := &borrowing{
		project: p, neighbours: neighbours, trees: map[string][]string{}, models: map[string][]string{},
		calls: map[string]bool{}, uses: map[string]bool{},
	}
	for key, file := range p.files {
		if file.File.Distance > 0 && p.byKey[key] == nil {
			b.noteOffers(key)
		}
	}
	b.call(p.top().doc.Root.Get(mainAttr))
	for _, from := range p.parts {
		for _, name := range from.treeOrder {
			if from.taken[name] != "" {
				b.noteNeeds(from, name)
			}
		}
	}
	for ; len(b.pending) > 0; b.pending = b.pending[1:] {
		if err := b.borrowTree(b.pending[0]); err != nil {
			return err
		}
	}
	for _, name := range sortedKeys(b.uses) {
		if err := b.borrowModel(name); err != nil {
			return err
		}
	}
	return nil
}

func (b *borrowing) noteOffers(key string) {
	distance := b.files[key].File.Distance
	for _, offer := range b.files[key].Offers() {
		to := b.models
		if offer.Model == "" {
			to = b.trees
		}
		switch known := to[offer.Name]; {
		case known == nil || distance < b.files[known[0]].File.Distance:
			to[offer.Name] = []string{key}
		case distance == b.files[known[0]].File.Distance && known[len(known)-1] != key:
			to[offer.Name] = append(known, key)
		}
	}
}

// nearest returns the sorted keys of the nearest neighbours that have a name, in b.trees or b.models.
func (b *borrowing) nearest(offers map[string][]string, name string) []string {
	if b.neighbours != nil {
		for key, file := range b.neighbours(name) {
			b.files[key] = file
			b.noteOffers(key)
		}
	}
	return slices.Sorted(slices.Values(offers[name]))
}

func (b *borrowing) call(tree string) {
	if tree != "" && !b.calls[tree] && b.treeOwners[tree] == nil {
		b.calls[tree], b.pending = true, append(b.pending, tree)
	}
}

func (b *borrowing) noteNeeds(from *part, tree string) {
	for _, node := range from.graph.Branch(from.graph.Trees[tree].Root) {
		if node.Type == graph.SubTree {
			b.call(node.Tree)
		} else if b.catalog[node.Type] == nil {
			b.uses[node.Type] = true
		}
	}
}

func (b *borrowing) borrowTree(name string) error {
	keys := b.nearest(b.trees, name)
	for i, key := range keys {
		from, err := b.read(key)
		if err != nil {
			return err
		}
		if i == 0 {
			from.taken[name], b.treeOwners[name] = name, from
			b.noteNeeds(from, name)
		}
	}
	if len(keys) > 1 {
		b.remarks.add("tie", keys[0], b.byKey[keys[0]].trees[name].Line,
			"the tree %q is taken from %s, but is also in %s, just as near; include the right file, or rename one",
			name, keys[0], strings.Join(keys[1:], ", "))
	}
	return nil
}

// borrowModel takes the first of the nearest models. Only one that says something else makes a tie.
func (b *borrowing) borrowModel(name string) error {
	if owner := b.typeOwners[name]; owner != nil && !owner.knowsOnlyByTag(name) {
		return nil
	}
	keys := b.nearest(b.models, name)
	if len(keys) == 0 {
		b.borrowKind(name)
		return nil
	}
	from, err := b.read(keys[0])
	if err != nil || from.graph.Types[name] == nil {
		return err
	}
	b.typeOwners[name] = from
	for _, key := range keys[1:] {
		if b.agrees(key, from, name) {
			continue
		}
		b.remarks.add("tie", from.name, from.typeModels[name].Line,
			"the model of %s is taken from %s, but %s, just as near, has a different one; "+
				"make them agree, or name the right file as a palette", name, from.name, key)
		_, err = b.read(key)
		break
	}
	return err
}

// agrees reports whether a file's model of a type has the kind and ports of a part's, whatever their help.
func (b *borrowing) agrees(key string, from *part, name string) bool {
	model := from.typeModels[name]
	rival := model
	for e := range models(b.files[key].doc.Root) {
		if !isCall(e) && e.Get(idAttr) == name {
			rival = e
		}
	}
	return rival.Name == model.Name &&
		maps.EqualFunc(from.readPorts(rival), from.readPorts(model), func(x, y graph.Port) bool {
			x.Help = y.Help
			return samePort(x, y)
		})
}

// borrowKind takes what the tags of a borrowed tree say of a type with no model.
func (b *borrowing) borrowKind(name string) {
	for _, from := range b.parts {
		if b.typeOwners[name] == nil && len(from.taken) > 0 && from.graph.Types[name] != nil {
			b.typeOwners[name] = from
		}
	}
}
