// Wrapping, unwrapping and changing nodes where they are.
import { capacity, describeOwn, type NewNode, remove, type Scene } from "../../model/edits";
import { childrenOf, labelOf, named, parentsOf, SUBTREE, topsOf } from "../../model/graph";
import { dictionary } from "../../model/value";
import type { Port } from "../../wire.gen";
import { demandRoom, families, groupingType, inPlaceOf, type Outcome, rework } from "./rework";

/** Returns a scene that also knows the type that a new node brings. */
function knowing(scene: Scene, { node, define }: NewNode): Scene {
  if (!define) return scene;
  const description = describeOwn(define);
  return { ...scene, describe: (type) => (type === node.type ? description : scene.describe(type)) };
}

/** Puts each group of siblings under a new node. A decorator gets several by way of a control like their parent. */
export function wrap(plain: Scene, ids: readonly string[], wrapper: NewNode): Outcome {
  const scene = knowing(plain, wrapper);
  const { graph } = scene;
  return rework(scene, (draft) => {
    const tops = topsOf(graph, ids);
    const select: string[] = [];
    const successors = families(graph, tops).flatMap((siblings) => {
      const needsGroup = siblings.length > 1 && capacity(scene, wrapper.node) === 1;
      const type = groupingType(graph, siblings[0] as string) ?? "Sequence";
      const children = needsGroup ? [draft.add({ type, children: siblings })] : siblings;
      demandRoom(scene, wrapper.node, children.length);
      const id = draft.add({ ...wrapper.node, children });
      select.push(id);
      return inPlaceOf(siblings, id);
    });
    draft.replace(new Map(successors));
    if (wrapper.define) draft.types[wrapper.node.type] = wrapper.define;
    return { label: `Wrap ${named(graph, tops)} in “${labelOf(wrapper.node)}”`, select };
  });
}

/** Removes those of the nodes that have children, which take their places. */
export function unwrap(scene: Scene, ids: readonly string[]): Outcome {
  const { graph } = scene;
  const going = new Set(ids.filter((id) => childrenOf(graph, id).length > 0));
  if (going.size === 0) return { refusal: "There are no children to keep. Select a control or a decorator" };
  const heirs = (id: string): string[] => (going.has(id) ? childrenOf(graph, id).flatMap(heirs) : [id]);
  return rework(scene, (draft) => {
    const outermost = [...going].filter((id) => !going.has(parentsOf(graph).get(id) ?? ""));
    const successors = new Map(outermost.map((id) => [id, heirs(id)]));
    draft.replace(successors);
    for (const id of going) delete draft.nodes[id];
    return {
      label: `Remove ${named(graph, [...going])} and keep the children`,
      select: [...successors.values()].flat(),
    };
  });
}

/** Changes the type of nodes, which keep their children, ports and all else. A new type gets those ports. */
export function retype(plain: Scene, ids: readonly string[], to: NewNode): Outcome {
  const scene = knowing(plain, to);
  const { type, tree, name, ports: given } = to.node;
  return rework(scene, (draft) => {
    const bound = dictionary<Port>();
    for (const id of ids) {
      const old = draft.node(id);
      demandRoom(scene, { type, tree }, old.children?.length ?? 0);
      draft.change(id, { type, tree, name: name ?? old.name, ports: { ...old.ports, ...given } });
      for (const port of Object.keys(draft.node(id).ports ?? {})) {
        bound[port] = scene.describe(old.type)?.ports?.[port] ?? { direction: "in" };
      }
    }
    const names = Object.keys(bound);
    if (to.define) draft.types[type] = names.length > 0 ? { ...to.define, ports: bound } : to.define;
    const known = scene.describe(type);
    const isOpen = to.define || type === SUBTREE || known?.source === "inferred";
    const strays = isOpen ? [] : names.filter((port) => !known?.ports?.[port]);
    const remark = strays.length > 0 ? `, which has no port ${strays.join(" or ")}` : "";
    return { label: `Change ${named(scene.graph, ids)} to ${tree ?? type}${remark}` };
  });
}

/** Deletes branches, and selects a neighbour, so that the keyboard keeps its place. */
export function removeAndStay({ graph }: Scene, ids: readonly string[]): Outcome {
  const change = remove(graph, ids);
  const gone = new Set(change.diff.remove_nodes);
  const [first = ""] = gone;
  const parent = parentsOf(graph).get(first);
  const siblings = childrenOf(graph, parent ?? "");
  const before = siblings.slice(0, siblings.indexOf(first)).at(-1);
  return { ...change, focus: before ?? siblings.find((id) => !gone.has(id)) ?? parent };
}

/** Disables nodes or, if all are disabled, enables them. */
export function toggleDisabled(scene: Scene, ids: readonly string[]): Outcome {
  return rework(scene, (draft) => {
    const disabled = ids.some((id) => !draft.node(id).disabled);
    for (const id of ids) draft.change(id, { disabled });
    return { label: `${disabled ? "Disable" : "Enable"} ${named(scene.graph, ids)}` };
  });
}

export function rename(scene: Scene, ids: readonly string[], name: string): Outcome {
  return rework(scene, (draft) => {
    for (const id of ids) draft.change(id, { name });
    return { label: `Rename ${named(scene.graph, ids)}` };
  });
}

/** Puts a copy of each branch after the last of its selected siblings, or on the canvas where there is no room. */
export function duplicate(scene: Scene, ids: readonly string[]): Outcome {
  const { graph } = scene;
  return rework(scene, (draft) => {
    const tops = topsOf(graph, ids);
    const copies = draft.copy(graph, tops);
    const copiesOf = (list: string[]) => list.map((id) => copies.get(id) as string);
    const successors = new Map<string, string[]>();
    let remark = "";
    for (const siblings of families(graph, tops)) {
      const last = siblings.at(-1) as string;
      const parent = graph.nodes[parentsOf(graph).get(last) ?? ""];
      if ((parent?.children?.length ?? 0) + siblings.length <= capacity(scene, parent)) {
        successors.set(last, [last, ...copiesOf(siblings)]);
        continue;
      }
      for (const copy of copiesOf(siblings)) draft.setHome(copy, scene.tree);
      remark = " outside the tree, where it does not run";
    }
    draft.replace(successors);
    return { label: `Duplicate ${named(graph, tops)}${remark}`, select: copiesOf(tops) };
  });
}
