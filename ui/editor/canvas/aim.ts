// Where a dragged node would land, and how to show that.
import type { Spot } from "../model/edits";
import { CARD, centreOf, contains, GAP, grown, type Point, type Rect } from "./geometry";
import { type Box, boxesIn, edgesIn, type Layout } from "./layout";

export interface Aim {
  spot: Spot;
  /** What to light up: a card, the gap between two, or a point on an edge. */
  marker?: Rect;
}

/** The share of a card's height, at its top and bottom, that means beside it rather than inside it. */
const RIM = 0.25;
const BAR = 4;
const KNOT = 16;

export function aimAt(layout: Layout, point: Point, takesChildren: (id: string) => boolean): Aim {
  const near = boxesIn(layout, grown({ ...point, width: 0, height: 0 }, 2 * GAP.across));
  const inColumn = near.filter(({ x }) => point.x >= x && point.x <= x + CARD.width);
  const away = (box: Box) => Math.abs(centreOf(box).y - point.y);
  const card = inColumn.filter((box) => away(box) <= CARD.height).sort((a, b) => away(a) - away(b))[0];
  if (card) return aimAtCard(card, point, takesChildren(card.id));

  const edge = edgeAt(layout, point) ?? near.find((box) => !box.parent && contains(leftOf(box), point));
  if (edge) return { spot: { at: "around", target: edge.id }, marker: knotOn(edge) };

  const left = near.find((box) => takesChildren(box.id) && contains({ ...box, x: box.x + 2 * GAP.across }, point));
  if (left) return { spot: { at: "inside", target: left.id }, marker: left };
  return { spot: { at: layout.boxes.some(({ loose }) => !loose) ? "loose" : "root" } };
}

function aimAtCard(box: Box, point: Point, takesChildren: boolean): Aim {
  const share = (point.y - box.y) / box.height;
  if (!box.parent || (takesChildren && share > RIM && share < 1 - RIM)) {
    return { spot: { at: "inside", target: box.id }, marker: box };
  }
  const at = share < 0.5 ? "before" : "after";
  const y = (at === "before" ? box.y - GAP.down / 2 : box.y + box.height + GAP.down / 2) - BAR / 2;
  return { spot: { at, target: box.id }, marker: { x: box.x, y, width: box.width, height: BAR } };
}

function leftOf(box: Box): Rect {
  return { ...box, x: box.x - GAP.across, width: GAP.across };
}

function knotOn(box: Box): Rect {
  return grown({ x: box.x - KNOT, y: centreOf(box).y, width: 0, height: 0 }, KNOT / 2);
}

/** Returns the box whose edge is at a point. Where siblings' edges run together, it is the nearest sibling. */
function edgeAt(layout: Layout, point: Point): Box | undefined {
  const away = (box: Box) => Math.abs(centreOf(box).y - point.y);
  const edges = edgesIn(layout, { ...point, width: 0, height: 0 }).flat();
  return edges.reduce<Box | undefined>((best, box) => (best && away(best) <= away(box) ? best : box), undefined);
}
