// Choosing what is in view: on opening a tree, on fitting it, and on going to a node.
import { effect, untracked } from "@preact/signals";
import { loaded } from "../state/document";
import { selectedKey, sought, tree } from "../state/view";
import {
  centreOf,
  grown,
  moveToHold,
  overlaps,
  type Point,
  pinning,
  type Rect,
  spanning,
  type Transform,
  toWorld,
  turned,
} from "./geometry";
import {
  centreOn,
  frame,
  layout,
  moveTo,
  panBy,
  scaleAt,
  showsCards,
  size,
  toggleFlow,
  transform,
  view,
  zoomTo,
} from "./viewport";

/** A tree that would be smaller than this when fitted opens at its start instead. */
const SMALLEST_AT_FIRST = 0.45;
export const READING_ZOOM = 0.8;
/** The height of the controls at the top of the canvas. */
const CONTROLS = 44;
/** With the margin, the height that a toast takes at the bottom. */
const TOASTS = 32;
const GLIDE_MS = 220;
const MARGIN = 24;

/** How each tree was last seen, so that coming back to it finds it as it was left. */
const leftAs = new Map<string, Transform>();

function fittingZoom(): number {
  const [{ bounds }, { width, height }] = [layout.peek(), frame()];
  return Math.min(1, width / bounds.width, height / bounds.height);
}

export function fit(): void {
  moveTo(pinning(centreOf(layout.peek().bounds), centreOf(frame()), scaleAt(fittingZoom())));
}

function showFirst(): void {
  const { boxes, bounds, flow } = layout.peek();
  const root = boxes[0];
  if (!root) moveTo({ x: 80, y: size.peek().height / 2 - 23, scale: scaleAt(1) });
  else if (fittingZoom() >= SMALLEST_AT_FIRST) fit();
  else {
    // The first child goes in the corner, unless that puts the root out of sight or all siblings fit anyway.
    const room = turned(flow, frame());
    const k = Math.min(READING_ZOOM, Math.max(SMALLEST_AT_FIRST, room.width / (3 * flow.length)));
    const corner = Math.max((root.children[0] ?? root)[flow.wide], root[flow.wide] + flow.breadth - room.height / k);
    const spare = room.height / k - turned(flow, bounds).height;
    const start = spare > 0 ? bounds[flow.wide] - spare / 2 : corner;
    moveTo(pinning({ x: root.x, y: root.y, [flow.wide]: start }, frame(), scaleAt(k)));
  }
}

/** Returns the part of the view that is not under the controls, the banner, the plot or the list of what was found. */
function clearView(): Rect {
  const { width, height } = size.peek();
  const list = document.querySelector<HTMLElement>(".find");
  const isBeside = list && list.offsetLeft > list.offsetWidth;
  const above = list && !isBeside ? list : document.querySelector<HTMLElement>(".banner");
  const y = above ? above.offsetTop + above.offsetHeight : CONTROLS;
  const bottom = document.querySelector<HTMLElement>(".plot")?.offsetTop ?? height - TOASTS;
  return toWorld(transform.peek(), { x: 0, y, width: isBeside ? list.offsetLeft : width, height: bottom - y });
}

/** Brings a node into view, with as small a move as will do. */
export function reveal(key: string | undefined): void {
  const box = layout.peek().byKey.get(key ?? "");
  if (!box) return;
  if (!showsCards.peek()) zoomTo(READING_ZOOM);
  if (overlaps(grown(box, box.height * 2), view.peek())) panBy(moveToHold(clearView(), grown(box, MARGIN)));
  else centreOn(centreOf(box), clearView());
  for (const corner of document.querySelectorAll<HTMLElement>(".minimap, .now-running")) {
    const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = corner;
    const covered = toWorld(transform.peek(), { x, y, width, height });
    if (overlaps(box, covered)) panBy({ x: 0, y: box.y + box.height + MARGIN - covered.y });
  }
}

/** Slides the view to show as much of a node's branch as it can without losing the node. Any other move ends it. */
export function showBranch(key: string): void {
  const top = layout.peek().byKey.get(key);
  if (!top) return;
  const [from, to] = [{ ...top }, { x: top.x + top.width, y: top.y + top.height }];
  const branch = [top];
  for (const box of branch) {
    for (const child of box.children) branch.push(child);
    [from.x, from.y] = [Math.min(from.x, box.x), Math.min(from.y, box.y)];
    [to.x, to.y] = [Math.max(to.x, box.x + box.width), Math.max(to.y, box.y + box.height)];
  }
  const room = clearView();
  const step = moveToHold(room, grown(spanning(from, to), MARGIN));
  const back = moveToHold({ ...room, x: room.x + step.x, y: room.y + step.y }, grown(top, MARGIN));
  glide({ x: step.x + back.x, y: step.y + back.y });
}

function glide(step: Point): void {
  if (step.x === 0 && step.y === 0) return;
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : GLIDE_MS;
  const start = performance.now();
  let [done, left] = [0, transform.peek()];
  const advance = () => {
    if (transform.peek() !== left) return;
    const share = duration === 0 ? 1 : 1 - Math.max(0, 1 - (performance.now() - start) / duration) ** 3;
    panBy({ x: step.x * (share - done), y: step.y * (share - done) });
    [done, left] = [share, transform.peek()];
    if (done < 1) requestAnimationFrame(advance);
  };
  advance();
}

export function turn(): void {
  leftAs.clear();
  toggleFlow();
  showFirst();
  reveal(selectedKey.value);
}

/** Shows a tree as it was left or, the first time, so that it can be read. It returns how to leave it. */
function arrive(name: string): () => void {
  const left = leftAs.get(name);
  if (left) moveTo(left);
  else showFirst();
  reveal(selectedKey.value);
  return transform.subscribe((now) => tree.peek() === name && leftAs.set(name, now));
}

/** Keeps the middle of the view, and the selected node if it was in view, when the canvas changes its size. */
function followSize(): () => void {
  let old = size.peek();
  return size.subscribe((now) => {
    const before = toWorld(transform.peek(), { x: 0, y: 0, ...old });
    if (now.width === old.width && now.height === old.height) return;
    old = now;
    const box = layout.peek().byKey.get(selectedKey.peek() ?? "");
    centreOn(centreOf(before));
    if (box && overlaps(box, before)) panBy(moveToHold(clearView(), grown(box, MARGIN)));
  });
}

/** Moves the view when another tree is opened, a node is sought or the canvas is resized. It returns how to stop. */
export function keepFramed(): () => void {
  const stop = effect(() => {
    const name = tree.value;
    return loaded.value ? untracked(() => arrive(name)) : undefined;
  });
  const stopSeeking = sought.subscribe((node) => reveal(node?.key));
  const stopSizing = followSize();
  return () => {
    stop();
    stopSizing();
    stopSeeking();
  };
}
