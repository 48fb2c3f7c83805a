package ui

import (
	"cmp"
	"slices"

	"github.com/graft/graft/live/wire"
)

// shelf is one list of graphs in the library.
type shelf struct {
	title, label, lede string
	graphs             []wire.GraphInfo
}

// shelve keeps the files being served apart from those that were served before. It leaves out empty shelves.
func shelve(graphs []wire.GraphInfo) []*shelf {
	served := &shelf{
		title: "Files being served", label: "Files being served",
		lede: "Saving a version writes the file, and a change on disk arrives by itself.",
	}
	stored := &shelf{
		title: "Your graphs", label: "Graphs",
		lede: "Drop files, a folder or a zip anywhere on this page to import them.",
	}
	earlier := &shelf{
		title: "Files served before", label: "Files served before",
		lede: "This server neither reads nor writes these files. Their history is kept for when they are served again.",
	}
	for _, info := range graphs {
		on := stored
		if info.Files != nil && info.Files.Served {
			on = served
		} else if info.Files != nil {
			on = earlier
		}
		on.graphs = append(on.graphs, info)
	}
	slices.SortFunc(served.graphs, func(a, b wire.GraphInfo) int { return cmp.Compare(a.Files.Path, b.Files.Path) })
	return slices.DeleteFunc([]*shelf{served, stored, earlier}, func(s *shelf) bool { return len(s.graphs) == 0 })
}

// fileNews is empty unless a file being served differs from its graph.
func fileNews(files *wire.Files) string {
	switch {
	case files == nil:
		return ""
	case files.Missing:
		return "Deleted on disk"
	case files.Unreadable != "":
		return "Broken on disk"
	case files.Conflict != nil:
		return "Conflict"
	case len(files.Unwritten) > 0:
		return "Unwritten changes"
	default:
		return ""
	}
}
