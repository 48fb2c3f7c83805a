import { labelOf } from "../model/graph";
import { graph } from "../state/document";
import { TypeIcon } from "../widgets/TypeIcon";
import { drag } from "./drag";

/** Shows on the canvas where the dragged node would land. */
export function DropMarker() {
  const landing = drag.value?.landing;
  if (!landing?.marker) return null;
  const { x, y, width, height } = landing.marker;
  const style = { translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` };
  return <div class="drop-marker" data-at={landing.spot.at} data-refused={"refusal" in landing.plan} style={style} />;
}

/** Follows the pointer with the dragged node, and says what letting go would do or why it would not work. */
export function DragGhost() {
  if (!drag.value) return null;
  const { subject, pointer, landing } = drag.value;
  const node = "id" in subject ? graph.value.nodes[subject.id] : subject.node;
  if (!node) return null;
  const plan = landing?.plan ?? { label: "Drop it on a node or an edge. Esc cancels" };
  return (
    <div class="ghost floating" data-refused={"refusal" in plan} style={{ translate: `${pointer.x}px ${pointer.y}px` }}>
      <TypeIcon type={node.type} />
      <span>
        <strong>{labelOf(node)}</strong>
        <small>{"refusal" in plan ? plan.refusal : plan.label}</small>
      </span>
    </div>
  );
}
