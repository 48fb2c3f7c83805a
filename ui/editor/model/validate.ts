import type { Graph, GraphNode } from "../wire.gen";
import { CONDITIONS, parentsOf } from "./graph";

/** Why a diff does not apply. */
export class DiffError extends Error {}

function demand(holds: unknown, fault: string): void {
  if (!holds) throw new DiffError(fault);
}

/** Throws a DiffError unless a graph, which was sound before the given nodes changed, is still a sound forest. */
export function validate(graph: Graph, changed: Set<string>): void {
  const parents = parentsOf(graph);
  const climbedFrom = new Map<string, string>();
  for (const start of changed) {
    validateNode(start, graph.nodes[start] as GraphNode);
    let id: string | undefined = start;
    for (; id !== undefined && !climbedFrom.has(id); id = parents.get(id)) climbedFrom.set(id, start);
    demand(id === undefined || climbedFrom.get(id) !== start, `node "${id}" would be its own ancestor`);
  }
  for (const named of [graph.trees, graph.types, graph.variables, graph.files]) demand(!named?.[""], "a name is empty");
  const roots = new Set<string>();
  for (const [name, { root }] of Object.entries(graph.trees)) {
    if (!root) continue;
    demand(graph.nodes[root], `the root of tree "${name}" does not exist`);
    demand(!parents.has(root) && !roots.has(root), `the root of tree "${name}" would be in two places`);
    roots.add(root);
  }
  demand(!graph.main || graph.trees[graph.main], `the main tree "${graph.main}" does not exist`);
  for (const { from, to, mode } of graph.links ?? []) {
    demand(graph.nodes[from.node] && graph.nodes[to.node], "a node at the end of a link does not exist");
    demand(from.port && to.port && !to.path, "a link needs a port at each end, and has a path only at its start");
    demand(!mode || mode === "latest" || mode === "event", `a link cannot have the mode "${mode}"`);
  }
  for (const [name, { kind }] of Object.entries(graph.types ?? {})) {
    demand(kind !== "subtree", `type "${name}" cannot be a subtree`);
  }
}

function validateNode(id: string, node: GraphNode): void {
  demand(id && !id.includes("/"), `"${id}" cannot be an id`);
  demand(node.type, `node "${id}" needs a type`);
  for (const [name, binding] of Object.entries(node.ports ?? {})) {
    const { value, key, path } = binding ?? {};
    demand(name && (value === undefined ? key : !key && !path), `port "${name}" needs either a value or a key`);
  }
  for (const name of Object.keys(node.conditions ?? {})) {
    demand(Object.hasOwn(CONDITIONS, name), `there is no condition "${name}"`);
  }
}
