package nodes

import (
	"fmt"

	"github.com/graft/graft/graph"
	"github.com/graft/graft/graph/value"
	"github.com/graft/graft/interp"
)

var loopTypes = types{
	"LoopInt":    loopType(graph.TypeInt),
	"LoopDouble": loopType(graph.TypeNumber),
	"LoopBool":   loopType(graph.TypeBool),
	"LoopString": loopType(graph.TypeString),
}

func loopType(itemType string) *interp.Type {
	check := func(use graph.Use) error {
		for _, item := range use.Literal("queue").Items() {
			if _, err := convertItem(item, itemType); err != nil {
				return err
			}
		}
		return nil
	}
	return decorator(graph.FromBTCPP,
		fmt.Sprintf("Runs its child once for each item of a list of type %s. A failure fails it.", itemType),
		ports{
			"queue": required(graph.TypeList, "The items: a list, or text such as a;b;c. It is read when the loop starts."),
			"value": output(itemType, "The current item."),
			"if_empty": optional(graph.TypeStatus, value.String(interp.Success.String()),
				"The answer when no item is left."),
		},
		traits{New: stateful(loop{itemType: itemType}), Description: graph.Description{Check: check}})
}

func convertItem(item value.Value, itemType string) (value.Value, error) {
	item, err := graph.Convert(item, itemType)
	if err != nil {
		err = fmt.Errorf("an item of queue: %w", err)
	}
	return item, err
}

type loop struct {
	attempt
	itemType string
	items    []value.Value
	taken    int
}

func (l *loop) Tick(n *interp.Node) interp.Status {
	// A loop that has finished, and is ticked again without a reset, goes on with the items that are left.
	rewinds := n.Starting() && !n.Status().Finished()
	if rewinds {
		l.taken = 0
	}
	// A literal changes only by an edit, which takes effect at once.
	if rewinds || n.Cell("queue") == nil {
		l.items = n.Lookup("queue").Items()
	}
	if !l.isUnderWay(n) || rewinds {
		if l.taken >= len(l.items) {
			n.ResetChildren()
			return n.Answer("if_empty")
		}
		item, err := convertItem(l.items[l.taken], l.itemType)
		if err != nil {
			n.Raise(err)
		}
		l.taken++
		n.Set("value", item)
	}
	return untilFailure(l.tickChild(n))
}

func (l *loop) Report(*interp.Node) interp.Extent {
	return interp.Extent{At: l.taken, Of: len(l.items)}
}
