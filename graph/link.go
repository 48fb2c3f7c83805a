package graph

import (
	"cmp"
	"strings"
)

// Link carries values from an output port to an input port in the same tree.
type Link struct {
	From End      `json:"from"`
	To   End      `json:"to"`
	Mode LinkMode `json:"mode,omitempty"`
}

// End is one end of a link. Only the writing end may have a Path.
type End struct {
	Node string `json:"node"`
	Port string `json:"port"`
	Path string `json:"path,omitempty"`
}

// LinkMode says how long a linked input holds a value. The empty mode means Latest.
type LinkMode string

// The link modes.
const (
	Latest LinkMode = "latest"
	Event  LinkMode = "event"
)

// CompareLinks orders links by the nodes and ports at their two ends, which identify them.
func CompareLinks(a, b Link) int {
	return cmp.Or(
		strings.Compare(a.From.Node, b.From.Node), strings.Compare(a.From.Port, b.From.Port),
		strings.Compare(a.To.Node, b.To.Node), strings.Compare(a.To.Port, b.To.Port))
}

func (l Link) String() string {
	return l.From.Node + "." + l.From.Port + " → " + l.To.Node + "." + l.To.Port
}
