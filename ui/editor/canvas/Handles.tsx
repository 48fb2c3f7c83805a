import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp, CornerDownRight, Plus } from "lucide";
import type { ComponentChildren } from "preact";
import { runCommand } from "../commands/registry";
import { capacity } from "../model/edits";
import { branchOf, labelOf, SUBTREE } from "../model/graph";
import { comparison } from "../state/comparison";
import { scene, selectWithin, shown } from "../state/view";
import { Icon } from "../widgets/Icon";
import type { GraphNode } from "../wire.gen";
import { canFold, toggleFold } from "./folding";
import type { Box } from "./layout";
import { flow } from "./viewport";

interface Props {
  label: string;
  /** Whether it shows even while the pointer is elsewhere. */
  stays?: boolean;
  act(): void;
  children: ComponentChildren;
}

function Handle({ label, stays, act, children }: Props) {
  return (
    // biome-ignore lint/a11y: an option may hold nothing that takes the focus. Each handle's command has a key.
    <span role="button" class="card-handle" data-stays={stays} title={label} aria-label={label} onClick={act}>
      {children}
    </span>
  );
}

function hiddenCount({ id }: Box, node: GraphNode): number {
  const graph = shown.peek();
  if (node.type !== SUBTREE) return branchOf(graph, id).length - 1;
  return branchOf(graph, graph.trees[node.tree ?? ""]?.root).length;
}

/** The buttons on the side of a card that faces its children. */
export function Handles({ box, node }: { box: Box; node: GraphNode }) {
  const name = labelOf(node);
  const calls = node.type === SUBTREE;
  const hasRoom = !comparison.value && (node.children?.length ?? 0) < capacity(scene.peek(), node);
  const [outward, inward] = flow.value.deep === "x" ? [ChevronRight, ChevronLeft] : [ChevronDown, ChevronUp];
  const run = (command: string) => () => {
    selectWithin(box.within, [box.id]);
    runCommand(command);
  };
  const [open, close] = calls ? [`Open ${name} in place`, `Close ${name}`] : [`Unfold ${name}`, `Fold ${name}`];
  return (
    <span class="card-handles">
      {canFold(box) && (
        <Handle label={box.closed ? open : close} stays={box.closed} act={() => toggleFold(box)}>
          {box.closed && hiddenCount(box, node).toLocaleString()}
          <Icon of={box.closed ? outward : inward} size={12} />
        </Handle>
      )}
      {(calls || hasRoom) && (
        <Handle label={calls ? `Enter ${name}` : `Add a child to ${name}`} act={run(calls ? "enter" : "add")}>
          <Icon of={calls ? CornerDownRight : Plus} size={12} />
        </Handle>
      )}
    </span>
  );
}
