// Moving several nodes as one edit.
import { capacity, type Plan, place, type Scene, type Spot } from "../model/edits";
import { childrenOf, parentsOf, quoted } from "../model/graph";
import type { Diff } from "../wire.gen";

/** Plans moving branches, none inside another, so that they stand side by side in the order given. */
export function moveAll(scene: Scene, ids: string[], spot: Spot): Plan {
  const { graph } = scene;
  const moving = new Set(ids);
  if (ids.length === 1) return place(scene, { id: ids[0] as string }, spot);
  if (spot.at === "around" || spot.at === "root") return { refusal: "Only one node at a time can go there" };
  const plans = ids.map((id) => place(scene, { id }, spot));
  const refused = plans.find((plan) => "refusal" in plan);
  if (refused) return refused;

  const target = "target" in spot ? spot.target : undefined;
  const parent = target && (spot.at === "inside" ? target : parentsOf(graph).get(target));
  const siblings = childrenOf(graph, parent ?? "").filter((id) => !moving.has(id));
  const most = parent ? capacity(scene, graph.nodes[parent]) : Number.POSITIVE_INFINITY;
  if (parent && siblings.length + ids.length > most) {
    return { refusal: `${quoted(graph, parent)} has no room for ${ids.length} more children` };
  }
  const before = spot.at === "after" ? siblings[siblings.indexOf(spot.target) + 1] : spot.at === "before" && target;
  const diff: Diff = { place: ids.map((node) => ({ node, parent: parent ?? null, ...(before && { before }) })) };
  for (const plan of plans) {
    if ("refusal" in plan) continue;
    if (plan.diff.set_nodes) diff.set_nodes = Object.assign(diff.set_nodes ?? {}, plan.diff.set_nodes);
    if (plan.diff.set_trees) diff.set_trees = plan.diff.set_trees;
  }
  const where = target ? `${spot.at} ${quoted(graph, target)}` : "outside the tree, where they do not run";
  return { diff, label: `Move ${ids.length} nodes ${where}` };
}
