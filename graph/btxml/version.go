package btxml

import (
	"cmp"
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// Version 3's spellings of attributes.
const (
	sharedAttr       = "__shared_blackboard"
	autoremapAttr    = "__autoremap"
	thresholdAttr    = "threshold"
	successThreshold = "success_threshold"
	failureThreshold = "failure_threshold"
)

const (
	sequenceStar = "SequenceStar"
	parallelType = "Parallel"
	successCount = "success_count"
	failureCount = "failure_count"
	// allChildren is the failure_count of a Parallel with only a threshold, which fails when success is out of reach.
	allChildren = "-1"
)

// formerTypes maps version 3's names of types to version 4's.
var formerTypes = map[string]string{
	sequenceStar: "SequenceWithMemory", "FallbackStar": "Fallback", "RetryUntilSuccesful": "RetryUntilSuccessful",
}

func currentType(written string) string { return cmp.Or(formerTypes[written], written) }

// formerParallelPorts maps version 3's names of Parallel's ports to version 4's.
var formerParallelPorts = map[string]string{
	thresholdAttr: successCount, successThreshold: successCount, failureThreshold: failureCount,
}

// version4Marks maps built-ins that came with version 4 to an attribute, if one is needed, that tells them from a
// user's own node of that name.
var version4Marks = map[string]string{
	"SequenceWithMemory": "", "AsyncSequence": "", "AsyncFallback": "", "ParallelAll": "", "ScriptCondition": "code",
	"Script": "code", "Precondition": "if", "RunOnce": "then_skip", "UnsetBlackboard": "key",
	"LoopInt": "queue", "LoopDouble": "queue", "LoopBool": "queue", "LoopString": "queue",
	"SkipUnlessUpdated": "entry", "WaitValueUpdate": "entry", "WasEntryUpdated": "entry",
}

// versionOf returns the version of the format that a document is in, and what shows it if the document does not say.
// Where nothing does, it is that of the top-level file, if there is one.
func versionOf(root *markup.Element, top int) (version int, found *evidence) {
	switch format := strings.TrimSpace(root.Get(formatAttr)); {
	case strings.HasPrefix(format, "3"):
		return 3, nil
	case format != "":
		return 4, nil
	}
	found = &evidence{}
	for _, tree := range root.Named(treeTag) {
		tree.Walk(found.weigh)
	}
	if found.version4 || !found.version3 && (top == 4 || top == 0 && found.bracedRemap) {
		return 4, found
	}
	return 3, found
}

// readVersion remarks on a version that is a guess, if the other would read the file differently.
func (r *reading) readVersion() {
	var found *evidence
	r.version, found = versionOf(r.doc.Root, r.around.version)
	r.versionAssumed = found != nil
	switch {
	case found == nil:
	case found.version3 && found.version4:
		r.remark("assumed-version", r.doc.Root.Line,
			"the file has features of both version 3 and version 4, and is read as 4; set %s in <root>", formatAttr)
	case found.remap != nil && !found.version3 && !found.version4 && r.around.version == 0:
		r.remark("assumed-version", found.remap.Line, `the file is read as version %d; on a SubTree, port="x" names `+
			`a key in version 3 and is text in 4, so set %s in <root>`, r.version, formatAttr)
	}
}

// evidence records which versions' features a file uses.
type evidence struct {
	version3, version4 bool
	// bracedRemap marks a {key} on a <SubTree>: it works only in version 4, but is a common slip in version 3.
	bracedRemap bool
	// remap is the first <SubTree> with a port that is not in braces.
	remap *markup.Element
}

func (found *evidence) weigh(e *markup.Element) {
	name := writtenType(e)
	mark, isNew := version4Marks[name]
	found.version4 = found.version4 || isNew && mark == ""
	found.version3 = found.version3 || e.Name == plusTag || formerTypes[name] != ""
	for _, a := range e.Attrs() {
		_, conditional := conditionOf(a.Name)
		key, isKey := keyIn(a.Value())
		switch {
		case conditional, isNew && a.Name == mark, a.Name == graph.AutoremapPort,
			name == parallelType && (a.Name == successCount || a.Name == failureCount),
			key == graph.SameKey, strings.HasPrefix(key, "@"):
			found.version4 = true
		case a.Name == sharedAttr, name == parallelType && formerParallelPorts[a.Name] != "":
			found.version3 = true
		case isKey && e.Name == graph.SubTree:
			found.bracedRemap = true
		case e.Name == graph.SubTree && isPortName(a.Name):
			found.remap = cmp.Or(found.remap, e)
		}
	}
}
