// Automatic layout, left to right. Order comes from the tree and never from position.
import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import { childrenOf, looseIn } from "../model/graph";
import type { Graph } from "../wire.gen";
import { CARD, centreOf, GAP, type Point, type Rect } from "./geometry";

export interface Box extends Rect {
  id: string;
  parent: Box | undefined;
  /** Whether it is in a branch outside the tree. */
  loose: boolean;
}

export interface Layout {
  boxes: Box[];
  byId: Map<string, Box>;
  bounds: Rect;
  /** One run of boxes for each depth, from the top down, so that those in view are found without a scan. */
  columns: Box[][];
}

const COLUMN = CARD.width + GAP.across;
const ROW = CARD.height + GAP.down;
const COUSIN_ROWS = 1.25;

const arrange = tidyTree<string>()
  .nodeSize([ROW, COLUMN])
  .separation((a, b) => (a.parent === b.parent ? 1 : COUSIN_ROWS));

/** Lays out a tree, with its loose branches beneath it. */
export function layOut(graph: Graph, tree: string): Layout {
  const root = graph.trees[tree]?.root;
  const boxes: Box[] = [];
  const byId = new Map<string, Box>();
  const columns: Box[][] = [];
  let bottom = 0;
  for (const top of [...(root ? [root] : []), ...looseIn(graph, tree)]) {
    const branch = arrange(hierarchy(top, (id) => childrenOf(graph, id))).descendants();
    const start = bottom === 0 ? 0 : bottom + ROW;
    const shift = start - branch.reduce((least, { x }) => Math.min(least, x), 0);
    for (const { data: id, x: down, y: across, parent, depth } of branch) {
      const y = Math.round(down + shift);
      const box = {
        id,
        x: across,
        y,
        ...CARD,
        parent: parent ? byId.get(parent.data) : undefined,
        loose: top !== root,
      };
      boxes.push(box);
      byId.set(id, box);
      if (!columns[depth]?.push(box)) columns[depth] = [box];
      bottom = Math.max(bottom, y + CARD.height);
    }
  }
  const width = Math.max(CARD.width, columns.length * COLUMN - GAP.across);
  return { boxes, byId, columns, bounds: { x: 0, y: 0, width, height: Math.max(CARD.height, bottom) } };
}

/**
 * Moves a new layout so that the node nearest to a point of the old one stays where it was. A node that was itself
 * moved is used only if there is no other.
 */
export function holdStill(next: Layout, old: Layout, near: Point): void {
  let best = { cost: Number.POSITIVE_INFINITY, x: 0, y: 0 };
  const movedCost = old.bounds.width + old.bounds.height;
  for (const was of old.boxes) {
    const now = next.byId.get(was.id);
    if (!now) continue;
    const { x, y } = centreOf(was);
    const stayed = now.parent?.id === was.parent?.id && !now.loose;
    const cost = Math.hypot(x - near.x, y - near.y) + (stayed ? 0 : movedCost);
    if (cost < best.cost) best = { cost, x: was.x - now.x, y: was.y - now.y };
  }
  for (const rect of [...next.boxes, next.bounds]) {
    rect.x += best.x;
    rect.y += best.y;
  }
}

/** Returns the index of the first box of a column for which a test holds, given that it holds for all later ones. */
function firstWhere(column: Box[], test: (box: Box) => boolean): number {
  let [low, high] = [0, column.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(column[middle] as Box)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function boxesIn({ columns }: Layout, area: Rect): Box[] {
  return columns.flatMap((column) => {
    const left = (column[0] as Box).x;
    if (left > area.x + area.width || left + CARD.width < area.x) return [];
    const first = firstWhere(column, ({ y }) => y + CARD.height >= area.y);
    const end = firstWhere(column, ({ y }) => y > area.y + area.height);
    return column.slice(first, end);
  });
}

/** Returns the boxes whose edge from their parent may cross an area, by column. */
export function edgesIn({ columns }: Layout, area: Rect): Box[][] {
  return columns.slice(1).flatMap((column) => {
    const right = (column[0] as Box).x;
    if (right < area.x || right - GAP.across > area.x + area.width) return [];
    const first = firstWhere(column, ({ y, parent }) => Math.max(y, parent?.y ?? y) + CARD.height >= area.y);
    const end = firstWhere(column, ({ y, parent }) => Math.min(y, parent?.y ?? y) > area.y + area.height);
    return [column.slice(first, end)];
  });
}
