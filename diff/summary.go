package diff

import (
	"fmt"

	"github.com/graft/graft/graph"
)

// Summary says on one line how after differs from before: the first change that matters, and how many others there are.
func Summary(before, after *graph.Graph) string {
	d := Between(before, after)
	w := describe(before, after, d)
	var main []Change
	within := 0
	for i, change := range w.changes {
		switch {
		case !w.implied[i]:
			main = append(main, change)
		case change.Kind != Moved:
			within++
		}
	}
	switch {
	case len(main) == 1 && within > 0:
		return fmt.Sprintf("%s, with %s", main[0].Text, counted(within, "more node"))
	case len(main) == 1:
		return main[0].Text
	case len(main) > 1:
		return fmt.Sprintf("%s, and %s", main[0].Text, counted(len(main)-1+within, "more change"))
	case len(d.SetFiles) > 0:
		return "Changed only the text of " + quote(sortedKeys(d.SetFiles)[0])
	case d.IsEmpty():
		return "No change"
	default:
		return "Changed only the layout"
	}
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
