// Automatic layout, left to right or top down. Order comes from the tree and never from position.
import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import { looseIn, SUBTREE } from "../model/graph";
import { equal } from "../model/value";
import type { Folds } from "../state/folds";
import type { Graph } from "../wire.gen";
import { CARD, centreOf, type Flow, GAP, type Point, type Rect, turned } from "./geometry";

export interface Box extends Rect {
  id: string;
  /** Tells the instances of a node apart, as state/folds.ts explains. */
  key: string;
  within: string;
  /** The tree that the node is part of. */
  tree: string;
  parent: Box | undefined;
  /** Those on show. The child of an opened SubTree node is the root of its tree. */
  children: Box[];
  depth: number;
  /** Its index among its siblings. */
  seat: number;
  /** Whether it has children that are not on show, or calls a tree that is not. */
  closed: boolean;
  /** Whether it is in a branch outside the tree. */
  loose: boolean;
}

export interface Layout {
  flow: Flow;
  /** In the order in which an outline lists them. */
  boxes: Box[];
  byKey: Map<string, Box>;
  bounds: Rect;
  /** One run of boxes for each depth, in order, so that those in view are found without a scan. */
  levels: Box[][];
}

const COUSIN_GAP = 15;
/** A root stays within this distance of its first child, so that a long tree can be read from its start. */
const ROOT_REACH = 720;

function boxOf(id: string, within: string, tree: string, parent: Box | undefined, seat: number): Box {
  const { width, height } = CARD;
  const [key, depth, loose] = [within + id, parent ? parent.depth + 1 : 0, parent?.loose ?? false];
  return { x: 0, y: 0, width, height, id, key, within, tree, parent, children: [], depth, seat, closed: false, loose };
}

/** Gives a box the children that are on show. */
function sprout(graph: Graph, { folded, opened }: Folds, box: Box): void {
  const node = graph.nodes[box.id];
  const called = node?.type === SUBTREE ? (node.tree ?? "") : undefined;
  const root = called === undefined ? undefined : graph.trees[called]?.root;
  if (called !== undefined && root) {
    box.closed = !opened.has(box.key);
    if (!box.closed) box.children = [boxOf(root, `${box.key}/`, called, box, 0)];
  } else if (node?.children) {
    box.closed = folded.has(box.key);
    if (!box.closed) box.children = node.children.map((id, seat) => boxOf(id, box.within, box.tree, box, seat));
  }
}

/** Lays out a tree, with its loose branches after it. */
export function layOut(graph: Graph, tree: string, folds: Folds, flow: Flow): Layout {
  const root = graph.trees[tree]?.root;
  const [boxes, levels, byKey] = [[] as Box[], [] as Box[][], new Map<string, Box>()];
  const [row, level] = [flow.breadth + GAP.siblings, flow.length + GAP.levels];
  const arrange = tidyTree<Box>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? row : row + COUSIN_GAP));
  let end = 0;
  for (const [seat, id] of [...(root ? [root] : []), ...looseIn(graph, tree)].entries()) {
    const top = { ...boxOf(id, "", tree, undefined, seat), loose: id !== root };
    const branch = arrange(
      hierarchy(top, (box) => {
        sprout(graph, folds, box);
        return box.children;
      }),
    );
    branch.x = Math.min(branch.x, (branch.children?.[0]?.x ?? branch.x) + ROOT_REACH);
    let least = 0;
    branch.eachBefore(({ x }) => {
      least = Math.min(least, x);
    });
    const shift = (end === 0 ? 0 : end + GAP.levels) - least;
    branch.eachBefore(({ data: box, x }) => {
      box[flow.wide] = Math.round(x + shift);
      box[flow.deep] = box.depth * level;
      boxes.push(box);
      byKey.set(box.key, box);
      if (!levels[box.depth]?.push(box)) levels[box.depth] = [box];
      end = Math.max(end, box[flow.wide] + flow.breadth);
    });
  }
  const [width, height] = [Math.max(flow.length, levels.length * level - GAP.levels), Math.max(flow.breadth, end)];
  return { flow, boxes, byKey, levels, bounds: turned(flow, { x: 0, y: 0, width, height }) };
}

/**
 * Moves a new layout so that it changes little on screen. One of the same size, as after a change of order, takes the
 * place of the old one. Otherwise the node nearest to a point stays where it was.
 */
export function holdStill(next: Layout, old: Layout, near: Point): void {
  const isAlike = next.boxes.length === old.boxes.length && equal(sizeOf(next.bounds), sizeOf(old.bounds));
  const { x, y } = isAlike ? old.bounds : shiftToHold(next, old, near);
  for (const rect of [...next.boxes, next.bounds]) {
    rect.x += x;
    rect.y += y;
  }
}

const sizeOf = ({ width, height }: Rect) => [width, height];

/** A node that was itself moved is held only if there is no other. */
function shiftToHold(next: Layout, old: Layout, near: Point): Point {
  let best = { cost: Number.POSITIVE_INFINITY, x: 0, y: 0 };
  const movedCost = old.bounds.width + old.bounds.height;
  for (const was of old.boxes) {
    const { x, y } = centreOf(was);
    const away = Math.abs(x - near.x) + Math.abs(y - near.y);
    const now = away < best.cost && next.byKey.get(was.key);
    if (!now) continue;
    const cost = away + (now.parent?.key === was.parent?.key && now.loose === was.loose ? 0 : movedCost);
    if (cost < best.cost) best = { cost, x: was.x - now.x, y: was.y - now.y };
  }
  return best;
}

/** Returns the index of the first box of a level for which a test holds, given that it holds for all later ones. */
function firstWhere(level: Box[], test: (box: Box) => boolean): number {
  let [low, high] = [0, level.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(level[middle] as Box)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function boxesIn({ levels, flow }: Layout, part: Rect): Box[] {
  const area = turned(flow, part);
  const runs = levels.map((level) => {
    const start = (level[0] as Box)[flow.deep];
    if (start > area.x + area.width || start + flow.length < area.x) return [];
    const first = firstWhere(level, (box) => box[flow.wide] + flow.breadth >= area.y);
    const end = firstWhere(level, (box) => box[flow.wide] > area.y + area.height);
    return level.slice(first, end);
  });
  const found: Box[] = [];
  for (const run of runs) for (const box of run) found.push(box);
  return found;
}

export function nearest(boxes: Box[], away: (box: Box) => number): Box | undefined {
  return boxes.reduce<Box | undefined>((best, box) => (best && away(best) <= away(box) ? best : box), undefined);
}

/** Returns the boxes whose edge from their parent may cross an area, by level. */
export function edgesIn({ levels, flow }: Layout, part: Rect): Box[][] {
  const area = turned(flow, part);
  const { wide } = flow;
  return levels.slice(1).flatMap((level) => {
    const start = (level[0] as Box)[flow.deep];
    if (start < area.x || start - GAP.levels > area.x + area.width) return [];
    const first = firstWhere(level, (box) => Math.max(box[wide], (box.parent as Box)[wide]) + flow.breadth >= area.y);
    const end = firstWhere(level, (box) => Math.min(box[wide], (box.parent as Box)[wide]) > area.y + area.height);
    return [level.slice(first, end)];
  });
}
