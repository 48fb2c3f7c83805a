package check

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/graft/graft/graph"
)

// The limits of the main tree with its subtrees expanded. They are checked before anything is expanded.
const (
	MaxInstances     = 500_000
	MaxInstanceDepth = 10_000
	maxPathBytes     = 128 << 20
)

// outline is the shape of a tree, and its extent with subtrees expanded.
type outline struct {
	instances, depth, pathBytes int
	calls                       []call
	open, broken                bool
}

// call is a SubTree node whose tree exists.
type call struct {
	id, tree string
	depth    int
}

func (c *checker) checkTrees() {
	if c.Graph.Main == "" && len(c.Graph.Trees) > 0 {
		c.fail("no-main", site{}, "no tree is the main one; choose the tree to run")
	}
	for _, name := range c.Graph.TreeNames() {
		if name != c.Graph.Main {
			c.reach = unreached
		}
		c.checkTree(name, nil)
		if name == c.Graph.Main {
			c.checkUncalledTrees()
		}
	}
	c.reach = reached
	switch main := c.outlines[c.Graph.Main]; {
	case main == nil:
	case main.instances > MaxInstances || main.pathBytes > maxPathBytes:
		c.fail("too-many-instances", site{node: c.Graph.Trees[c.Graph.Main].Root},
			"with its subtrees expanded, the main tree is too large: the limit is %d nodes, and %d MB of "+
				"instance paths; call fewer subtrees", MaxInstances, maxPathBytes>>20)
	case main.depth > MaxInstanceDepth:
		c.fail("too-deep", site{node: c.Graph.Trees[c.Graph.Main].Root},
			"with its subtrees expanded, the main tree is more than %d nodes deep; nest less", MaxInstanceDepth)
	case main.broken:
		c.expandable = true
	default:
		c.expandable, c.Instances = main.instances > 0, main.instances
	}
}

// checkTree checks a tree and those that it calls, each once. callers leads from the first tree down to this one.
func (c *checker) checkTree(name string, callers []string) *outline {
	if o := c.outlines[name]; o != nil {
		return o
	}
	o := &outline{open: true}
	c.outlines[name] = o
	if root := c.Graph.Trees[name].Root; root != "" {
		c.checkBranch(root, 1, o)
	}
	c.treeNodes += o.instances
	callers = append(callers, name)
	for _, call := range o.calls {
		called := c.checkTree(call.tree, callers)
		if called.open {
			c.reportCycle(call, callers)
			c.closesCycle[call.id], o.broken = true, true
			continue
		}
		o.broken = o.broken || called.broken
		// The sums stop just past the limits, so that they cannot overflow.
		o.instances = min(o.instances+called.instances, MaxInstances+1)
		o.pathBytes = min(o.pathBytes+called.pathBytes+called.instances*(len(call.id)+1), maxPathBytes+1)
		o.depth = max(o.depth, call.depth+called.depth)
	}
	o.open = false
	return o
}

func (c *checker) reportCycle(closing call, callers []string) {
	const mostNamed = 20
	recent := callers[max(len(callers)-mostNamed, 0):]
	cycle := closing.tree + " → … → " + strings.Join(recent, " → ")
	if start := slices.Index(recent, closing.tree); start >= 0 {
		cycle = strings.Join(recent[start:], " → ")
	}
	c.fail("subtree-cycle", site{node: closing.id},
		"a tree cannot call itself: %s → %s; use a Repeat instead", cycle, closing.tree)
}

func (c *checker) checkBranch(id string, depth int, o *outline) {
	node := c.Graph.Nodes[id]
	c.checkNode(id, node)
	c.checkDeadEnds(node)
	o.instances++
	o.depth = max(o.depth, depth)
	if node.Type == graph.SubTree && c.Graph.Trees[node.Tree] != nil {
		o.calls = append(o.calls, call{id: id, tree: node.Tree, depth: depth})
	}
	for _, child := range node.Children {
		c.checkBranch(child, depth+1, o)
	}
}

func (c *checker) checkLooseNodes() {
	if c.treeNodes == len(c.Graph.Nodes) {
		return
	}
	c.reach = loose
	for _, id := range c.Graph.Loose() {
		c.warn("loose", site{node: id}, "this node is in no tree, so it never runs; move it into one, or delete it")
		c.checkBranch(id, 1, &outline{})
	}
	c.reach = reached
}

func (c *checker) checkCall(id string, node *graph.Node) {
	switch tree := c.Graph.Trees[node.Tree]; {
	case node.Tree == "":
		c.fail("subtree-unnamed", site{node: id}, "choose the tree that this SubTree runs")
	case tree == nil:
		if !c.missingTrees[node.Tree] {
			c.missingTrees[node.Tree] = true
			c.warn("subtree-missing", site{node: id}, "there is no tree %q, so calls of it can only be simulated%s",
				node.Tree, cmp.Or(c.didYouMean(node.Tree, maps.Keys(c.Graph.Trees)), "; add it, or the file that has it"))
		}
	case tree.Root == "":
		c.fail("subtree-empty", site{node: id}, "the tree %q is empty; add a node to it", node.Tree)
	}
}
