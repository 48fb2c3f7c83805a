// The layout on show and the window onto it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { select as wrap } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { graph, loaded } from "../state/document";
import { selected, sought, tree } from "../state/view";
import {
  centreOf,
  fitted,
  grown,
  moveToHold,
  overlaps,
  type Point,
  type Rect,
  type Transform,
  toWorld,
} from "./geometry";
import { boxesIn, holdStill, type Layout, layOut } from "./layout";

const SMALLEST = 0.0002;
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

let last: { tree: string; layout: Layout } | undefined;

/** After an edit the layout moves, not the view, so that what the user was looking at stays put. */
export const layout = computed(() => {
  const next = layOut(graph.value, tree.value);
  if (last?.tree === tree.value) holdStill(next, last.layout, attention(last.layout));
  last = { tree: tree.value, layout: next };
  return next;
});

let pointedAt: Point | undefined;

/** Makes an edit while keeping one point of the world, such as where a node was dropped, still. */
export function holding(point: Point, edit: () => void): void {
  pointedAt = point;
  edit();
  layout.peek();
  pointedAt = undefined;
}

function attention(old: Layout): Point {
  const box = old.byId.get(selected.peek() ?? "");
  return pointedAt ?? centreOf(box && overlaps(box, view.peek()) ? box : view.peek());
}

export const visible = computed(() => boxesIn(layout.value, view.value));
export const showsCards = computed(() => transform.value.k >= SMALLEST_CARD && visible.value.length <= MOST_CARDS);

const behavior = zoom<HTMLElement, unknown>()
  .scaleExtent([SMALLEST, LARGEST])
  .clickDistance(4)
  .filter((event: MouseEvent) => {
    const onCard = (event.target as Element).closest(".card") !== null;
    return event.type !== "dblclick" && (event.type !== "mousedown" || event.button === 1 || !(event.button || onCard));
  })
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

function whole(): Transform {
  const { width, height } = size.peek();
  return fitted(layout.peek().bounds, { x: 24, y: 56, width: width - 48, height: height - 96 }, 1);
}

export function fit(): void {
  moveTo(whole());
}

export function centreOn(point: Point): void {
  const centre = centreOf(view.peek());
  panBy({ x: point.x - centre.x, y: point.y - centre.y });
}

/** Returns the point of the world under a pointer, or nothing if the pointer is not over the canvas. */
export function worldAt({ clientX, clientY }: { clientX: number; clientY: number }): Point | undefined {
  if (!surface?.contains(document.elementFromPoint(clientX, clientY))) return undefined;
  const { left, top } = surface.getBoundingClientRect();
  return toWorld(transform.peek(), { x: clientX - left, y: clientY - top });
}

function showFirst(): void {
  const root = layout.peek().boxes[0];
  const k = 0.8;
  if (!root) moveTo({ x: 80, y: size.peek().height / 2 - 23, k: 1 });
  else if (whole().k >= SMALLEST_AT_FIRST) fit();
  else moveTo({ x: 40 - root.x * k, y: size.peek().height / 2 - centreOf(root).y * k, k });
}

function reveal(id: string | undefined): void {
  const box = layout.peek().byId.get(id ?? "");
  if (!box) return;
  if (!showsCards.peek()) zoomBy(0.8 / transform.peek().k);
  if (overlaps(box, view.peek())) panBy(moveToHold(view.peek(), grown(box, 16)));
  else centreOn(centreOf(box));
}

/** Makes an element the window onto the world, and returns how to let it go. */
export function attach(element: HTMLElement): () => void {
  surface = element;
  wrap(element).call(behavior);
  const measure = () => {
    size.value = { width: element.clientWidth, height: element.clientHeight };
  };
  measure();
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  const stop = effect(() => {
    if (!loaded.value || !tree.value) return;
    untracked(() => {
      showFirst();
      reveal(selected.value);
    });
  });
  const stopSeeking = sought.subscribe((node) => reveal(node?.id));
  return () => {
    observer.disconnect();
    stop();
    stopSeeking();
  };
}
