// Which trees mean the same key by the same name. It goes by trees and not by their instances, because an edit to a
// tree changes all of its instances.
import type { Binding, Graph, GraphNode, Port } from "../wire.gen";
import type { Scene } from "./edits";
import { branchOf, parentsOf, SUBTREE, treeOf } from "./graph";
import { type KeyUse, keyUses } from "./keys";
import { AUTOREMAP, autoremaps } from "./ports";
import { dictionary } from "./value";

export interface Site {
  id: string;
  tree: string;
  /** The node, with the defaults of its ports filled in. */
  node: GraphNode;
  uses: KeyUse[];
}

/** A SubTree node. */
export interface Call extends Site {
  callee: string;
  sharesAll: boolean;
  /** The keys of the callee that it binds or links. */
  bound: Set<string>;
}

export interface Survey {
  graph: Graph;
  sites: Site[];
  calls: Call[];
}

function withDefaults(node: GraphNode, described: Record<string, Port>): GraphNode {
  const ports = dictionary<Binding>();
  for (const [name, port] of Object.entries(autoremaps(node) ? {} : described)) {
    if (port.default_key) ports[name] = { key: port.default_key };
    else if (port.default !== undefined) ports[name] = { value: port.default };
  }
  return { ...node, ports: Object.assign(ports, node.ports) };
}

/** Finds every use of a key in a graph. */
export function survey({ graph, describe }: Scene): Survey {
  const parents = parentsOf(graph);
  const tops = Object.keys(graph.nodes).filter((id) => !parents.has(id));
  const sites = tops.flatMap((top) => {
    const tree = treeOf(graph, top) ?? "";
    return branchOf(graph, top).map((id): Site => {
      const own = graph.nodes[id] as GraphNode;
      const ports = (own.type === SUBTREE ? graph.trees[own.tree ?? ""] : describe(own.type))?.ports ?? dictionary();
      const node = withDefaults(own, ports);
      return { id, tree, node, uses: keyUses(node, (port) => ports[port]) };
    });
  });
  const calls = new Map<string, Call>();
  for (const site of sites) {
    const { type, tree: callee, ports = {} } = site.node;
    const bound = () => new Set(Object.keys(ports).filter((name) => name !== AUTOREMAP));
    if (type === SUBTREE && callee)
      calls.set(site.id, { ...site, callee, sharesAll: autoremaps(site.node), bound: bound() });
  }
  for (const { to } of graph.links ?? []) calls.get(to.node)?.bound.add(to.port);
  return { graph, sites, calls: [...calls.values()] };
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

/** Whether a name is a constant, and so the root scope's key wherever it is used. */
export function isConstant({ sites, calls }: Survey, key: string): boolean {
  const isSet = ({ uses }: Site) =>
    uses.some((use) => use.key === key && (use.access !== "read" || use.at === undefined));
  return inCapitals(key) && !sites.some(isSet) && !calls.some(({ bound }) => bound.has(key));
}

export function inCapitals(name: string): boolean {
  return /^[A-Z]./.test(name) && name === name.toUpperCase();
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
  const open = found.calls.filter((call) => call.sharesAll && !call.bound.has(key) && !key.startsWith("_"));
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
  for (const { callee, bound } of calls) if (above.has(callee)) for (const key of bound) keys.add(key);
  for (const site of sites) {
    if (!above.has(site.tree) && !below.has(site.tree)) continue;
    for (const { key } of site.uses) if (site.tree === tree || !key.startsWith("_")) keys.add(key);
  }
  const seesRoot = !graph.main || above.has(graph.main);
  for (const name of Object.keys(graph.variables ?? {})) keys.add(seesRoot ? name : `@${name}`);
  return [...keys].filter((key) => !key.startsWith("graft.")).sort();
}
