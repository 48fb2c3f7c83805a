package btxml

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/btxml/internal/markup"
)

// The tags and attributes that BehaviorTree.CPP gives a meaning.
const (
	rootTag    = "root"
	treeTag    = "BehaviorTree"
	modelsTag  = "TreeNodesModel"
	includeTag = "include"
	plusTag    = "SubTreePlus"
	idAttr     = "ID"
	nameAttr   = "name"
	noteAttr   = "_description"
	formatAttr = "BTCPP_format"
	mainAttr   = "main_tree_to_execute"
	skipAttr   = "_skipIf"
)

// parkedPrefix starts the attributes in which a disabled node keeps the conditions that would answer before, or in
// place of, its _skipIf="true". BehaviorTree.CPP 4 ignores them.
const parkedPrefix = "_disabled"

var parkedConditions = []graph.Condition{graph.FailureIf, graph.SuccessIf, graph.SkipIf}

// conditionOf returns the condition that an attribute such as _skipIf holds.
func conditionOf(attr string) (graph.Condition, bool) {
	name, ok := strings.CutPrefix(attr, "_")
	return graph.Condition(name), ok && slices.Contains(graph.Conditions[:], graph.Condition(name))
}

// isPortName reports whether an attribute of a node can be one of its ports.
func isPortName(attr string) bool {
	return attr != idAttr && attr != nameAttr && !strings.HasPrefix(attr, "_") && !strings.Contains(attr, ":")
}

// kindOfTag holds the tags that leave the name of the type to an ID.
var kindOfTag = map[string]graph.Kind{
	"Action": graph.KindAction, "Condition": graph.KindCondition,
	"Control": graph.KindControl, "Decorator": graph.KindDecorator,
}

func tagOfKind(kind graph.Kind) string { return strings.ToUpper(string(kind[:1])) + string(kind[1:]) }

var directionOfTag = map[string]graph.Direction{
	"input_port": graph.In, "output_port": graph.Out, "inout_port": graph.InOut, "bidirectional_port": graph.InOut,
}

var tagOfDirection = map[graph.Direction]string{
	graph.In: "input_port", graph.Out: "output_port", graph.InOut: "inout_port",
}

// cppType undoes portType as far as it can.
func cppType(portType string) string {
	switch portType {
	case graph.TypeNumber:
		return "double"
	case graph.TypeString, graph.TypeScript, graph.TypeKey:
		return "std::string"
	case graph.TypeStatus:
		return "BT::NodeStatus"
	default:
		return portType
	}
}

var (
	cppInteger = regexp.MustCompile(`^(u?int(8|16|32|64)?(_t)?|size_t|(unsigned|short|long)( (char|short|long|int))*)$`)
	cppVector  = regexp.MustCompile(`^vector<\s*([^,<>]+?)\s*(,.*)?>$`)
)

// portType returns Graft's equal of a C++ type, or else the same text.
func portType(cpp string) string {
	bare := strings.TrimSpace(strings.ReplaceAll(cpp, "std::", ""))
	switch {
	case bare == "bool":
		return graph.TypeBool
	case bare == "double" || bare == "float":
		return graph.TypeNumber
	case bare == "string":
		return graph.TypeString
	case bare == "BT::NodeStatus" || bare == "NodeStatus":
		return graph.TypeStatus
	case cppInteger.MatchString(bare):
		return graph.TypeInt
	}
	scalars := []string{graph.TypeBool, graph.TypeInt, graph.TypeNumber, graph.TypeString}
	if item := cppVector.FindStringSubmatch(bare); item != nil && slices.Contains(scalars, portType(item[1])) {
		return graph.TypeList
	}
	return cpp
}

// isPlainName reports whether a name can be written in a file of any encoding.
func isPlainName(name string) bool {
	return markup.IsName(name) && utf8.RuneCountInString(name) == len(name)
}
