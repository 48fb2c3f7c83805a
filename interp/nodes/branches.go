package nodes

import (
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

func branchTypes() types {
	twoOrThree := graph.Description{MinChildren: 2, MaxChildren: 3}
	all := types{
		"IfThenElse": control(graph.FromBTCPP,
			"Runs the second child if the first succeeds, and the third if it fails. Without a third, it fails.",
			nil, traits{New: stateful(ifThenElse{}), Role: eachItsOwn, Description: twoOrThree}),
		"WhileDoElse": control(graph.FromBTCPP,
			"An IfThenElse that asks its first child on every tick, and halts one branch to run the other.",
			nil, traits{New: stateless(tickWhileDoElse), Concurrent: true, Description: twoOrThree}),
	}
	for cases := 2; cases <= 6; cases++ {
		all[fmt.Sprint("Switch", cases)] = switchType(cases)
	}
	return all
}

// branchAfter returns the position of the branch that follows a condition's result.
func branchAfter(result interp.Status) int {
	if result == interp.Success {
		return 1
	}
	return 2
}

func tickBranch(n *interp.Node, position int) interp.Status {
	if position == n.Len() {
		return interp.Failure
	}
	return n.Child(position).Tick()
}

type ifThenElse struct{ branch int }

func (b *ifThenElse) Tick(n *interp.Node) interp.Status {
	if n.Starting() || b.branch == 0 {
		b.branch = 0
		answer := n.Child(0).Tick()
		if !answer.Finished() {
			return answer
		}
		b.branch = branchAfter(answer)
	}
	return tickBranch(n, b.branch)
}

func tickWhileDoElse(n *interp.Node) interp.Status {
	answer := n.Child(0).Tick()
	if !answer.Finished() {
		return answer
	}
	branch := branchAfter(answer)
	if other := 3 - branch; other < n.Len() {
		n.Child(other).Reset()
	}
	return tickBranch(n, branch)
}

func switchType(count int) *interp.Type {
	p := ports{"variable": optional("", none, "The value to look for among the cases.")}
	var cases []string
	for i := 1; i <= count; i++ {
		cases = append(cases, fmt.Sprint("case_", i))
		p[cases[i-1]] = optional("", none, fmt.Sprintf("The value that chooses child %d.", i))
	}
	tick := func(n *interp.Node) interp.Status {
		chosen, variable := 0, n.Lookup("variable")
		for chosen < count && !matches(variable, n.Lookup(cases[chosen])) {
			chosen++
		}
		n.ResetChildrenBut(chosen)
		return n.Child(chosen).Tick()
	}
	return control(graph.FromBTCPP,
		fmt.Sprintf("Ticks the child of the first of %d cases that equals the variable, as text or as a number. The "+
			"last child is the default.", count),
		p, traits{New: stateless(tick), Description: graph.Description{
			MinChildren: count + 1, MaxChildren: count + 1, Compared: map[string][]string{"variable": cases},
		}})
}

func matches(a, b value.Value) bool { return !a.IsZero() && a.Scalar().Same(b.Scalar()) }
