import { labelOf } from "../model/graph";
import { graph } from "../state/document";
import { TypeIcon } from "../widgets/TypeIcon";
import { drag } from "./drag";
import { type Rect, toScreen } from "./geometry";
import { lasso } from "./pointing";
import { transform } from "./viewport";

function onScreen(rect: Rect) {
  const { x, y, width, height } = toScreen(transform.value, rect);
  return { translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` };
}

/** Shows on the canvas where the dragged node would land. */
export function DropMarker() {
  const landing = drag.value?.landing;
  if (!landing?.marker) return null;
  const style = onScreen(landing.marker);
  return <div class="drop-marker" data-at={landing.spot.at} data-refused={"refusal" in landing.plan} style={style} />;
}

export function Lasso() {
  return lasso.value ? <div class="lasso" style={onScreen(lasso.value)} /> : null;
}

/** Follows the pointer with the dragged node, and says what letting go would do or why it would not work. */
export function DragGhost() {
  if (!drag.value) return null;
  const { subject, moving, pointer, landing } = drag.value;
  const node = "id" in subject ? graph.value.nodes[subject.id] : subject.node;
  if (!node) return null;
  const plan = landing?.plan ?? { label: "Drop it on a node or an edge. Esc cancels" };
  return (
    <div class="ghost floating" data-refused={"refusal" in plan} style={{ translate: `${pointer.x}px ${pointer.y}px` }}>
      <TypeIcon type={node.type} />
      <span>
        <strong>{moving.length > 1 ? `${moving.length} nodes` : labelOf(node)}</strong>
        <small>{"refusal" in plan ? plan.refusal : plan.label}</small>
      </span>
    </div>
  );
}
