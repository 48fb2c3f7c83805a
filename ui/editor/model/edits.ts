// Each gesture as the one diff that it means. Nothing here knows of the screen.
import type { Binding, Description, Diff, Graph, GraphNode, NodeChange, NodeType } from "../wire.gen";
import { branchOf, childrenOf, labelOf, lineOf, newId, parentsOf, quoted, topsOf, treeRootedAt } from "./graph";

/** A diff, with what it does in words. */
export interface Change {
  diff: Diff;
  /** In the imperative, to follow "Undo": "Delete “Spin”". */
  label: string;
  /** The node to select afterwards. */
  focus?: string;
}

/** A change, or the reason why there can be none. */
export type Plan = Change | { refusal: string };

/** A node to be made, perhaps of a new type. */
export interface NewNode {
  node: GraphNode;
  define?: NodeType;
}

/** What is being placed: a node of the graph, or a new one. */
export type Subject = { id: string } | NewNode;

/** Where it goes. "around" splices it into the edge that leads to the target. */
export type Spot = { at: "before" | "after" | "inside" | "around"; target: string } | { at: "root" | "loose" };

/** The graph being edited, the tree on show, and what is known of types. */
export interface Scene {
  graph: Graph;
  tree: string;
  describe(type: string): Description | undefined;
}

/** Describes one of the graph's own types, as the server will. */
export function describeOwn(type: NodeType): Description {
  const most = { control: -1, decorator: 1, action: 0, condition: 0, subtree: 0 }[type.kind];
  return { ...type, source: "graph", min_children: Math.abs(most), max_children: most, simulated: !type.script };
}

/** Returns how many children a node may have. */
export function capacity(scene: Scene, node: GraphNode | undefined): number {
  const description = node && scene.describe(node.type);
  if (!description) return 0;
  return description.max_children < 0 ? Number.POSITIVE_INFINITY : description.max_children;
}

/** Says why a node cannot take one more child, not counting one that it has already. */
function whyFull(scene: Scene, node: GraphNode, child: string): string | undefined {
  const most = capacity(scene, node);
  if ((node.children ?? []).filter((id) => id !== child).length < most) return undefined;
  if (most === 0) return `“${labelOf(node)}” takes no children`;
  if (most === 1) return `“${labelOf(node)}” takes one child. Put a Sequence on the edge below it first`;
  return `“${labelOf(node)}” takes at most ${most} children`;
}

function whyNot(scene: Scene, id: string, node: GraphNode, spot: Spot): string | undefined {
  if (!("target" in spot)) return undefined;
  const { graph } = scene;
  if (!graph.nodes[spot.target]) return "The node that it was to go by has been deleted. Choose another place";
  if (lineOf(graph, spot.target).includes(id)) return "A node cannot go into its own branch";
  if (spot.at === "around") return whyFull(scene, node, spot.target);
  const parentId = spot.at === "inside" ? spot.target : parentsOf(graph).get(spot.target);
  const parent = parentId === undefined ? undefined : graph.nodes[parentId];
  if (parent) return whyFull(scene, parent, id);
  return `${quoted(graph, spot.target)} has no parent to share. Drop a Sequence on its left first`;
}

/** Plans adding a node, or moving one with its branch. */
export function place(scene: Scene, subject: Subject, spot: Spot): Plan {
  const { graph, tree } = scene;
  const id = "id" in subject ? subject.id : newId();
  const node = "id" in subject ? graph.nodes[id] : subject.node;
  if (!node) return { refusal: "That node has been deleted" };
  const refusal = whyNot(scene, id, node, spot);
  if (refusal) return { refusal };

  const { parent, before } = seatFor(graph, id, spot);
  const diff: Diff = { place: [before ? { node: id, parent, before } : { node: id, parent }] };
  const takesRoot = spot.at === "root" || (spot.at === "around" && graph.trees[tree]?.root === spot.target);
  const left = treeRootedAt(graph, id);
  if (left !== undefined) diff.set_trees = { [left]: { root: null } };
  if (takesRoot) diff.set_trees = { ...diff.set_trees, [tree]: { root: id } };
  if (takesRoot && !graph.main) diff.set_main = tree;
  if (spot.at === "around") diff.place?.push({ node: spot.target, parent: id });

  const home = parent === null && !takesRoot ? tree : undefined;
  if ("node" in subject) {
    diff.add_nodes = { [id]: home ? { ...node, home } : node };
    if (subject.define) diff.set_types = { [node.type]: subject.define };
  } else if (home !== node.home) {
    diff.set_nodes = { [id]: { home: home ?? null } };
  }
  const verb = "id" in subject ? "Move" : "Add";
  return { diff, label: `${verb} “${labelOf(node)}” ${whereTo(graph, spot)}`, focus: id };
}

function seatFor(graph: Graph, id: string, spot: Spot): { parent: string | null; before?: string } {
  if (!("target" in spot)) return { parent: null };
  if (spot.at === "inside") return { parent: spot.target };
  const parent = parentsOf(graph).get(spot.target);
  if (parent === undefined) return { parent: null };
  if (spot.at !== "after") return { parent, before: spot.target };
  const siblings = childrenOf(graph, parent).filter((sibling) => sibling !== id);
  return { parent, before: siblings[siblings.indexOf(spot.target) + 1] };
}

export function whereTo(graph: Graph, spot: Spot): string {
  if ("target" in spot) return `${spot.at} ${quoted(graph, spot.target)}`;
  return spot.at === "root" ? "as the root" : "outside the tree, where it does not run";
}

/** Returns where nodes go that are added without pointing: as near to the selected node as there is room. */
export function spotNear(scene: Scene, selected: string | undefined, count = 1): Spot {
  const { graph } = scene;
  const root = graph.trees[scene.tree]?.root;
  const from = selected ?? root;
  if (from === undefined) return { at: "root" };
  const line = lineOf(graph, from);
  const roomy = line.findIndex((id) => childrenOf(graph, id).length + count <= capacity(scene, graph.nodes[id]));
  if (roomy < 0) return { at: root ? "loose" : "root" };
  return roomy === 0 ? { at: "inside", target: from } : { at: "after", target: line[roomy - 1] as string };
}

/** Returns the place after a node or, where its parent is full, after the nearest ancestor with room beside it. */
export function spotAfter(scene: Scene, id: string): Spot | undefined {
  const { graph } = scene;
  const line = lineOf(graph, id);
  const roomy = line.slice(1).findIndex((up) => childrenOf(graph, up).length < capacity(scene, graph.nodes[up]));
  return roomy < 0 ? undefined : { at: "after", target: line[roomy] as string };
}

/** Plans deleting nodes of one canvas with their branches. */
export function remove(graph: Graph, ids: readonly string[]): Change {
  const removed = topsOf(graph, ids).flatMap((id) => branchOf(graph, id));
  const rest = removed.length - 1;
  const others = rest > 0 ? ` and ${rest} more ${rest === 1 ? "node" : "nodes"}` : "";
  return { diff: { remove_nodes: removed }, label: `Delete ${quoted(graph, removed[0] ?? "")}${others}` };
}

/** Plans changing fields of a node. The verb begins the label: "Rename". */
export function changeNode(graph: Graph, id: string, change: NodeChange, verb: string): Change {
  return { diff: { set_nodes: { [id]: change } }, label: `${verb} ${quoted(graph, id)}` };
}

export function setPort(graph: Graph, node: string, port: string, to: Binding | null): Change {
  return { diff: { set_ports: [{ node, port, to }] }, label: `Set ${port} of ${quoted(graph, node)}` };
}
