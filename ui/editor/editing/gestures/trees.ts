// Gestures on whole trees.
import type { Scene } from "../../model/edits";
import { branchOf, callersOf, canvasTops, freeName, looseIn } from "../../model/graph";
import { type Outcome, Refusal, rework } from "./rework";

/** Refuses a name that a new tree cannot have. */
export function demandTreeName({ graph, describe }: Scene, name: string): void {
  if (name === "") throw new Refusal("A tree needs a name");
  if (graph.trees[name]) throw new Refusal(`There is a tree called “${name}” already. Choose another name`);
  if (describe(name)) throw new Refusal(`“${name}” is a type of node, so a tree needs another name`);
}

/** Returns a name like the one given that a new tree can have. */
export function freeTreeName({ graph, describe }: Scene, name: string): string {
  return freeName(name, (candidate) => !graph.trees[candidate] && !describe(candidate));
}

export function addTree(scene: Scene, name: string): Outcome {
  return rework(scene, (draft) => {
    demandTreeName(scene, name);
    draft.setTree(name, {});
    return { label: `Add the tree “${name}”` };
  });
}

/** Renames a tree, also in the nodes that call it. */
export function renameTree(scene: Scene, old: string, name: string): Outcome {
  const { graph } = scene;
  return rework(scene, (draft) => {
    if (!graph.trees[old]) throw new Refusal(`The tree “${old}” has been deleted`);
    demandTreeName(scene, name);
    draft.setTree(name, graph.trees[old]);
    delete draft.trees[old];
    if (graph.main === old) draft.main = name;
    for (const id of callersOf(graph, old)) draft.change(id, { tree: name });
    for (const id of looseIn(graph, old)) draft.setHome(id, name);
    return { label: `Rename the tree “${old}” to “${name}”` };
  });
}

export function duplicateTree(scene: Scene, old: string, name: string): Outcome {
  const { graph } = scene;
  return rework(scene, (draft) => {
    demandTreeName(scene, name);
    const copies = draft.copy(graph, canvasTops(graph, old));
    draft.setTree(name, { ...graph.trees[old], root: copies.get(graph.trees[old]?.root ?? ""), origin: undefined });
    for (const id of looseIn(graph, old)) draft.setHome(copies.get(id) as string, name);
    return { label: `Duplicate the tree “${old}” as “${name}”` };
  });
}

export function makeMain(scene: Scene, name: string): Outcome {
  const { graph } = scene;
  return rework(scene, (draft) => {
    // Loose nodes without a home are drawn with the main tree, and would follow it.
    if (graph.main) for (const id of looseIn(graph, graph.main)) draft.setHome(id, graph.main);
    draft.main = name;
    return { label: `Make “${name}” the main tree` };
  });
}

/** Deletes a tree with all that is on its canvas. Its callers stay, as calls of a missing tree. */
export function removeTree(scene: Scene, name: string): Outcome {
  const { graph } = scene;
  if (name === graph.main) return { refusal: "The main tree cannot be deleted. Make another tree the main one first" };
  return rework(scene, (draft) => {
    for (const id of canvasTops(graph, name).flatMap((top) => branchOf(graph, top))) delete draft.nodes[id];
    delete draft.trees[name];
    const count = callersOf(graph, name).filter((id) => draft.nodes[id]).length;
    const remark = count === 0 ? "" : `, which ${count === 1 ? "a node still calls" : `${count} nodes still call`}`;
    return { label: `Delete the tree “${name}”${remark}` };
  });
}
