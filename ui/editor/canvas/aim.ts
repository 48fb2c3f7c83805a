// Where a dragged node would land, and how to show that. It reasons as if the tree grew to the right.
import type { Spot } from "../model/edits";
import { centreOf, contains, GAP, grown, type Point, type Rect, spanning, turned } from "./geometry";
import { type Box, boxesIn, edgesIn, type Layout, nearest } from "./layout";

export interface Aim {
  spot: Spot;
  /** The target of the spot. */
  box?: Box;
  /** What to light up: a card, the gap between two, or a point on an edge. */
  marker?: Rect;
}

/** The share of a card, at each side that faces a sibling, that means beside it rather than inside it. */
const RIM = 0.25;
/** How far, on screen, the pointer may miss a node that is too small for a card. */
export const REACH = 6;
const BAR = 4;
const KNOT = 16;

/** The slack is how far, in the world, the pointer may miss a card. */
export function aimAt(layout: Layout, at: Point, slack: number, takesChildren: (box: Box) => boolean): Aim {
  const turn = (rect: Rect) => turned(layout.flow, rect);
  const point = turn(spanning(at));
  const aim = (where: "before" | "after" | "inside" | "around", box: Box, marker: Rect): Aim => ({
    spot: { at: where, target: box.id },
    box,
    marker: turn(marker),
  });
  const near = boxesIn(layout, grown(spanning(at), Math.max(slack, 2 * GAP.levels)));
  const away = (box: Box) => Math.abs(centreOf(turn(box)).y - point.y);

  const reach = layout.flow.breadth / 2 + Math.max(slack, GAP.levels / 2);
  const inLevel = near.filter((box) => point.x >= turn(box).x && point.x <= turn(box).x + layout.flow.length);
  const card = nearest(inLevel, away);
  if (card && away(card) <= reach) {
    const rect = turn(card);
    const share = (point.y - rect.y) / rect.height;
    const hasSiblings = card.parent?.within === card.within;
    if (!hasSiblings || (takesChildren(card) && share > RIM && share < 1 - RIM)) return aim("inside", card, rect);
    const y = (share < 0.5 ? rect.y - GAP.siblings / 2 : rect.y + rect.height + GAP.siblings / 2) - BAR / 2;
    return aim(share < 0.5 ? "before" : "after", card, { ...rect, y, height: BAR });
  }

  const isAhead = (box: Box) => contains({ ...turn(box), x: turn(box).x - GAP.levels, width: GAP.levels }, point);
  const edge = nearest(edgesIn(layout, spanning(at)).flat(), away) ?? near.find((box) => !box.parent && isAhead(box));
  if (edge)
    return aim("around", edge, grown(spanning({ x: turn(edge).x - KNOT, y: centreOf(turn(edge)).y }), KNOT / 2));

  const isBehind = (box: Box) => contains({ ...turn(box), width: layout.flow.length + 2 * GAP.levels }, point);
  const parent = near.find((box) => takesChildren(box) && isBehind(box));
  if (parent) return aim("inside", parent, turn(parent));
  return { spot: { at: layout.boxes.some(({ loose }) => !loose) ? "loose" : "root" } };
}

/** Returns a box where the dropped node would join its siblings, to draw the edge that would lead to it. */
export function seatOf({ flow }: Layout, { spot, box }: Aim): Box | undefined {
  if (!box || spot.at === "around") return undefined;
  const neighbour = spot.at === "inside" ? box.children.at(-1) : box;
  if (!neighbour) return { ...box, parent: box, [flow.deep]: box[flow.deep] + flow.length + GAP.levels };
  const step = ((spot.at === "before" ? -1 : 1) * (flow.breadth + GAP.siblings)) / 2;
  return { ...neighbour, [flow.wide]: neighbour[flow.wide] + step };
}
