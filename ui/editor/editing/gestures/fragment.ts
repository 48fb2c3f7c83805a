// Branches on their way from one graph to another, or to another place in the same one.
import { type Scene, type Spot, spotNear } from "../../model/edits";
import { branchOf, childrenOf, freeName, named, SUBTREE, topsOf } from "../../model/graph";
import { bindingText } from "../../model/ports";
import { dictionary, toJson } from "../../model/value";
import type { Graph, GraphNode } from "../../wire.gen";
import { type Draft, type Outcome, rework } from "./rework";
import { Scopes } from "./scopes";

/** The tops of some loose branches, in a graph that holds the trees, types and variables that they need. */
export interface Fragment {
  tops: string[];
  graph: Graph;
}

export function fragmentOf(scene: Scene, ids: readonly string[]): Fragment {
  const { graph } = scene;
  const tops = topsOf(graph, ids);
  const [nodes, trees] = [dictionary<GraphNode>(), dictionary<Graph["trees"][string]>()];
  const waiting = [...tops];
  for (const top of waiting) {
    for (const id of branchOf(graph, top)) {
      const { origin: _origin, home: _home, ...node } = graph.nodes[id] as GraphNode;
      nodes[id] = node;
      // A call of the tree on show, which is a fault, does not bring that tree along.
      const called = node.tree === scene.tree ? undefined : graph.trees[node.tree ?? ""];
      if (!called || trees[node.tree as string]) continue;
      trees[node.tree as string] = { ...called, origin: undefined };
      if (called.root) waiting.push(called.root);
    }
  }
  const types = new Set(Object.values(nodes).map(({ type }) => type));
  const scopes = new Scopes(scene);
  const branches = tops.flatMap((top) => branchOf(graph, top));
  const keys = new Set([...scopes.among(branches).keys(), ...scopes.globalsAmong(Object.keys(nodes))]);
  const only = <T>(record: Record<string, T> | undefined, wanted: { has(name: string): boolean }) =>
    dictionary(Object.fromEntries(Object.entries(record ?? {}).filter(([name]) => wanted.has(name))));
  const links = graph.links?.filter(({ from, to }) => nodes[from.node] && nodes[to.node]);
  const needs = { types: only(graph.types, types), variables: only(graph.variables, keys) };
  return { tops, graph: { format: graph.format, nodes, trees, links, ...needs } };
}

/**
 * Adds a fragment as near to the selected node as there is room. The graph's own types and variables win over the
 * fragment's. So do its trees if the fragment is from this graph; otherwise a tree that differs comes under a new name.
 */
export function paste(scene: Scene, { tops, graph: from }: Fragment, near: string | undefined, isOwn = false): Outcome {
  const { graph } = scene;
  return rework(scene, (draft) => {
    const { names, added } = nameTrees(scene, from, isOwn);
    const copies = draft.copy(from, [...tops, ...added.flatMap((name) => from.trees[name]?.root ?? [])]);
    for (const id of copies.values()) {
      const { type, tree = "", children } = draft.node(id);
      // In XML, a tree's name may stand as a tag.
      if (graph.trees[type] && !scene.describe(type) && !children) draft.change(id, { type: SUBTREE, tree: type });
      else if (names.has(tree)) draft.change(id, { tree: names.get(tree) });
    }
    const select = tops.map((id) => copies.get(id) as string);
    const where = seat(scene, draft, select, spotNear(scene, near, tops.length));
    for (const name of added) {
      const root = copies.get(from.trees[name]?.root ?? "");
      draft.setTree(names.get(name) as string, { ...from.trees[name], root, origin: undefined });
    }
    for (const [name, type] of Object.entries(from.types ?? {})) {
      if ((scene.describe(name)?.source ?? "inferred") === "inferred") draft.types[name] ??= type;
    }
    for (const [name, variable] of Object.entries(from.variables ?? {})) draft.variables[name] ??= variable;
    const trees = added.length === 1 ? `the tree “${names.get(added[0] as string)}”` : `${added.length} trees`;
    return { label: `Paste ${named(from, tops)}${added.length > 0 ? ` with ${trees}` : ""}${where}`, select };
  });
}

/** Puts new nodes at a spot, and returns what has to be said about it. */
function seat({ graph, tree }: Scene, draft: Draft, ids: string[], spot: Spot): string {
  if ("target" in spot) {
    if (spot.at === "inside") draft.setChildren(spot.target, [...childrenOf(graph, spot.target), ...ids]);
    else draft.replace(new Map([[spot.target, [spot.target, ...ids]]]));
    return "";
  }
  if (spot.at === "root") {
    draft.setTree(tree, { root: ids.length > 1 ? draft.add({ type: "Sequence", children: ids }) : ids[0] });
    return "";
  }
  for (const id of ids) draft.setHome(id, tree);
  return " outside the tree, where it does not run";
}

/** Chooses the name that each tree of a fragment has in the scene's graph, and lists those that it lacks. */
function nameTrees({ graph, tree: shown }: Scene, from: Graph, isOwn: boolean) {
  const numbers = new Map<string, number>();
  const [ours, theirs] = [fingerprints(graph, numbers), fingerprints(from, numbers)];
  const names = new Map<string, string>();
  for (const name of Object.keys(from.trees)) {
    const willDo = (candidate: string) =>
      graph.trees[candidate]
        ? isOwn || (candidate !== shown && ours(candidate) === theirs(name))
        : candidate !== shown && (candidate === name || !from.trees[candidate]);
    names.set(name, freeName(name, willDo));
  }
  return { names, added: [...names].filter(([, name]) => !graph.trees[name]).map(([name]) => name) };
}

/** Returns a function that gives trees the same number if they, and those they call, differ only in names and ids. */
function fingerprints(graph: Graph, numbers: Map<string, number>): (tree: string) => number | string {
  const known = new Map<string, number>();
  const sorted = <T>(record: Record<string, T> = {}) => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
  const numberOf = (name: string): number | string => {
    const tree = graph.trees[name];
    if (!tree || known.has(name)) return known.get(name) ?? name;
    known.set(name, -1); // A tree may call itself.
    const ids = branchOf(graph, tree.root);
    const places = new Map(ids.map((id, place) => [id, place]));
    const nodes = ids.map((id) => {
      const { type, tree: called, children, ports, conditions, disabled } = graph.nodes[id] as GraphNode;
      const bindings = sorted(ports).map(([port, binding]) => [port, "key" in binding, bindingText(binding)]);
      return [type, called && numberOf(called), children?.length, bindings, sorted(conditions), disabled];
    });
    const links = (graph.links ?? [])
      .filter(({ from }) => places.has(from.node))
      .map(({ from, to, mode }) =>
        toJson([places.get(from.node), from.port, from.path, places.get(to.node), to.port, mode]),
      );
    const ports = sorted(tree.ports).map(([port, described]) => [port, described.default, described.default_key]);
    const text = toJson([nodes, links.sort(), ports]);
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    known.set(name, numbers.get(text) as number);
    return numberOf(name);
  };
  return numberOf;
}
