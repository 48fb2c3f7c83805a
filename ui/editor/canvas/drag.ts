// Dragging a node from the palette, or the selected nodes from one place in the tree to another.
import { signal } from "@preact/signals";
import { capacity, type Plan, place, type Subject } from "../model/edits";
import { comparison, NOT_EDITABLE } from "../state/comparison";
import { perform, scene, selectedKeys, selectWithin, tree, uncover } from "../state/view";
import { type Aim, aimAt, REACH } from "./aim";
import type { Point } from "./geometry";
import { track } from "./gesture";
import type { Box } from "./layout";
import { moveAll } from "./moves";
import { holding, layout, worldAt, zoom } from "./viewport";

export interface Drag {
  subject: Subject;
  /** The tops of the branches being moved. A new node has none. */
  moving: Box[];
  /** Where the pointer is on the page. */
  pointer: Point;
  /** What letting go would do. It is absent where that is nothing. */
  landing?: Aim & { plan: Plan; point: Point };
}

export const drag = signal<Drag | undefined>(undefined);

function isBelow(box: Box | undefined, keys: ReadonlySet<string>): boolean {
  let above = box?.parent;
  while (above && !keys.has(above.key)) above = above.parent;
  return above !== undefined;
}

function planFor(subject: Subject, moving: Box[], { spot, box }: Aim): Plan {
  if (comparison.value) return { refusal: NOT_EDITABLE };
  const there = { ...scene.value, tree: box?.tree ?? tree.value };
  if (moving.length === 0) return place(there, subject, spot);
  if (isBelow(box, selectedKeys.value)) return { refusal: "A node cannot go into its own branch" };
  const ids = moving.map(({ id }) => id);
  return moveAll(there, ids, spot);
}

function landingAt(subject: Subject, moving: Box[], event: PointerEvent): Drag["landing"] {
  const point = worldAt(event);
  if (!point) return undefined;
  const now = scene.value;
  const aim = aimAt(layout.value, point, REACH / zoom.value, ({ id }) => capacity(now, now.graph.nodes[id]) > 0);
  if (moving.some(({ id }) => id === aim.box?.id)) return undefined;
  return { ...aim, point, plan: planFor(subject, moving, aim) };
}

/** Makes the edit and selects what was dropped. The view stays as it is, since the user is pointing at the result. */
function land({ plan, point, box }: NonNullable<Drag["landing"]>, moving: Box[]): void {
  const ids = "focus" in plan && plan.focus ? [plan.focus] : moving.map(({ id }) => id);
  holding(point, () => {
    if (!perform("refusal" in plan ? plan : { ...plan, focus: undefined })) return;
    uncover((box?.within ?? "") + ids[0]);
    selectWithin(box?.within ?? "", ids);
  });
}

/** Follows a press on a node of the palette, or on one of the selected nodes, which all come along. */
export function beginDrag(press: PointerEvent, subject: Subject): void {
  const keys = "id" in subject ? selectedKeys.value : new Set<string>();
  const moving = layout.value.boxes.filter((box) => keys.has(box.key) && !isBelow(box, keys));
  track(press, {
    follow(event) {
      const pointer = { x: event.clientX, y: event.clientY };
      drag.value = { subject, moving, pointer, landing: landingAt(subject, moving, event) };
    },
    end(release) {
      const landing = release && landingAt(subject, moving, release);
      drag.value = undefined;
      if (landing) land(landing, moving);
    },
  });
}
