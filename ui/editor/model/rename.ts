// Renaming a key with all of its uses, so that the graph does what it did before.
import type { Binding, Diff, End, Graph, GraphNode } from "../wire.gen";
import type { Change, Scene } from "./edits";
import { type KeyUse, replaceMentions, whyNotName } from "./keys";
import { inCapitals, isPrivate, isReserved } from "./scopeRules";
import { type Site, type Survey, survey, treesNaming, treesSharing } from "./scopes";
import { dictionary } from "./value";

export interface KeyRename extends Change {
  from: string;
  to: string;
  /** The trees in whose scopes the key is renamed. */
  trees: ReadonlySet<string>;
}

/** Returns a record with an entry under another name. */
export function renamed<T>(record: Record<string, T> | undefined, from: string, to: string): Record<string, T> {
  const entries = Object.entries(record ?? {}).map(([name, entry]) => [name === from ? to : name, entry] as const);
  return dictionary(Object.fromEntries(entries));
}

/** Returns a node's bindings after one of its ports is renamed. One that was "=" stays with its key. */
export function withPortRenamed(ports: GraphNode["ports"], from: string, to: string): Record<string, Binding> {
  const result = renamed(ports, from, to);
  if (ports?.[from]?.key === "=") result[to] = { ...ports[from], key: from };
  return result;
}

/** Returns the diff that takes links along when a port of some nodes is renamed. */
export function relink(graph: Graph, nodes: ReadonlySet<string>, from: string, to: string): Diff {
  const moves = (end: End) => nodes.has(end.node) && end.port === from;
  const moved = (end: End) => (moves(end) ? { ...end, port: to } : end);
  const links = (graph.links ?? []).filter((link) => moves(link.from) || moves(link.to));
  if (links.length === 0) return {};
  return {
    remove_links: links,
    add_links: links.map((link) => ({ ...link, from: moved(link.from), to: moved(link.to) })),
  };
}

function rewrite({ node }: Site, own: GraphNode, uses: KeyUse[], replace: (key: string) => string) {
  const [ports, conditions] = [dictionary(own.ports), dictionary<string>()];
  for (const { part, field, key } of uses) {
    const here = uses.filter((use) => use.part === part && use.field === field);
    const binding = node.ports?.[field];
    if (part === "conditions") conditions[field] = replaceMentions(node.conditions?.[field] ?? "", here, replace);
    else if (binding?.key) ports[field] = { ...binding, key: replace(key) };
    else ports[field] = { value: replaceMentions(String(binding?.value), here, replace) };
  }
  return { ports, conditions };
}

function whyNot(found: Survey, trees: Set<string>, from: string, to: string): string | undefined {
  if (isReserved(from)) return "The clock’s keys belong to the run, and cannot be renamed";
  const taken = treesNaming(found, to);
  const clash = [...(found.isConstant(to) ? taken : treesSharing(found, to, trees))].find((tree) => taken.has(tree));
  if (clash !== undefined) return `There is a key “${to}” already${clash && `, in ${clash}`}. Choose another name`;
  const isShared = found.calls.some((call) => call.sharesAll && trees.has(call.callee) && !call.bound.has(from));
  if (isShared && isPrivate(from) !== isPrivate(to)) {
    return "A leading _ keeps a key from being shared with subtrees, so this would change what the tree does";
  }
  return undefined;
}

/** Plans renaming a key, given as a tree writes it. In a subtree, that also renames the port that stands for it. */
export function renameKey(scene: Scene, tree: string, written: string, to: string): KeyRename | { refusal: string } {
  const { graph } = scene;
  const found = survey(scene);
  const main = graph.main ?? "";
  const from = written.replace(/^@/, "");
  const constant = found.isConstant(from);
  const trees = constant
    ? new Set([main, ...treesNaming(found, from)])
    : treesSharing(found, from, [written === from ? tree : main]);
  const refusal = whyNotName(to) ?? whyNot(found, trees, from, to);
  if (refusal) return { refusal };

  const callers = new Set(found.calls.filter(({ callee }) => trees.has(callee)).map(({ id }) => id));
  const changes = dictionary<NonNullable<Diff["set_nodes"]>[string]>();
  for (const site of found.sites) {
    const own = graph.nodes[site.id] as GraphNode;
    const uses = site.uses.filter(({ key }) =>
      key === from ? trees.has(site.tree) : key === `@${from}` && trees.has(main),
    );
    const hasPort = callers.has(site.id) && site.node.ports?.[from] !== undefined;
    if (uses.length === 0 && !hasPort) continue;
    const needsAt = constant && !inCapitals(to) && site.tree !== main;
    const change = rewrite(site, own, uses, (key) => (key !== from || needsAt ? `@${to}` : to));
    if (hasPort && site.node.ports?.[from]?.key === "=") change.ports[from] ??= { key: from };
    changes[site.id] = hasPort ? { ...change, ports: withPortRenamed(change.ports, from, to) } : change;
  }

  const diff: Diff = { ...relink(graph, callers, from, to), set_nodes: changes, set_trees: dictionary() };
  for (const name of trees) {
    const ports = graph.trees[name]?.ports;
    if (ports?.[from]) Object.assign(diff.set_trees ?? {}, { [name]: { ports: renamed(ports, from, to) } });
  }
  const variable = trees.has(main) && graph.variables?.[from];
  if (variable) diff.set_variables = { [from]: null, [to]: variable };
  return { diff, from, to, trees, label: `Rename the key “${from}” to “${to}”` };
}
