// Selecting with the pointer. It goes by geometry where there are no cards, so it works at any zoom.
import { signal } from "@preact/signals";
import { rightTab, select, selectedKeys, selection, selectWithin, within } from "../state/view";
import { REACH } from "./aim";
import { beginDrag } from "./drag";
import { READING_ZOOM } from "./framing";
import { centreOf, distance, grown, type Point, type Rect, spanning, toScreen, toWorld } from "./geometry";
import { track } from "./gesture";
import { type Box, boxesIn, nearest } from "./layout";
import { centreOn, layout, screenAt, showsCards, transform, worldAt, zoom, zoomTo } from "./viewport";

export const lasso = signal<Rect | undefined>(undefined);

/** A node thinner than this on screen has to be selected before it can be dragged, so that a pan moves none. */
const THINNEST_GRIP = 5;

const isOnControl = ({ target }: Event) => (target as Element).closest("button, [role=button], input") !== null;

export function boxUnder(event: MouseEvent): Box | undefined {
  const key = (event.target as Element).closest<HTMLElement>(".card")?.dataset.key;
  if (key) return layout.value.byKey.get(key);
  const point = showsCards.value ? undefined : screenAt(event);
  if (!point) return undefined;
  const near = boxesIn(layout.value, toWorld(transform.value, grown(spanning(point), REACH)));
  return nearest(near, (box) => distance(toScreen(transform.value, box), point));
}

/** Returns the node that a press would drag. */
function gripped(event: MouseEvent): Box | undefined {
  const box = boxUnder(event);
  return box && (layout.value.flow.breadth * zoom.value >= THINNEST_GRIP || selectedKeys.value.has(box.key))
    ? box
    : undefined;
}

/** Whether a press of the main button pans the view. */
export function pans(event: MouseEvent): boolean {
  return !event.shiftKey && !gripped(event);
}

/** Selects a node alone or, when adding, puts it into the selection or takes it out. */
export function choose(box: Box, adding: boolean): void {
  const had = adding && box.within === within.value ? selection.value : [];
  selectWithin(box.within, had.includes(box.id) ? had.filter((id) => id !== box.id) : [...had, box.id]);
  rightTab.value = "Inspector";
}

/** Adds what a rectangle touches to the selection. A selection is in one instance: the outermost that is touched. */
function drawLasso(press: PointerEvent, from: Point): void {
  const [place, had] = [within.value, selection.value];
  track(press, {
    follow(event) {
      const to = worldAt(event);
      const area = to && spanning(from, to);
      if (!area || (area.width === lasso.value?.width && area.height === lasso.value.height)) return;
      lasso.value = area;
      const caught = boxesIn(layout.value, area);
      const chosen = had.length > 0 ? place : (caught[0]?.within ?? "");
      const ids = caught.filter((box) => box.within === chosen).map(({ id }) => id);
      selectWithin(chosen, [...new Set([...had, ...ids])]);
    },
    end(release) {
      lasso.value = undefined;
      if (!release) selectWithin(place, had);
    },
  });
}

export function press(event: PointerEvent): void {
  if (isOnControl(event) || event.pointerType === "touch" || event.button === 1) return;
  const box = event.button === 0 ? gripped(event) : boxUnder(event);
  const point = worldAt(event);
  if (event.shiftKey) {
    if (point) drawLasso(event, point);
  } else if (box) {
    if (!selectedKeys.value.has(box.key)) choose(box, false);
    beginDrag(event, { id: box.id });
  }
}

export function click(event: MouseEvent): void {
  if (isOnControl(event)) return;
  const box = boxUnder(event);
  if (box) choose(box, event.shiftKey);
  else if (!event.shiftKey) select();
}

/** From afar, a double click goes close to a node. */
export function doubleClick(event: MouseEvent): void {
  const box = showsCards.value ? undefined : boxUnder(event);
  if (!box) return;
  zoomTo(READING_ZOOM);
  centreOn(centreOf(box));
}
