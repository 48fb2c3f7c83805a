package graphfile

import (
	"path/filepath"
	"slices"
	"strings"
)

// buildFolders hold copies of the files that people edit, or other people's files.
var buildFolders = []string{"build", "install", "log", "devel", "node_modules"}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

// IsSkipped reports whether the search of a folder passes over a folder of that name in it.
func IsSkipped(name string) bool { return isHidden(name) || slices.Contains(buildFolders, name) }

// HasExtension reports whether a path ends in .xml, .btproj or .json, as the files that are read in a folder do.
func HasExtension(path string) bool {
	return slices.Contains([]string{".xml", ".btproj", ".json"}, strings.ToLower(filepath.Ext(path)))
}

// includeGraph is who includes whom, among some files and all that they include. Files go by their identity.
type includeGraph struct {
	shelf    shelf
	includes map[string][]string
	// stands marks the files that make a graph of whichever includes them: those with a tree, and broken ones.
	stands, included map[string]bool
}

// topLevel returns the paths of the files that have or include a tree, and that no other includes. Of files that only
// include each other, the first counts. A broken file is kept, so that opening it says what is wrong.
func topLevel(s shelf, paths []string) []string {
	g := &includeGraph{s, map[string][]string{}, map[string]bool{}, map[string]bool{}}
	for _, path := range paths {
		if c, err := s.load(path); err == nil && c.related {
			g.add(path, c)
		} else if err != nil && !isAbsent(err) && !IsJSON(path) {
			g.stands[s.identity(path)] = true
		}
	}
	isTop, covered := map[string]bool{}, map[string]bool{}
	for _, inCycles := range []bool{false, true} {
		for _, path := range paths {
			if file := s.identity(path); !covered[file] && (inCycles || !g.included[file]) {
				isTop[path] = g.reachesTree(file, map[string]bool{}, covered)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !isTop[path] })
}

func (g *includeGraph) add(path string, c *content) string {
	file := g.shelf.identity(path)
	if _, known := g.stands[file]; known {
		return file
	}
	g.stands[file] = c.fault != nil || c.json != nil && len(c.json.Trees) > 0 || c.isXML() && c.xml.HasTrees()
	if !c.isXML() {
		return file
	}
	for _, include := range c.xml.Includes() {
		if next, c, _ := follow(g.shelf, path, include); c != nil {
			next = g.add(next, c)
			g.includes[file], g.included[next] = append(g.includes[file], next), true
		}
	}
	return file
}

// reachesTree adds a file and all that it includes to seen and to covered.
func (g *includeGraph) reachesTree(file string, seen, covered map[string]bool) bool {
	seen[file], covered[file] = true, true
	reaches := g.stands[file]
	for _, next := range g.includes[file] {
		reaches = !seen[next] && g.reachesTree(next, seen, covered) || reaches
	}
	return reaches
}
