// Which trees mean the same key by the same name. It goes by trees and not by their instances, because an edit to a
// tree changes all of its instances.
import type { Graph, GraphNode } from "../wire.gen";
import type { Scene } from "./edits";
import { branchOf, parentsOf, SUBTREE, treeOf } from "./graph";
import type { KeyUse } from "./keys";
import { describedPorts } from "./ports";
import { inCapitals, isPrivate, isReserved, type Joint, jointOf, namesSetBy, passes, withUses } from "./scopeRules";

export interface Site {
  id: string;
  tree: string;
  /** The node, with the defaults of its ports filled in. */
  node: GraphNode;
  uses: KeyUse[];
}

/** A SubTree node. */
export interface Call extends Site, Joint {
  callee: string;
}

export interface Survey {
  graph: Graph;
  sites: Site[];
  calls: Call[];
  /** Whether a name is a constant, and so the root scope's key wherever it is used. */
  isConstant(name: string): boolean;
}

/** Finds every use of a key in a graph. */
export function survey({ graph, describe }: Omit<Scene, "tree">): Survey {
  const parents = parentsOf(graph);
  const sites: Site[] = [];
  const calls: Call[] = [];
  const set = new Set<string>();
  for (const top of Object.keys(graph.nodes).filter((id) => !parents.has(id))) {
    const tree = treeOf(graph, top) ?? "";
    for (const id of branchOf(graph, top)) {
      const own = graph.nodes[id] as GraphNode;
      const ports = describedPorts(graph, own, describe(own.type));
      const site = { id, tree, ...withUses(own, ports) };
      sites.push(site);
      for (const name of namesSetBy(site.uses, ports)) set.add(name);
      if (own.type === SUBTREE && own.tree) calls.push({ ...site, ...jointOf(graph, own, id), callee: own.tree });
    }
  }
  for (const { bound } of calls) for (const name of bound.keys()) set.add(name);
  return { graph, sites, calls, isConstant: (name) => inCapitals(name) && !set.has(name) };
}

/** Returns the test for constants, which surveys the graph only once it meets a name in capitals. */
export function constantsOf(scene: Omit<Scene, "tree">): Survey["isConstant"] {
  let found: Survey | undefined;
  return (name) => {
    if (!inCapitals(name)) return false;
    found ??= survey(scene);
    return found.isConstant(name);
  };
}

/** Returns the trees that have a key of this name, whether or not they share it. */
export function treesNaming({ graph, sites, calls }: Survey, key: string): Set<string> {
  const trees = new Set(Object.keys(graph.trees).filter((name) => graph.trees[name]?.ports?.[key]));
  if (graph.variables?.[key]) trees.add(graph.main ?? "");
  for (const { tree, uses } of sites) {
    if (uses.some((use) => use.key === key)) trees.add(tree);
    if (uses.some((use) => use.key === `@${key}`)) trees.add(graph.main ?? "");
  }
  for (const { callee, bound } of calls) if (bound.has(key)) trees.add(callee);
  return trees;
}

function reach(from: Iterable<string>, edges: [string, string][]): Set<string> {
  const next = new Map<string, string[]>();
  for (const [start, end] of edges) if (!next.get(start)?.push(end)) next.set(start, [end]);
  const reached = new Set(from);
  for (const tree of reached) for (const other of next.get(tree) ?? []) reached.add(other);
  return reached;
}

/** Returns some trees, and all those that share a key of theirs under the same name. */
export function treesSharing(found: Survey, key: string, trees: Iterable<string>): Set<string> {
  const open = found.calls.filter((call) => passes(call, key));
  const upward = open.map(({ callee, tree }): [string, string] => [callee, tree]);
  // A subtree that never comes to the key does not tie its callers together.
  const concerned = reach([...treesNaming(found, key), ...trees], upward);
  const ties = upward.filter(([callee]) => concerned.has(callee));
  return reach(trees, [...ties, ...ties.map(([callee, caller]): [string, string] => [caller, callee])]);
}

/** Returns the names that a node of a tree is likely to want: the tree's own, and what it can reach of others'. */
export function keysSeenFrom({ graph, sites, calls }: Survey, tree: string): string[] {
  const open = calls.filter((call) => call.sharesAll);
  const above = reach(
    [tree],
    open.map((call) => [call.callee, call.tree]),
  );
  const below = reach(
    [tree],
    open.map((call) => [call.tree, call.callee]),
  );
  const keys = new Set(Object.keys(graph.trees[tree]?.ports ?? {}));
  for (const { callee, bound } of calls) if (above.has(callee)) for (const key of bound.keys()) keys.add(key);
  for (const site of sites) {
    if (!above.has(site.tree) && !below.has(site.tree)) continue;
    for (const { key } of site.uses) if (site.tree === tree || !isPrivate(key)) keys.add(key);
  }
  const seesRoot = !graph.main || above.has(graph.main);
  for (const name of Object.keys(graph.variables ?? {})) keys.add(seesRoot ? name : `@${name}`);
  return [...keys].filter((key) => !isReserved(key)).sort();
}
