package btxml

import (
	"slices"

	"github.com/graft/graft/graph/btxml/internal/markup"
)

// Version 3 cannot skip a node, and refuses attributes that it does not know. There a disabled node stands behind
// one that answers first, with the answer that makes their parent go on to its next child:
//
//	<Fallback name="graft:disabled">
//	  <AlwaysSuccess/>
//	  <Move/>
//	</Fallback>
const bypassName = "graft:disabled"

var (
	goOnAfterSuccess = []string{"Sequence", "SequenceWithMemory", "ReactiveSequence"}
	goOnAfterFailure = []string{"Fallback", "ReactiveFallback"}
)

// bypassTags returns the tags of a bypass under a parent, and of its first child.
func bypassTags(parent *markup.Element) (control, answer string) {
	if slices.Contains(goOnAfterFailure, currentType(writtenType(parent))) {
		return "Sequence", "AlwaysFailure"
	}
	return "Fallback", "AlwaysSuccess"
}

// behindBypass returns the disabled node's element if e is a bypass that fits its parent, and else e.
func (r *reading) behindBypass(parent, e *markup.Element) *markup.Element {
	if r.version != 3 || len(e.Children) != 2 || len(e.Attrs()) != 1 || e.Get(nameAttr) != bypassName {
		return e
	}
	control, answer := bypassTags(parent)
	if first := e.Children[0]; e.Name != control || first.Name != answer || len(first.Attrs())+len(first.Children) > 0 {
		return e
	}
	return e.Children[1]
}

// bypass puts e in a bypass: the one that it had, if that is not nil, else a new one.
func (w *writer) bypass(parent, e, had *markup.Element) *markup.Element {
	if had == nil {
		had = markup.New("", nil, false)
		w.doc.Set(had, nameAttr, bypassName)
		had.SetChildren([]*markup.Element{markup.New("", nil, false), e})
	}
	had.Name, had.Children[0].Name = bypassTags(parent)
	return had
}
