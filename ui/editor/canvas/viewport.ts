// The layout on show and the window onto it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { select as wrap } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { loaded } from "../state/document";
import { folds, selectedKey, shown, sought, tree } from "../state/view";
import {
  centreOf,
  DOWNWARD,
  fitted,
  grown,
  moveToHold,
  overlaps,
  type Point,
  type Rect,
  RIGHTWARD,
  type Transform,
  toWorld,
} from "./geometry";
import { boxesIn, holdStill, type Layout, layOut } from "./layout";

const SMALLEST = 0.00002;
const FAR = 0.6;
/** The height of the controls at the top of the canvas. */
const CONTROLS = 32;
const READING = 0.8;
/** How far, on screen, the pointer may miss a node that is too small for a card. */
const REACH = 6;
const DIRECTION = "graft.direction";
const LARGEST = 2;
/** A tree that would be smaller than this when fitted opens at its root instead. */
const SMALLEST_AT_FIRST = 0.36;
/** Below this scale, or with more cards than this in view, the canvas draws the nodes. */
const SMALLEST_CARD = 0.25;
const MOST_CARDS = 250;

export const transform = signal<Transform>({ x: 0, y: 0, k: 1 });
export const size = signal({ width: 0, height: 0 });

/** The part of the world in view. */
export const view = computed<Rect>(() => {
  const { k } = transform.value;
  return { ...toWorld(transform.value, { x: 0, y: 0 }), width: size.value.width / k, height: size.value.height / k };
});

export const flow = signal(localStorage.getItem(DIRECTION) === "down" ? DOWNWARD : RIGHTWARD);

/** How each tree was last seen, so that coming back to it finds it as it was left. */
const seen = new Map<string, { layout: Layout; transform?: Transform }>();

/** After an edit the layout moves, not the view, so that what the user was looking at stays put. */
export const layout = computed(() => {
  const next = layOut(shown.value, tree.value, folds.value, flow.value);
  const last = seen.get(tree.value);
  if (last) holdStill(next, last.layout, attention(last.layout));
  seen.set(tree.value, { ...last, layout: next });
  return next;
});

/** Turns the tree from left to right to top down, or back. The browser remembers the choice. */
export function turn(): void {
  for (const last of seen.values()) last.transform = undefined;
  flow.value = flow.value === RIGHTWARD ? DOWNWARD : RIGHTWARD;
  localStorage.setItem(DIRECTION, flow.value === DOWNWARD ? "down" : "right");
  showFirst();
  reveal(selectedKey.value);
}

let pointedAt: Point | undefined;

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

export const reach = (): number => REACH / transform.value.k;

/** Whether cards show only their names. */
export const isFar = computed(() => transform.value.k < FAR);

export const visible = computed(() => boxesIn(layout.value, view.value));
export const showsCards = computed(() => transform.value.k >= SMALLEST_CARD && visible.value.length <= MOST_CARDS);

const behavior = zoom<HTMLElement, unknown>()
  .scaleExtent([SMALLEST, LARGEST])
  .clickDistance(4)
  .on("zoom", (event) => {
    transform.value = event.transform;
  });

let surface: HTMLElement | undefined;

export function moveTo({ x, y, k }: Transform): void {
  if (surface) behavior.transform(wrap(surface), zoomIdentity.translate(x, y).scale(k));
}

/** Moves the view across the world. */
export function panBy(step: Point): void {
  const { x, y, k } = transform.peek();
  moveTo({ x: x - step.x * k, y: y - step.y * k, k });
}

export function zoomBy(factor: number): void {
  if (surface) behavior.scaleBy(wrap(surface), factor);
}

export function zoomToRead(): void {
  zoomBy(READING / transform.peek().k);
}

function whole(): Transform {
  const { width, height } = size.peek();
  return fitted(layout.peek().bounds, { x: 24, y: 56, width: width - 48, height: height - 96 }, 1);
}

export function fit(): void {
  moveTo(whole());
}

export function centreOn(point: Point, frame = view.peek()): void {
  const centre = centreOf(frame);
  panBy({ x: point.x - centre.x, y: point.y - centre.y });
}

/** Returns the point of the world under a pointer, or nothing if the pointer is not over the canvas. */
export function worldAt({ clientX, clientY }: { clientX: number; clientY: number }): Point | undefined {
  if (!surface?.contains(document.elementFromPoint(clientX, clientY))) return undefined;
  const { left, top } = surface.getBoundingClientRect();
  return toWorld(transform.peek(), { x: clientX - left, y: clientY - top });
}

function showFirst(): void {
  const { boxes, flow } = layout.peek();
  const root = boxes[0];
  const { width, height } = size.peek();
  if (!root) moveTo({ x: 80, y: height / 2 - 23, k: 1 });
  else if (whole().k >= SMALLEST_AT_FIRST) fit();
  else {
    const start = root.children[0] ?? root;
    const k = READING;
    if (flow === RIGHTWARD)
      moveTo({ x: 40 - root.x * k, y: Math.min(100 - start.y * k, height - 200 - root.y * k), k });
    else moveTo({ x: Math.min(40 - start.x * k, width - 200 - root.x * k), y: 80 - root.y * k, k });
  }
}

/** Returns the part of the view that neither the controls at its top nor the list of what was found covers. */
function clearView(): Rect {
  const { width, height } = size.peek();
  const list = surface?.parentElement?.querySelector<HTMLElement>(".find");
  const isBeside = list && list.offsetLeft > list.offsetWidth;
  const top = list && !isBeside ? list.offsetTop + list.offsetHeight : CONTROLS;
  const { k } = transform.peek();
  const corner = toWorld(transform.peek(), { x: 0, y: top });
  return { ...corner, width: (isBeside ? list.offsetLeft : width) / k, height: (height - top) / k };
}

/** Brings a node into view, with as small a move as will do. */
export function reveal(key: string | undefined): void {
  const box = layout.peek().byKey.get(key ?? "");
  if (!box) return;
  if (!showsCards.peek()) zoomToRead();
  if (overlaps(grown(box, box.height * 2), view.peek())) panBy(moveToHold(clearView(), grown(box, 24)));
  else centreOn(centreOf(box), clearView());
}

/** Shows a tree as it was left or, the first time, so that it can be read. It returns how to leave it. */
function arrive(name: string): () => void {
  layout.peek();
  const left = seen.get(name)?.transform;
  if (left) moveTo(left);
  else showFirst();
  reveal(selectedKey.peek());
  let latest = transform.peek();
  const stop = transform.subscribe((now) => {
    if (tree.peek() === name) latest = now;
  });
  return () => {
    stop();
    const last = seen.get(name);
    if (last) last.transform = latest;
  };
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
  const stop = effect(() => {
    const name = tree.value;
    return loaded.value ? untracked(() => arrive(name)) : undefined;
  });
  const stopSeeking = sought.subscribe((node) => reveal(node?.key));
  return () => {
    observer.disconnect();
    stop();
    stopSeeking();
  };
}
