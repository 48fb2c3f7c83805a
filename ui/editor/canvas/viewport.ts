// The layout on show and the window onto it.
import { batch, computed, signal } from "@preact/signals";
import { select as wrap } from "d3-selection";
import { type ZoomTransform, zoom as zoomBehavior, zoomIdentity } from "d3-zoom";
import { folds, selectedKey, shown, tree } from "../state/view";
import {
  centreOf,
  DOWNWARD,
  overlaps,
  type Point,
  pinning,
  type Rect,
  RIGHTWARD,
  spanning,
  type Transform,
  toWorld,
  turned,
} from "./geometry";
import { boxesIn, holdStill, type Layout, layOut } from "./layout";

const SMALLEST = 0.00002;
const LARGEST = 2;
/** Below this zoom, cards show only their names. */
const FAR = 0.6;
/** Below this zoom, or with more cards than this in view, the canvas draws the nodes. */
const SMALLEST_CARD = 0.25;
const MOST_CARDS = 250;
const DIRECTION = "graft.direction";

export const flow = signal(localStorage.getItem(DIRECTION) === "down" ? DOWNWARD : RIGHTWARD);
export const size = signal({ width: 0, height: 0 });
export const transform = signal<Transform>({ x: 0, y: 0, scale: { x: 1, y: 1 } });
export const zoom = computed(() => Math.min(transform.value.scale.x, transform.value.scale.y));
/** The part of the world in view. */
export const view = computed(() => toWorld(transform.value, { x: 0, y: 0, ...size.value }));

/** Turns the tree from left to right to top down, or back. The browser remembers the choice. */
export function toggleFlow(): void {
  flow.value = flow.value === RIGHTWARD ? DOWNWARD : RIGHTWARD;
  localStorage.setItem(DIRECTION, flow.value === DOWNWARD ? "down" : "right");
}

const lastLayouts = new Map<string, Layout>();
let pointedAt: Point | undefined;

/** After an edit the layout moves, not the view, so that what the user was looking at stays put. */
export const layout = computed(() => {
  const next = layOut(shown.value, tree.value, folds.value, flow.value);
  const old = lastLayouts.get(tree.value);
  if (old) holdStill(next, old, attention(old));
  lastLayouts.set(tree.value, next);
  return next;
});

/** Makes an edit while keeping one point of the world, such as where a node was dropped, still. */
export function holding(point: Point, edit: () => void): void {
  pointedAt = point;
  edit();
  layout.peek();
  pointedAt = undefined;
}

function attention(old: Layout): Point {
  const box = old.byKey.get(selectedKey.peek() ?? "");
  return pointedAt ?? centreOf(box && overlaps(box, view.peek()) ? box : view.peek());
}

export const visible = computed(() => boxesIn(layout.value, view.value));
export const showsCards = computed(() => zoom.value >= SMALLEST_CARD && visible.value.length <= MOST_CARDS);
export const isFar = computed(() => zoom.value < FAR);

/** The part of the screen that a fitted tree fills. */
export function frame(): Rect {
  const { width, height } = size.peek();
  return { x: 24, y: 56, width: Math.max(1, width - 72), height: Math.max(1, height - 104) };
}

/**
 * Returns the scale of each axis at a zoom. Once there are no cards and all levels fit, only the siblings draw closer,
 * since a tree with thousands of leaves would otherwise shrink to a line.
 */
export function scaleAt(k: number): Point {
  const { flow, bounds } = layout.peek();
  const least = Math.min(SMALLEST_CARD, turned(flow, frame()).width / turned(flow, bounds).width);
  return { x: k, y: k, [flow.deep]: Math.max(k, least) };
}

let surface: HTMLElement | undefined;
let gestured = zoomIdentity;

/** Repeats on our transform the move or the zoom that d3 has made on its own, which has one scale for both axes. */
function followGesture(next: ZoomTransform): void {
  const [old, now] = [gestured, transform.peek()];
  gestured = next;
  const ratio = next.k / old.k;
  const scale = ratio === 1 ? now.scale : scaleAt(next.k);
  const along = (axis: "x" | "y") => {
    const shift = next[axis] - ratio * old[axis];
    if (Math.abs(ratio - 1) < 1e-9) return now[axis] + shift;
    const pivot = shift / (1 - ratio);
    return pivot + ((now[axis] - pivot) * scale[axis]) / now.scale[axis];
  };
  transform.value = { x: along("x"), y: along("y"), scale };
}

const behavior = zoomBehavior<HTMLElement, unknown>()
  .scaleExtent([SMALLEST, LARGEST])
  .clickDistance(4)
  .on("zoom", (event) => followGesture(event.transform));

export function moveTo(to: Transform): void {
  batch(() => {
    if (surface) behavior.scaleTo(wrap(surface), Math.min(to.scale.x, to.scale.y));
    transform.value = to;
  });
}

/** Moves the view across the world. */
export function panBy(step: Point): void {
  transform.value = pinning(step, transform.peek(), transform.peek().scale);
}

export function centreOn(point: Point, part = view.peek()): void {
  const centre = centreOf(part);
  panBy({ x: point.x - centre.x, y: point.y - centre.y });
}

export function zoomTo(k: number): void {
  if (surface) behavior.scaleTo(wrap(surface), k);
}

/** Returns where on the canvas a pointer is, or nothing if it is not over the canvas. */
export function screenAt({ clientX, clientY }: MouseEvent): Point | undefined {
  if (!surface?.contains(document.elementFromPoint(clientX, clientY))) return undefined;
  const { left, top } = surface.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function worldAt(event: MouseEvent): Point | undefined {
  const point = screenAt(event);
  return point && toWorld(transform.peek(), spanning(point));
}

/** Makes an element the window onto the world, and returns how to let it go. It asks whether a press is to pan. */
export function attach(element: HTMLElement, pans: (press: MouseEvent) => boolean): () => void {
  surface = element;
  behavior.filter((event: MouseEvent) =>
    event.type === "mousedown" ? event.button === 1 || (event.button === 0 && pans(event)) : event.type !== "dblclick",
  );
  wrap(element).call(behavior);
  const measure = () => {
    size.value = { width: element.clientWidth, height: element.clientHeight };
  };
  measure();
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  return () => observer.disconnect();
}
