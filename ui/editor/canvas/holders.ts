// What a folded branch, or a subtree that is not open, has in it.
import { childrenOf, parentsOf, SUBTREE } from "../model/graph";
import { splitKey } from "../state/folds";
import type { Graph } from "../wire.gen";

/** Returns the nodes that have one of the given nodes below them, also by way of subtrees. */
export function holdersOf(graph: Graph, ids: Iterable<string>): Set<string> {
  const holders = new Set<string>();
  const waiting = [...ids];
  if (waiting.length === 0) return holders;
  const callers = new Map<string | undefined, string[]>();
  for (const [id, node] of Object.entries(graph.nodes)) {
    const root = node.type === SUBTREE && graph.trees[node.tree ?? ""]?.root;
    if (root && !callers.get(root)?.push(id)) callers.set(root, [id]);
  }
  for (const id of waiting) {
    const parent = parentsOf(graph).get(id);
    for (const above of parent === undefined ? (callers.get(id) ?? []) : [parent]) {
      if (!holders.has(above)) waiting.push(above);
      holders.add(above);
    }
  }
  return holders;
}

/** Returns the keys of a node's children or, for a SubTree node, of the root of its tree. */
export function keysBelow(graph: Graph, key: string): string[] {
  const { within, id } = splitKey(key);
  const node = graph.nodes[id];
  const root = node?.type === SUBTREE && graph.trees[node.tree ?? ""]?.root;
  return root ? [`${key}/${root}`] : childrenOf(graph, id).map((child) => within + child);
}

/** Goes down from a node by the child that is picked from those of each, for as long as one is. */
export function deepest(graph: Graph, top: string, pick: (keys: string[]) => string | undefined): string {
  let key = top;
  for (let next: string | undefined = top; next !== undefined; next = pick(keysBelow(graph, key))) key = next;
  return key;
}
