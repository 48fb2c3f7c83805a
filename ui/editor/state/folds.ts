// Which branches are folded and which subtrees are open in place.
//
// Both go by key: the ids of the opened SubTree nodes that lead to a node from the tree on show, then its own, joined
// by "/". The part before its own id, with the last "/", is what the node is "within".
import { type Signal, signal } from "@preact/signals";
import { branchOf, childrenOf } from "../model/graph";
import type { Graph } from "../wire.gen";

export interface Folds {
  folded: ReadonlySet<string>;
  opened: ReadonlySet<string>;
}

/** A tree of up to this many nodes opens whole. A larger one opens with as many levels as can be read at once. */
const WHOLE = 80;
const READABLE = { rows: 26, levels: 5 };

const byTree = new Map<string, Signal<Folds>>();

/** Returns a tree's folds. The first ones are chosen once, so that no edit ever folds anything. */
export function foldsOf(graph: Graph, tree: string): Signal<Folds> {
  const root = graph.trees[tree]?.root;
  const folds = byTree.get(tree) ?? signal<Folds>({ folded: new Set(firstFolds(graph, root)), opened: new Set() });
  if (graph.trees[tree]) byTree.set(tree, folds);
  return folds;
}

/** Returns the nodes to fold so that a branch can be read, and read again each time that one of them is unfolded. */
export function firstFolds(graph: Graph, top: string | undefined): string[] {
  const sizes = new Map<string, number>();
  for (const id of branchOf(graph, top).reverse()) {
    const size = childrenOf(graph, id).reduce((sum, child) => sum + (sizes.get(child) ?? 0), 1);
    sizes.set(id, size);
  }
  const folds = top ? [top] : [];
  for (const start of folds) {
    if ((sizes.get(start) ?? 0) <= WHOLE) continue;
    for (const id of lastReadableLevel(graph, start)) if ((sizes.get(id) ?? 0) > 2) folds.push(id);
  }
  return folds.slice(1);
}

function lastReadableLevel(graph: Graph, top: string): string[] {
  let [level, leaves] = [[top], 0];
  for (let depth = 1; ; depth++) {
    const next = level.flatMap((id) => childrenOf(graph, id));
    leaves += level.filter((id) => childrenOf(graph, id).length === 0).length;
    const isTooMuch = leaves + next.length > READABLE.rows || depth >= READABLE.levels;
    if (next.length === 0 || (isTooMuch && level.length > 1)) return level;
    level = next;
  }
}

export function splitKey(key: string): { within: string; id: string } {
  const cut = key.lastIndexOf("/") + 1;
  return { within: key.slice(0, cut), id: key.slice(cut) };
}

/** Returns the keys of the SubTree nodes that lead to a key, outermost first. */
export function callsTo(key: string): string[] {
  return [...key.matchAll(/\//g)].map(({ index }) => key.slice(0, index));
}
