// Finding nodes by their text, and by the blackboard entry that they use.
import { branchOf, canvasTops, labelOf, SUBTREE, treeNames } from "../model/graph";
import type { Access } from "../model/keys";
import { bindingText, describedPorts } from "../model/ports";
import { aliasOf, globalName, jointOf, withUses } from "../model/scopeRules";
import { constantsOf } from "../model/scopes";
import type { Description, Graph, GraphNode } from "../wire.gen";

export interface Hit {
  /** The node's instance path or, where every instance is meant, its id. */
  path: string;
  id: string;
  tree: string;
  /** The part of the node that was found or, if that is its name, what else tells it from others. */
  text: string;
  access?: Access;
}

function nodesOf(graph: Graph, tree: string): string[] {
  return canvasTops(graph, tree).flatMap((top) => branchOf(graph, top));
}

function fieldText(node: GraphNode, part: "ports" | "conditions", field: string): string {
  if (part === "conditions") return `${field}: ${node.conditions?.[field]}`;
  const binding = node.ports?.[field];
  return `${field}: ${binding?.key ? `{${bindingText(binding)}}` : bindingText(binding)}`;
}

/** Returns the nodes of all trees, in order, that have each word of a query in their name, type, ports or scripts. */
export function search(graph: Graph, query: string): Hit[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return [];
  return treeNames(graph).flatMap((tree) =>
    nodesOf(graph, tree).flatMap((id) => {
      const node = graph.nodes[id] as GraphNode;
      const texts = [
        labelOf(node),
        node.tree ?? "",
        node.type,
        ...Object.keys(node.ports ?? {}).map((field) => fieldText(node, "ports", field)),
        ...Object.keys(node.conditions ?? {}).map((field) => fieldText(node, "conditions", field)),
        node.note ?? "",
      ];
      const places = words.map((word) => texts.findIndex((text) => text.toLowerCase().includes(word)));
      if (places.includes(-1)) return [];
      const place = Math.max(...places);
      const others = texts.filter((text) => text && text !== texts[0]);
      return [{ path: id, id, tree, text: place > 0 ? (texts[place] as string) : others.join(" · ") }];
    }),
  );
}

/** A blackboard entry: the SubTree nodes that lead to the scope that holds it, that scope's tree, and its key. */
export interface Entry {
  way: string[];
  tree: string;
  key: string;
}

type Catalog = Record<string, Description>;

function globalsOf(graph: Graph, catalog: Catalog): (key: string) => string | undefined {
  const isConstant = constantsOf({ graph, describe: (type) => catalog[type] });
  return (key) => globalName(key, isConstant);
}

/** Returns the entry that a key means in a scope, following the aliases of the SubTree nodes above it. */
export function entryOf(graph: Graph, catalog: Catalog, entry: Entry): Entry {
  const main = graph.main ?? entry.tree;
  const globalOf = globalsOf(graph, catalog);
  const follow = ({ way, tree, key }: Entry): Entry => {
    const global = globalOf(key);
    if (global !== undefined) return { way: [], tree: main, key: global };
    const call = way.at(-1) ?? "";
    const outer = aliasOf(jointOf(graph, graph.nodes[call], call), key);
    if (outer === undefined) return { way, tree, key };
    return follow({ way: way.slice(0, -1), tree: graph.nodes[way.at(-2) ?? ""]?.tree ?? main, key: outer });
  };
  return follow(entry);
}

/** Trees that call each other many times have more instances than could be listed. */
const MOST_VISITS = 200_000;

/** Returns the nodes that read or write an entry, also under other names in subtrees. */
export function usersOf(graph: Graph, catalog: Catalog, entry: Entry): Hit[] {
  const hits: Hit[] = [];
  const globalOf = globalsOf(graph, catalog);
  let visits = 0;
  const visit = (tree: string, prefix: string, means: (key: string) => boolean, above: string[] | undefined) => {
    for (const id of nodesOf(graph, tree)) {
      if (visits++ > MOST_VISITS) return;
      const own = graph.nodes[id] as GraphNode;
      const { node, uses } = withUses(own, describedPorts(graph, own, catalog[own.type]));
      const [use, ...more] = uses.filter(({ key }) => means(key));
      if (use) {
        const access = more.every((other) => other.access === use.access) ? use.access : "both";
        hits.push({ path: prefix + id, id, tree, access, text: fieldText(node, use.part, use.field) });
      }
      const called = node.type === SUBTREE ? (node.tree ?? "") : "";
      if (!above || !graph.trees[called] || above.includes(called)) continue;
      const joint = jointOf(graph, own, id);
      const meansInside = (key: string) => {
        const outer = globalOf(key) === undefined ? aliasOf(joint, key) : undefined;
        return outer !== undefined && means(outer);
      };
      if (use || joint.sharesAll) visit(called, `${prefix}${id}/`, meansInside, [...above, called]);
    }
  };
  const isRoot = entry.tree === graph.main;
  const meansHere = (key: string) => (isRoot ? (globalOf(key) ?? key) : key) === entry.key;
  visit(entry.tree, entry.way.map((id) => `${id}/`).join(""), meansHere, [entry.tree]);
  for (const tree of isRoot ? treeNames(graph) : []) {
    if (tree !== entry.tree) visit(tree, "", (key) => globalOf(key) === entry.key, undefined);
  }
  return hits;
}
