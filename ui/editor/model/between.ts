import type { Diff, Graph, GraphNode, NodeChange, Placement, PortChange, Tree, TreeChange } from "../wire.gen";
import { childrenOf, linkKey, parentsOf } from "./graph";
import { dictionary, equal } from "./value";

/** Returns the diff that turns one graph into another. It touches only what differs, so it seldom conflicts. */
export function between(from: Graph, to: Graph): Diff {
  const added = dictionary<GraphNode>();
  const changed = dictionary<NodeChange>();
  const ports: PortChange[] = [];
  const place: Placement[] = [];
  for (const [id, node] of Object.entries(to.nodes)) {
    const old = from.nodes[id];
    if (!old) added[id] = node;
    if (!old || old === node) continue;
    const change = nodeChange(old, node);
    if (!isEmpty(change)) changed[id] = change;
    for (const [port, binding] of Object.entries(changes(old.ports, node.ports))) {
      ports.push({ node: id, port, to: binding });
    }
    placeChildren(from, to, id, place);
  }
  const links = changes(linksByKey(to), linksByKey(from));
  const diff: Diff = {
    remove_links: Object.values(links).filter((link) => link !== null),
    remove_nodes: Object.keys(from.nodes).filter((id) => !to.nodes[id]),
    add_nodes: added,
    place,
    add_links: Object.values(changes(linksByKey(from), linksByKey(to))).filter((link) => link !== null),
    set_ports: ports,
    set_nodes: changed,
    set_trees: treeChanges(from, to),
    set_variables: changes(from.variables, to.variables),
    set_types: changes(from.types, to.types),
    set_settings: changes(from.settings, to.settings),
    set_files: changes(from.files, to.files),
  };
  const parts: Diff = Object.fromEntries(Object.entries(diff).filter(([, part]) => !isEmpty(part)));
  return from.main === to.main ? parts : { ...parts, set_main: to.main ?? null };
}

export function isEmpty(record: object): boolean {
  return Object.keys(record).length === 0;
}

/** Returns the entries that differ, with null for those that are gone. */
function changes<T>(from: Record<string, T> | undefined, to: Record<string, T> | undefined): Record<string, T | null> {
  const [before, after] = [dictionary(from), dictionary(to)];
  const changed = dictionary<T | null>();
  for (const name in before) if (!(name in after)) changed[name] = null;
  for (const [name, entry] of Object.entries(after)) if (!equal(before[name], entry)) changed[name] = entry;
  return changed;
}

function linksByKey(graph: Graph) {
  return Object.fromEntries((graph.links ?? []).map((link) => [linkKey(link), link]));
}

function nodeChange(from: GraphNode, to: GraphNode): NodeChange {
  const plain = ({ children: _children, ports: _ports, conditions: _conditions, ...fields }: GraphNode) => fields;
  const change = changes<unknown>(plain(from), plain(to)) as NodeChange;
  const conditions = changes(from.conditions, to.conditions);
  return isEmpty(conditions) ? change : { ...change, conditions };
}

function treeChanges(from: Graph, to: Graph): Record<string, TreeChange | null> {
  const changed: Record<string, TreeChange | null> = changes<Tree>(from.trees, to.trees);
  for (const [name, tree] of Object.entries(changed)) {
    if (tree) changed[name] = changes<unknown>({ ...from.trees[name] }, { ...tree }) as TreeChange;
  }
  return changed;
}

function placeChildren(from: Graph, to: Graph, parent: string, place: Placement[]): void {
  const [old, wanted] = [childrenOf(from, parent), childrenOf(to, parent)];
  if (old === wanted) return;
  for (const node of old) if (to.nodes[node] && !parentsOf(to).has(node)) place.push({ node, parent: null });
  const staying = longestInOrder(old, wanted);
  let before: string | undefined;
  for (const node of wanted.toReversed()) {
    if (!staying.has(node)) place.push(before ? { node, parent, before } : { node, parent });
    before = node;
  }
}

/** Returns a largest set of ids that stand in the same order in both lists. */
function longestInOrder(old: string[], wanted: string[]): Set<string> {
  type Chain = { id: string; position: number; rest: Chain | undefined };
  const positions = new Map(old.map((id, position) => [id, position]));
  const ends: Chain[] = [];
  for (const id of wanted) {
    const position = positions.get(id);
    if (position === undefined) continue;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as Chain).position < position) low = middle + 1;
      else high = middle;
    }
    ends[low] = { id, position, rest: ends[low - 1] };
  }
  const longest = new Set<string>();
  for (let chain = ends.at(-1); chain; chain = chain.rest) longest.add(chain.id);
  return longest;
}
