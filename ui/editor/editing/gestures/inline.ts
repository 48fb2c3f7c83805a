// Putting a tree's nodes in the place of a call of it.
import type { Scene } from "../../model/edits";
import { branchOf, canvasTops, freeName, named, quoted, SUBTREE } from "../../model/graph";
import { autoremaps } from "../../model/ports";
import { jointOf, sourceOf } from "../../model/scopeRules";
import { fromTyped, isContainer, type Value } from "../../model/value";
import type { Binding, Graph, GraphNode, Port } from "../../wire.gen";
import { rebind } from "./rebind";
import { type Draft, type Outcome, Refusal, rework } from "./rework";
import { ANY_KEY, Scopes } from "./scopes";

/**
 * Inlines those of the nodes that are SubTree nodes. Keys are renamed so that each is still shared with the same
 * nodes. A tree that has one caller is moved, and keeps its ids; any other is copied.
 */
export function inline(scene: Scene, ids: readonly string[]): Outcome {
  const { graph, tree } = scene;
  const calls = ids.filter((id) => graph.nodes[id]?.type === SUBTREE);
  if (calls.length === 0) return { refusal: "Only a SubTree node can be inlined. Select one" };
  return rework(scene, (draft) => {
    const scopes = new Scopes(scene);
    const here = canvasTops(graph, tree).flatMap((top) => branchOf(graph, top));
    const taken = new Set([...scopes.among(here).keys(), ...scopes.exposed()]);
    const isOpen = scopes.isOpen();
    const counts = new Map<string, number>();
    const ownKey = (key: string) => {
      const stem = isOpen ? key.replace(/^_?/, "_") : key;
      const count = (counts.get(stem) ?? 0) + 1;
      counts.set(stem, count);
      const free = freeName(count > 1 ? `${stem}_${count}` : stem, (candidate) => !taken.has(candidate));
      taken.add(free);
      return free;
    };
    const needed = neededElsewhere(graph);
    const successors = new Map<string, string[]>();
    for (const id of calls) {
      const call = draft.node(id);
      const { root, body } = takeBody(scene, draft, id, needed);
      const keys = outerKeys(scopes, graph, call, ownKey);
      for (const each of body) draft.change(each, rebind(scopes, draft.node(each), keys));
      if (call.conditions || call.disabled || call.note || (call.name && draft.node(root).name)) {
        draft.change(id, { type: "Sequence", tree: undefined, ports: undefined, children: [root] });
        continue;
      }
      if (call.name) draft.change(root, { name: call.name });
      successors.set(id, [root]);
      delete draft.nodes[id];
    }
    draft.replace(successors);
    return { label: `Inline ${named(graph, calls)}`, select: calls.flatMap((id) => successors.get(id) ?? id) };
  });
}

function takeBody({ graph, tree }: Scene, draft: Draft, id: string, needed: Set<string>) {
  const name = draft.node(id).tree ?? "";
  const root = graph.trees[name]?.root;
  if (!root) throw new Refusal(`${quoted(graph, id)} has no nodes to inline. Give its tree some first`);
  if (name === tree) throw new Refusal("A tree cannot be inlined into itself");
  if (graph.links?.some(({ from, to }) => from.node === id || to.node === id)) {
    throw new Refusal(`${quoted(graph, id)} has a link. Use a key for it first`);
  }
  if (needed.has(name)) {
    const copies = draft.copy(graph, [root]);
    return { root: copies.get(root) as string, body: [...copies.values()] };
  }
  delete draft.trees[name];
  return { root, body: branchOf(graph, root) };
}

/** Returns the trees that are more than the body of one call. One in an included file may serve other graphs. */
function neededElsewhere(graph: Graph): Set<string> {
  const needed = new Set([graph.main ?? ""]);
  const called = new Set<string>();
  for (const { tree = "", home } of Object.values(graph.nodes)) {
    (called.has(tree) ? needed : called).add(tree);
    if (home) needed.add(home);
  }
  for (const [name, { origin = "" }] of Object.entries(graph.trees)) {
    if (graph.files?.[origin.replace(/(:\d+){2}$/, "")]?.included) needed.add(name);
  }
  return needed;
}

/** Says what stands for each key of a called tree in the scope of its caller. */
function outerKeys(
  scopes: Scopes,
  graph: Graph,
  call: GraphNode,
  ownKey: (key: string) => string,
): Map<string, Binding> {
  const [joint, ports, inside] = [jointOf(graph, call), scopes.portsOf(call), scopes.inTree(call.tree)];
  const outerOf = (key: string) => sourceOf(joint, key).key;
  const written = [...inside].filter(([, access]) => access === "write" || access === "both").map(([key]) => key);
  const [changed, changedOutside] = [new Set(written), new Set(written.map(outerOf))];
  const keys = new Map<string, Binding>();
  const passesAll = autoremaps(call) && Object.keys(call.ports ?? {}).length === 1;
  if (inside.has(ANY_KEY) && !passesAll) {
    throw new Refusal(`“${call.tree}” shares its keys with a tree that is missing. Add that tree first`);
  }
  for (const key of inside.keys()) {
    const { key: outer, path, value: given } = sourceOf(joint, key);
    const isCopy = path !== undefined || given !== undefined;
    if (isCopy && (changed.has(key) || (outer !== undefined && changedOutside.has(outer)))) {
      throw new Refusal(`“${call.tree}” works on its own copy of ${key}. Bind that port to a whole key first`);
    }
    if (given !== undefined) keys.set(key, { value: asStored(given, ports[key]) });
    else keys.set(key, { key: outer ?? ownKey(key), path });
  }
  return keys;
}

/** Returns the value that a subtree's key starts with, given the literal on its port. */
function asStored(value: Value, port: Port | undefined): Value {
  if (typeof value !== "string" || !["", "bool", "int", "number"].includes(port?.type ?? "")) return value;
  const read = fromTyped(value);
  return read === null || typeof read === "string" || isContainer(read) ? value : read;
}
