import { useComputed } from "@preact/signals";
import { Code, CornerDownRight, Plus, TriangleAlert } from "lucide";
import { runCommand } from "../commands/registry";
import { capacity } from "../model/edits";
import { labelOf, SUBTREE } from "../model/graph";
import { flashOf, isCurrent, toneOf } from "../run/marks";
import { live } from "../run/watch";
import { SimulatedBadge } from "../run-panel/SimulatedBadge";
import { catalog, graph, problemsByNode } from "../state/document";
import { pathOf, rightTab, scene, select, selection } from "../state/view";
import { PeerMarks } from "../together/PeerMarks";
import { breakable } from "../widgets/breakable";
import { Icon } from "../widgets/Icon";
import { StatusMark } from "../widgets/StatusMark";
import { TypeIcon } from "../widgets/TypeIcon";
import type { GraphNode } from "../wire.gen";
import { detailOf } from "./detail";
import { beginDrag, drag } from "./drag";
import type { Box } from "./layout";
import "./card.css";

function press(event: PointerEvent, id: string): void {
  if ((event.target as Element).closest("button")) return;
  const others = selection.value.filter((other) => other !== id);
  if (!event.shiftKey) select(id);
  else select(...(others.length < selection.value.length ? others : [...others, id]));
  rightTab.value = "Inspector";
  if (!event.shiftKey) beginDrag(event, { id });
}

function Badges({ id, node }: { id: string; node: GraphNode }) {
  const found = problemsByNode.value.get(id) ?? [];
  const severity = found.some((problem) => problem.severity === "error") ? "error" : "warning";
  const scripts = Object.entries(node.conditions ?? {}).map(([name, script]) => `${name}: ${script}`);
  return (
    <span class="badges">
      {found.length > 0 && (
        <span class="badge" data-severity={severity} title={found.map(({ message }) => message).join("\n")}>
          <Icon of={TriangleAlert} size={10} />
        </span>
      )}
      {scripts.length > 0 && (
        <span class="badge" title={scripts.join("\n")}>
          <Icon of={Code} size={10} />
        </span>
      )}
      <SimulatedBadge id={id} node={node} />
    </span>
  );
}

function Handle({ id, node }: { id: string; node: GraphNode }) {
  const opens = node.type === SUBTREE;
  if (!opens && (node.children?.length ?? 0) >= capacity(scene.value, node)) return null;
  const label = opens ? `Enter ${labelOf(node)}` : `Add a child to ${labelOf(node)}`;
  const act = () => {
    select(id);
    runCommand(opens ? "enter" : "add");
  };
  return (
    <button type="button" class="card-handle" tabIndex={-1} title={label} aria-label={label} onClick={act}>
      <Icon of={opens ? CornerDownRight : Plus} size={12} />
    </button>
  );
}

/** A node. It follows its own data, so panning renders only the cards that come into view. */
export function Card({ box: { id, x, y, loose } }: { box: Box }) {
  const node = useComputed(() => graph.value.nodes[id]).value;
  const mark = useComputed(() => live().markAt(pathOf(id))).value;
  const detail = useComputed(() => (graph.value.nodes[id] ? detailOf(id, graph.value.nodes[id]) : ""));
  const isSelected = useComputed(() => selection.value.includes(id)).value;
  const isDragged = useComputed(() => drag.value && "id" in drag.value.subject && drag.value.subject.id === id).value;
  if (!node) return null;
  return (
    <div
      class="card"
      role="option"
      tabIndex={-1}
      aria-label={labelOf(node)}
      aria-selected={isSelected}
      title={node.note || labelOf(node)}
      style={{ translate: `${x}px ${y}px` }}
      data-id={id}
      data-type={node.type}
      data-kind={catalog.value[node.type]?.kind}
      data-tone={toneOf(mark)}
      data-current={isCurrent(mark)}
      data-flash={flashOf(mark)}
      data-loose={loose}
      data-dimmed={Boolean(node.disabled || isDragged)}
      onPointerDown={(event) => press(event, id)}
      onDblClick={() => runCommand(node.type === SUBTREE ? "enter" : "rename")}
    >
      <TypeIcon type={node.type} />
      <span class="card-text">
        <span class="card-name">{breakable(labelOf(node))}</span>
        <span class="card-detail">{detail}</span>
      </span>
      <StatusMark tone={toneOf(mark)} />
      <Badges id={id} node={node} />
      <PeerMarks id={id} />
      <Handle id={id} node={node} />
    </div>
  );
}
