package btxml

import (
	"slices"
	"strings"

	"github.com/graft/graft/graph"
)

// includeWalk follows the includes among the files of a graph.
type includeWalk struct {
	files map[string]Parsed
	// keys leads from each name that an include can give to the key of its file.
	keys    map[string]string
	remarks *remarks
}

func newIncludeWalk(files map[string]Parsed, remarks *remarks) *includeWalk {
	w := &includeWalk{files: files, keys: map[string]string{}, remarks: remarks}
	for _, key := range sortedKeys(files) {
		for alias := range strings.FieldsFuncSeq(files[key].File.Aliases, func(r rune) bool { return r == '\n' }) {
			w.keys[alias] = key
		}
		if !isLender(files[key].File) {
			w.keys[key] = key
		}
	}
	return w
}

// isLender reports whether a file is a palette or a neighbour.
func isLender(file graph.File) bool { return file.Palette || file.Distance > 0 }

// inOrder lists the top-level file and what it includes as a reader meets them, and remarks on the faulty includes.
func (w *includeWalk) inOrder(top string) []string {
	var order, chain []string
	seen, inChain := map[string]bool{}, map[string]bool{}
	var visit func(key string)
	visit = func(key string) {
		seen[key], inChain[key], order, chain = true, true, append(order, key), append(chain, key)
		for _, include := range w.files[key].Includes() {
			switch next := w.keys[include.Target(key)]; {
			case next == "":
				w.remarkMissing(key, include)
			case inChain[next]:
				cycle := strings.Join(chain[slices.Index(chain, next):], " → ")
				w.remarks.add("include-cycle", key, include.Line,
					"these files include each other without end: %s → %s; remove one of the includes", cycle, next,
				).Severity = graph.Error
			case !seen[next]:
				visit(next)
			}
		}
		inChain[key], chain = false, chain[:len(chain)-1]
	}
	visit(top)
	return order
}

func (w *includeWalk) remarkMissing(key string, include Include) {
	const code = "missing-include"
	switch {
	case include.Path == "":
		w.remarks.add(code, key, include.Line, "this <include> has no path; give it one")
	case include.Package != "":
		w.remarks.add(code, key, include.Line, "the included file %q of the ROS package %q was not found; "+
			"add the package to AMENT_PREFIX_PATH, or import the two together", include.Path, include.Package)
	default:
		w.remarks.add(code, key, include.Line,
			"the included file %q was not found; correct its path, or import the two together", include.Path)
	}
}

// byPrecedence lists the same files as inOrder, the one that BehaviorTree.CPP loads last first. It loads a file's
// includes before its trees, and of two trees with one name it keeps the later.
func (w *includeWalk) byPrecedence(top string) []string {
	var order []string
	seen := map[string]bool{"": true}
	var visit func(key string)
	visit = func(key string) {
		seen[key], order = true, append(order, key)
		for _, include := range slices.Backward(w.files[key].Includes()) {
			if next := w.keys[include.Target(key)]; !seen[next] {
				visit(next)
			}
		}
	}
	visit(top)
	return order
}
