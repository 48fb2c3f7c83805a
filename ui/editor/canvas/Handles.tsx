import { useComputed } from "@preact/signals";
import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp, CornerDownRight, Plus } from "lucide";
import type { ComponentChildren } from "preact";
import { runCommand } from "../commands/registry";
import { capacity } from "../model/edits";
import { branchOf, labelOf, SUBTREE } from "../model/graph";
import { comparison } from "../state/comparison";
import { scene, selectWithin, shown } from "../state/view";
import { Icon } from "../widgets/Icon";
import type { GraphNode } from "../wire.gen";
import { canFold } from "./folding";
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

function HiddenCount({ id }: { id: string }) {
  const graph = shown.value;
  const node = graph.nodes[id];
  const isCall = node?.type === SUBTREE;
  const count = isCall ? branchOf(graph, graph.trees[node.tree ?? ""]?.root).length : branchOf(graph, id).length - 1;
  return <>{count.toLocaleString()}</>;
}

/** The buttons on the side of a card that faces its children. */
export function Handles({ box, node }: { box: Box; node: GraphNode }) {
  const name = labelOf(node);
  const calls = node.type === SUBTREE;
  const most = useComputed(() => capacity(scene.value, shown.value.nodes[box.id])).value;
  const hasRoom = !comparison.value && (node.children?.length ?? 0) < most;
  const [outward, inward] = flow.value.deep === "x" ? [ChevronRight, ChevronLeft] : [ChevronDown, ChevronUp];
  const run = (command: string) => () => {
    selectWithin(box.within, [box.id]);
    runCommand(command);
  };
  const [open, close] = calls ? [`Open ${name} in place`, `Close ${name}`] : [`Unfold ${name}`, `Fold ${name}`];
  return (
    <span class="card-handles">
      {canFold(box) && (
        <Handle label={box.closed ? open : close} stays={box.closed} act={run("fold")}>
          {box.closed && <HiddenCount id={box.id} />}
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
