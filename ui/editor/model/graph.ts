// Questions about a graph. A graph never changes: an edit makes a new one that shares the untouched nodes.
import type { Graph, GraphNode, Link } from "../wire.gen";
import { dictionary } from "./value";

export const SUBTREE = "SubTree";

/** The scripts that any node may carry, in the order in which they are evaluated, and what each does. */
export const CONDITIONS: Record<string, string> = {
  failureIf: "Fail without running if true",
  successIf: "Succeed without running if true",
  skipIf: "Skip if true",
  while: "Halt and skip once false",
  onSuccess: "Run after a success",
  onFailure: "Run after a failure",
  onHalted: "Run after a halt",
  post: "Run after a success or a failure",
};

export const emptyGraph: Graph = { format: 1, trees: dictionary(), nodes: dictionary() };

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36)).join("");
}

/** What people call a node: its name, else the tree that it calls, else its type. */
export function labelOf(node: GraphNode): string {
  return node.name || (node.type === SUBTREE && node.tree) || node.type;
}

/** A node's label in quotes, for a sentence. */
export function quoted(graph: Graph, id: string): string {
  const node = graph.nodes[id];
  return `“${node ? labelOf(node) : id}”`;
}

export function childrenOf(graph: Graph, id: string): string[] {
  return graph.nodes[id]?.children ?? [];
}

const parentIndexes = new WeakMap<Graph["nodes"], Map<string, string>>();

/** Maps each node that has a parent to that parent. It is computed once for a graph. */
export function parentsOf(graph: Graph): ReadonlyMap<string, string> {
  let parents = parentIndexes.get(graph.nodes);
  if (!parents) {
    parents = new Map();
    for (const id in graph.nodes) for (const child of childrenOf(graph, id)) parents.set(child, id);
    parentIndexes.set(graph.nodes, parents);
  }
  return parents;
}

/** Returns a node and then its ancestors, nearest first. */
export function lineOf(graph: Graph, id: string): string[] {
  const parents = parentsOf(graph);
  const line = [];
  for (let at: string | undefined = id; at !== undefined; at = parents.get(at)) line.push(at);
  return line;
}

/** Returns a node and its descendants in tree order, without entering subtrees. */
export function branchOf(graph: Graph, top: string | undefined): string[] {
  const branch = [];
  const waiting = top ? [top] : [];
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    branch.push(id);
    for (const child of childrenOf(graph, id).toReversed()) waiting.push(child);
  }
  return branch;
}

/** Returns the names of the trees, the main one first. */
export function treeNames(graph: Graph): string[] {
  return Object.keys(graph.trees).sort((a, b) => +(b === graph.main) - +(a === graph.main) || a.localeCompare(b));
}

export function treeRootedAt(graph: Graph, id: string): string | undefined {
  return Object.keys(graph.trees).find((name) => graph.trees[name]?.root === id);
}

function homeOf(graph: Graph, id: string): string | undefined {
  const home = graph.nodes[id]?.home;
  return home && graph.trees[home] ? home : graph.main || treeNames(graph)[0];
}

/** Returns the tree on whose canvas a node is drawn. */
export function treeOf(graph: Graph, id: string): string | undefined {
  const top = lineOf(graph, id).at(-1) ?? id;
  return treeRootedAt(graph, top) ?? homeOf(graph, top);
}

/** Returns the tops of the loose branches on a tree's canvas. */
export function looseIn(graph: Graph, tree: string): string[] {
  const parents = parentsOf(graph);
  const roots = new Set(Object.values(graph.trees).map(({ root }) => root));
  return Object.keys(graph.nodes)
    .filter((id) => !parents.has(id) && !roots.has(id) && (homeOf(graph, id) ?? tree) === tree)
    .sort();
}

/** Returns the SubTree nodes that lead from the main tree to a nearest instance of a tree, if there is one. */
export function firstInstance(graph: Graph, tree: string): string[] | undefined {
  const ways = new Map<string, string[]>(graph.main ? [[graph.main, []]] : []);
  for (const [name, way] of ways) {
    if (name === tree) return way;
    for (const id of branchOf(graph, graph.trees[name]?.root)) {
      const node = graph.nodes[id];
      if (node?.type === SUBTREE && node.tree && !ways.has(node.tree)) ways.set(node.tree, [...way, id]);
    }
  }
  return undefined;
}

/** Identifies a link by its ends. Links are stored in the order of these keys. */
export function linkKey({ from, to }: Link): string {
  return [from.node, from.port, to.node, to.port].join("\0");
}

/** Returns those of some nodes of one canvas that are not in the branch of another, in tree order. */
export function topsOf(graph: Graph, ids: readonly string[]): string[] {
  if (ids.length < 2) return [...ids];
  const wanted = new Set(ids);
  const tops = [];
  const waiting = canvasTops(graph, treeOf(graph, ids[0] as string) ?? "").reverse();
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    if (wanted.has(id)) tops.push(id);
    else for (const child of childrenOf(graph, id).toReversed()) waiting.push(child);
  }
  return tops;
}

/** Returns a tree's root, and then the tops of the loose branches on its canvas. */
export function canvasTops(graph: Graph, tree: string): string[] {
  const root = graph.trees[tree]?.root;
  return [...(root ? [root] : []), ...looseIn(graph, tree)];
}

/** Returns the SubTree nodes that call a tree. */
export function callersOf(graph: Graph, tree: string): string[] {
  return Object.keys(graph.nodes).filter((id) => graph.nodes[id]?.type === SUBTREE && graph.nodes[id].tree === tree);
}

/** Names some nodes for a sentence: one by its label, more by their number. */
export function named(graph: Graph, ids: readonly string[]): string {
  return ids.length === 1 ? quoted(graph, ids[0] as string) : `${ids.length.toLocaleString("en")} nodes`;
}

/** Returns a name, or the first of name_2, name_3… that will do. */
export function freeName(name: string, willDo: (candidate: string) => boolean): string {
  let candidate = name;
  for (let count = 2; !willDo(candidate); count++) candidate = `${name}_${count}`;
  return candidate;
}
