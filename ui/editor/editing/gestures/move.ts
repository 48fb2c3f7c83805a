// Moving nodes a step at a time.
import { capacity, type Scene } from "../../model/edits";
import { childrenOf, named, parentsOf, quoted, topsOf } from "../../model/graph";
import type { Graph } from "../../wire.gen";
import { families, type Outcome, Refusal, rework } from "./rework";

/** Moves nodes one place among their siblings. One that has reached the end stays, and holds up those behind it. */
export function reorder(scene: Scene, ids: readonly string[], step: -1 | 1): Outcome {
  const { graph } = scene;
  const tops = topsOf(graph, ids);
  const moving = new Set(tops);
  return rework(scene, (draft) => {
    let moved = false;
    for (const parent of new Set(tops.flatMap((id) => parentsOf(graph).get(id) ?? []))) {
      const order = step < 0 ? [...childrenOf(graph, parent)] : childrenOf(graph, parent).toReversed();
      for (let at = 1; at < order.length; at++) {
        const [ahead, id] = [order[at - 1] as string, order[at] as string];
        if (!moving.has(id) || moving.has(ahead)) continue;
        [order[at - 1], order[at], moved] = [id, ahead, true];
      }
      draft.setChildren(parent, step < 0 ? order : order.reverse());
    }
    if (!moved) throw new Refusal(`${named(graph, tops)} cannot go any ${step < 0 ? "earlier" : "later"}`);
    return { label: `Move ${named(graph, tops)} ${step < 0 ? "earlier" : "later"}`, select: [...ids] };
  });
}

/** Returns the selected siblings, in order, with their parent and its other children. */
export function siblingsAmong(graph: Graph, ids: readonly string[]) {
  const [siblings = [], ...others] = families(graph, topsOf(graph, ids));
  if (others.length > 0) throw new Refusal("These nodes have different parents. Select children of one node");
  const parent = parentsOf(graph).get(siblings[0] ?? "");
  const chosen = new Set(siblings);
  const all = parent === undefined ? siblings : childrenOf(graph, parent);
  return { siblings, parent, rest: all.filter((id) => !chosen.has(id)), at: all.indexOf(siblings[0] ?? "") };
}

/** Moves siblings out of their parent, to just after it. */
export function moveOut(scene: Scene, ids: readonly string[]): Outcome {
  const { graph } = scene;
  return rework(scene, (draft) => {
    const { siblings, parent, rest } = siblingsAmong(graph, ids);
    if (parent === undefined || !parentsOf(graph).has(parent)) {
      throw new Refusal(`${named(graph, siblings)} cannot go further out`);
    }
    draft.setChildren(parent, rest);
    draft.replace(new Map([[parent, [parent, ...siblings]]]));
    return { label: `Move ${named(graph, siblings)} out of ${quoted(graph, parent)}`, select: [...ids] };
  });
}

/** Moves siblings to the end of the sibling before them or, if that has no room, to the start of the one after. */
export function moveIn(scene: Scene, ids: readonly string[]): Outcome {
  const { graph } = scene;
  return rework(scene, (draft) => {
    const { siblings, parent, rest, at } = siblingsAmong(graph, ids);
    const host = [rest[at - 1], rest[at]].find(
      (id) => id && childrenOf(graph, id).length + siblings.length <= capacity(scene, graph.nodes[id]),
    );
    if (parent === undefined || host === undefined) {
      throw new Refusal(`No neighbour has room for ${named(graph, siblings)}. Press W to wrap in a new node`);
    }
    const present = childrenOf(graph, host);
    draft.setChildren(parent, rest);
    draft.setChildren(host, host === rest[at] ? [...siblings, ...present] : [...present, ...siblings]);
    return { label: `Move ${named(graph, siblings)} into ${quoted(graph, host)}`, select: [...ids] };
  });
}
