package check

import (
	"strings"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/script"
	"github.com/graft/graft/graph/value"
)

// moment says whether a node uses a key before or after its children are ticked.
type moment uint8

const (
	before moment = iota
	afterwards
)

// keyUses holds the uses of keys by one node.
type keyUses [2][]fieldUse

// fieldUse is what one port or condition does with keys.
type fieldUse struct {
	field    string
	accesses []script.Access
	// simulated marks a use that a simulated run does not really make.
	simulated bool
	// samples holds values that would suit the port.
	samples []value.Value
}

func (c *checker) use(id string, when moment, use fieldUse) {
	if c.uses[id] == nil {
		c.uses[id] = &keyUses{}
	}
	c.uses[id][when] = append(c.uses[id][when], use)
}

func (c *checker) useScript(at site, source string, when moment) {
	accesses := c.checkScript(source, at)
	for _, access := range accesses {
		if access.Mode == script.Create || access.Mode == script.Update {
			c.named[access.Name] = true
		}
	}
	c.use(at.node, when, fieldUse{field: at.field, accesses: accesses})
}

func (c *checker) usePort(at site, node *graph.Node, port graph.Port, key string, path value.Path) {
	c.named[strings.TrimPrefix(key, "@")] = true
	if c.Callee(node) != "" {
		c.named[at.field] = true
		if len(path) == 0 {
			return // An alias uses nothing by itself.
		}
		port.Direction = graph.In
	}
	d := c.Describe(node.Type)
	access := script.Access{Name: key, Path: path}
	use, when := fieldUse{field: at.field, simulated: d.Simulated || c.IsSimulatedLeaf(node)}, before
	switch {
	case port.Direction == "" && !use.simulated:
		return
	case port.Direction == graph.In || port.Direction == graph.InOut && !use.simulated:
		use.samples = samples(node, d, at.field, port)
	default:
		access.Mode = script.Create
		if len(node.Children) == 0 {
			when = afterwards
		}
	}
	use.accesses = []script.Access{access}
	c.use(at.node, when, use)
}

var samplesByType = map[string]value.Value{
	graph.TypeBool: value.Bool(false), graph.TypeInt: value.Int(1), graph.TypeNumber: value.Int(1),
	graph.TypeString: value.String(""), graph.TypeList: value.List(), graph.TypeObject: value.Object(nil),
	graph.TypeScript: value.String("true"), graph.TypeStatus: value.String("SUCCESS"),
}

func samples(node *graph.Node, d *graph.Description, name string, port graph.Port) []value.Value {
	var found []value.Value
	for _, other := range d.Compared[name] {
		if literal := literals(node, d)(other); !literal.IsZero() {
			found = append(found, literal.Scalar())
		}
	}
	if fallback, err := graph.Convert(port.Default, port.Type); err == nil && !port.Default.IsZero() {
		return append(found, fallback)
	}
	if sample := samplesByType[port.Type]; len(found) == 0 && !sample.IsZero() {
		return []value.Value{sample}
	}
	return found
}
