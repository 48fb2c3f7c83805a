package btxml

import (
	"cmp"
	"slices"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// form says how the attributes of one element stand for ports.
type form struct {
	notation
	// autoremap is the attribute that stands for a subtree's _autoremap.
	autoremap string
	// shared marks a version 3 subtree that uses its parent's blackboard, and so ignores its remaps.
	shared bool
	// formerParallel marks a version 3 Parallel, and threshold one that has only the oldest port.
	formerParallel, threshold bool
}

func (r *reading) formOf(e *markup.Element, nodeType string) form {
	f := form{notation: notation{version3: r.version == 3, call: nodeType == graph.SubTree}}
	switch {
	case e.Name == plusTag:
		f.autoremap = autoremapAttr
	case f.call && f.version3:
		f.bare, f.autoremap, f.shared = true, sharedAttr, isTrue(e.Get(sharedAttr))
	case f.call:
		f.autoremap = graph.AutoremapPort
	case nodeType == parallelType && f.version3:
		_, hasThreshold := e.Lookup(thresholdAttr)
		f.formerParallel = true
		f.threshold = hasThreshold && !slices.ContainsFunc(e.Attrs(), func(a markup.Attr) bool {
			return a.Name != thresholdAttr && (formerParallelPorts[a.Name] != "" || a.Name == failureCount)
		})
	}
	return f
}

// port returns the port that an attribute stands for, or "".
func (f form) port(attr string) string {
	switch {
	case attr == f.autoremap:
		return graph.AutoremapPort
	case f.shared || !isPortName(attr):
		return ""
	case f.formerParallel:
		return cmp.Or(formerParallelPorts[attr], attr)
	default:
		return attr
	}
}

// attr returns the attribute that stands for a port, or "" if none can.
func (f form) attr(port string) string {
	attr := port
	switch {
	case port == graph.AutoremapPort:
		attr = f.autoremap
	case f.threshold && port == successCount:
		attr = thresholdAttr
	case f.formerParallel && port == successCount:
		attr = successThreshold
	case f.formerParallel && port == failureCount:
		attr = failureThreshold
	}
	if attr == "" || f.port(attr) != port {
		return ""
	}
	return attr
}

// of returns the notation of one port. Whether to remap is never a bare key.
func (f form) of(port string) notation {
	n := f.notation
	n.bare = n.bare && port != graph.AutoremapPort
	return n
}
