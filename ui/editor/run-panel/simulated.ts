// What stands in for a leaf that has no implementation, in the watched run.
import { SUBTREE } from "../model/graph";
import { changeOutcome, setup } from "../run/control";
import { catalog, graph } from "../state/document";
import type { GraphNode } from "../wire.gen";

export const RESULTS: Record<string, string> = { SUCCESS: "Succeed", FAILURE: "Fail", RUNNING: "Keep running" };

/** The name under which a setup holds the outcome of all nodes like this one. */
export function likenessOf(node: GraphNode): string {
  return node.type === SUBTREE ? (node.tree ?? "") : node.type;
}

/** Whether the run stands in for a node: one of a type with no implementation, or the call of a missing tree. */
export function isSimulated(node: GraphNode): boolean {
  if (setup.value.real) return false;
  if (node.type === SUBTREE) return Boolean(node.tree) && !graph.value.trees[node.tree ?? ""];
  return catalog.value[node.type]?.simulated ?? false;
}

/** Returns the results that can be chosen for a node. Only a simulated leaf has any. */
export function resultsFor(node: GraphNode | undefined): string[] {
  const kind = node && isSimulated(node) && catalog.value[node.type]?.kind;
  if (kind === "condition") return ["SUCCESS", "FAILURE"];
  return kind === "action" || kind === "subtree" ? Object.keys(RESULTS) : [];
}

export function resultOf(id: string, node: GraphNode): string {
  const { nodes, types } = setup.value;
  return nodes?.[id]?.result ?? types?.[likenessOf(node)]?.result ?? "SUCCESS";
}

/** Gives simulated leaves the result that follows their present one. */
export function cycleResults(ids: string[]): void {
  for (const id of ids) {
    const node = graph.value.nodes[id];
    const results = resultsFor(node);
    if (!node || results.length === 0) continue;
    const usual = setup.value.types?.[likenessOf(node)]?.result ?? "SUCCESS";
    changeOutcome("nodes", id, (old) => {
      const next = results[(results.indexOf(old.result ?? usual) + 1) % results.length];
      return { ...old, result: next === usual ? undefined : next };
    });
  }
}
