// Dragging a node from the palette, or from one place in the tree to another.
import { signal } from "@preact/signals";
import { capacity, type Plan, place, type Subject } from "../model/edits";
import { perform, scene } from "../state/view";
import { type Aim, aimAt } from "./aim";
import { grown, moveToHold, type Point } from "./geometry";
import { holding, layout, panBy, transform, view, worldAt } from "./viewport";

export interface Drag {
  subject: Subject;
  /** Where the pointer is on the page. */
  pointer: Point;
  /** What letting go would do. It is absent where that is nothing. */
  landing?: Aim & { plan: Plan; point: Point };
}

export const drag = signal<Drag | undefined>(undefined);

const SLACK = 5;
const SCROLL_MARGIN = 28;
const SCROLL_SHARE = 0.35;

function landingAt(subject: Subject, event: PointerEvent): Drag["landing"] {
  const point = worldAt(event);
  if (!point) return undefined;
  const now = scene.value;
  const aim = aimAt(layout.value, point, (id) => capacity(now, now.graph.nodes[id]) > 0);
  if ("id" in subject && "target" in aim.spot && aim.spot.target === subject.id) return undefined;
  return { ...aim, point, plan: place(now, subject, aim.spot) };
}

/** Pans while the pointer rests near the canvas's border. */
function scroll(event: PointerEvent): void {
  const point = worldAt(event);
  if (!point) return;
  const step = moveToHold(grown(view.value, -SCROLL_MARGIN / transform.value.k), { ...point, width: 0, height: 0 });
  if (step.x || step.y) panBy({ x: step.x * SCROLL_SHARE, y: step.y * SCROLL_SHARE });
}

/** Follows a press. It becomes a drag once the pointer has moved a little; Escape calls it off. */
export function beginDrag(press: PointerEvent, subject: Subject): void {
  if (press.button !== 0 || press.pointerType === "touch") return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let latest: PointerEvent | undefined;

  const follow = () => {
    if (!latest || listening.signal.aborted) return;
    scroll(latest);
    drag.value = { subject, pointer: { x: latest.clientX, y: latest.clientY }, landing: landingAt(subject, latest) };
    requestAnimationFrame(follow);
  };
  const end = () => {
    listening.abort();
    drag.value = undefined;
    if (latest) ignoreClick();
  };
  const move = (event: PointerEvent) => {
    const started = latest !== undefined;
    if (started || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK) latest = event;
    if (!started) follow();
  };
  const drop = (event: PointerEvent) => {
    const landing = latest && landingAt(subject, event);
    end();
    if (landing) holding(landing.point, () => perform(landing.plan));
  };
  const cancel = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    end();
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", drop, options);
  addEventListener("pointercancel", end, options);
  addEventListener("keydown", cancel, options);
}

/** Letting go of a drag where it began makes a click, which would add or select something. */
function ignoreClick(): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  // A click made with the keyboard has no count.
  addEventListener("click", (event) => event.detail > 0 && event.stopPropagation(), options);
  addEventListener("pointerdown", () => listening.abort(), options);
}
