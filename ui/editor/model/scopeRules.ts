// The rules that say in which scope a key lives. They are those of graph/check/scope.go, and change with them.
import type { Binding, Graph, GraphNode, Port } from "../wire.gen";
import { type KeyUse, keyNamedBy, keyUses } from "./keys";
import { AUTOREMAP, autoremaps } from "./ports";
import { dictionary } from "./value";

/** Whether autoremap leaves a key alone. */
export function isPrivate(key: string): boolean {
  return key.startsWith("_");
}

/** Whether a key belongs to the run, as the clock's do. */
export function isReserved(key: string): boolean {
  return /^@?graft\./.test(key);
}

export function inCapitals(name: string): boolean {
  return /^[A-Z]./.test(name) && name === name.toUpperCase();
}

/** Returns the name in the root scope of a key that is the same wherever it is used, unless it is not such a key. */
export function globalName(key: string, isConstant: (name: string) => boolean): string | undefined {
  return key.startsWith("@") || isReserved(key) || isConstant(key) ? key.replace(/^@/, "") : undefined;
}

/** Groot2 saves a port that was left blank as "", which these types cannot mean. */
const NEVER_BLANK = new Set(["bool", "int", "number", "status", "key", "object"]);

/** Returns a node's bindings with the defaults of its ports filled in. Autoremap takes the place of defaults. */
export function bindingsOf(node: GraphNode, ports: Record<string, Port>): Record<string, Binding> {
  const bindings = dictionary(node.ports);
  const sharesAll = autoremaps(node);
  for (const [name, port] of Object.entries(ports)) {
    const own = bindings[name];
    const takesDefault = own ? own.value === "" && NEVER_BLANK.has(port.type ?? "") : !sharesAll;
    if (!takesDefault) continue;
    if (port.default_key) bindings[name] = { key: port.default_key };
    else if (port.default !== undefined) bindings[name] = { value: port.default };
    else delete bindings[name];
  }
  return bindings;
}

/** Returns a node with its defaults filled in, and its uses of keys. */
export function withUses(own: GraphNode, ports: Record<string, Port>): { node: GraphNode; uses: KeyUse[] } {
  const node = { ...own, ports: bindingsOf(own, ports) };
  return { node, uses: keyUses(node, (port) => ports[port]) };
}

/**
 * Returns the names that a node, with its defaults filled in, writes or binds. A name in capitals that no node of a
 * graph writes or binds is a constant, even if it is a variable.
 */
export function namesSetBy(uses: KeyUse[], ports: Record<string, Port>): string[] {
  return uses.flatMap(({ key, access, part, field, at }) => {
    const isInScript = part === "conditions" || (at !== undefined && ports[field]?.type === "script");
    if (isInScript) return access === "read" ? [] : key;
    return key.replace(/^@/, "");
  });
}

/** How a SubTree node joins the scope of the tree that it calls to its own. */
export interface Joint {
  sharesAll: boolean;
  /** The keys of the called tree that it binds or links. A link has an empty binding, and "=" is spelt out. */
  bound: Map<string, Binding>;
}

const linkIndexes = new WeakMap<object, Map<string, string[]>>();

function portsLinkedInto({ links }: Graph, id: string): string[] {
  if (!links) return [];
  let index = linkIndexes.get(links);
  if (!index) {
    index = new Map();
    for (const { to } of links) if (!index.get(to.node)?.push(to.port)) index.set(to.node, [to.port]);
    linkIndexes.set(links, index);
  }
  return index.get(id) ?? [];
}

/** Without the node's id, links into it are not seen. */
export function jointOf(graph: Graph, call: GraphNode | undefined, id = ""): Joint {
  const ports = dictionary(graph.trees[call?.tree ?? ""]?.ports);
  const bound = new Map<string, Binding>();
  for (const [name, binding] of Object.entries(call ? bindingsOf(call, ports) : {})) {
    const key = keyNamedBy(name, binding, ports[name])?.key;
    if (name !== AUTOREMAP) bound.set(name, key ? { key, path: binding.path } : binding);
  }
  for (const port of portsLinkedInto(graph, id)) bound.set(port, {});
  return { sharesAll: autoremaps(call), bound };
}

/** Whether autoremap makes a key of the called tree the caller's key of the same name. */
export function passes({ sharesAll, bound }: Joint, key: string): boolean {
  return sharesAll && !bound.has(key) && !isPrivate(key);
}

/** Returns what a key of the called tree gets its value from: a key of the caller, a part of one, or a literal. */
export function sourceOf(joint: Joint, key: string): Binding {
  return passes(joint, key) ? { key } : (joint.bound.get(key) ?? {});
}

/** Returns the caller's key for which a key of the called tree is another name. A part of a key is only copied. */
export function aliasOf(joint: Joint, key: string): string | undefined {
  const source = sourceOf(joint, key);
  return source.path ? undefined : source.key;
}
