// The gestures in this folder are plain functions from a graph to a plan, and know nothing of the screen. Each says
// what the graph should become, and gets the smallest diff that leads there, so ids and running actions survive.
import { between } from "../../model/between";
import { type Change, capacity, type Scene } from "../../model/edits";
import { branchOf, childrenOf, labelOf, newId, parentsOf, treeRootedAt } from "../../model/graph";
import { dictionary } from "../../model/value";
import type { Graph, GraphNode, Link, NodeType, Tree, Variable } from "../../wire.gen";

/** A change with the nodes to select afterwards, or the reason why there can be none. */
export type Outcome = (Change & { select?: string[] }) | { refusal: string };

/** Ends a gesture that cannot be. Its message is a sentence without the full stop. */
export class Refusal extends Error {}

/** Plans the edit that a function makes to a copy of the scene's graph. */
export function rework(scene: Scene, edit: (draft: Draft) => { label: string; select?: string[] }): Outcome {
  try {
    const draft = new Draft(scene);
    const said = edit(draft);
    return { ...said, diff: between(scene.graph, draft.finish()) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

/** Leaves out the fields that a stored node or tree would not have. */
function tidy<T extends object>(fields: T): T {
  const isBlank = (field: unknown) => !field || (typeof field === "object" && Object.keys(field).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, field]) => !isBlank(field))) as T;
}

export class Draft {
  readonly nodes: Record<string, GraphNode>;
  readonly trees: Record<string, Tree>;
  readonly types: Record<string, NodeType>;
  readonly variables: Record<string, Variable>;
  readonly links: Link[];
  main: string | undefined;
  private readonly filled = new Set<string>();

  constructor(private readonly scene: Scene) {
    const { graph } = scene;
    this.nodes = dictionary(graph.nodes);
    this.trees = dictionary(graph.trees);
    this.types = dictionary(graph.types);
    this.variables = dictionary(graph.variables);
    this.links = [...(graph.links ?? [])];
    this.main = graph.main;
  }

  node(id: string): GraphNode {
    const node = this.nodes[id];
    if (!node) throw new Refusal("That node has been deleted");
    return node;
  }

  add({ children = [], ...node }: GraphNode): string {
    const id = newId();
    this.nodes[id] = tidy(node);
    this.setChildren(id, children);
    return id;
  }

  /** Sets fields of a node. One that is undefined or empty is unset. */
  change(id: string, fields: Partial<GraphNode>): void {
    this.nodes[id] = tidy({ ...this.node(id), ...fields });
  }

  /** The plan is refused if the node ends up with more children than it had, and than it may have. */
  setChildren(id: string, children: string[]): void {
    this.change(id, { children });
    for (const child of children) this.setHome(child, undefined);
    if (this.scene.graph.nodes[id]) this.filled.add(id);
  }

  setTree(name: string, fields: Tree): void {
    this.trees[name] = tidy({ ...this.trees[name], ...fields });
    if (fields.root) this.setHome(fields.root, undefined);
    this.main ??= name;
  }

  setHome(id: string, home: string | undefined): void {
    if (this.node(id).home !== home) this.change(id, { home });
  }

  /** Gives the place that each node had, on the canvas on show, to a list of nodes. */
  replace(successors: ReadonlyMap<string, string[]>): void {
    const { graph, tree } = this.scene;
    const parents = new Set<string>();
    for (const [id, list] of successors) {
      const parent = parentsOf(graph).get(id);
      if (parent !== undefined) parents.add(parent);
      else if (treeRootedAt(graph, id) === undefined) for (const top of list) this.setHome(top, tree);
      else if (list.length > 1) throw new Refusal("A tree has one root. Wrap the root in a Sequence first");
      else this.setTree(tree, { root: list[0] });
    }
    for (const parent of parents) {
      const children = childrenOf(graph, parent).flatMap((child) => successors.get(child) ?? [child]);
      this.setChildren(parent, children);
    }
  }

  /** Adds copies of some branches of any graph, with the links among them, and maps the old ids to the new. */
  copy(from: Graph, tops: readonly string[]): Map<string, string> {
    const copies = new Map(tops.flatMap((top) => branchOf(from, top)).map((id) => [id, newId()]));
    for (const [id, copy] of copies) {
      const children = childrenOf(from, id).map((child) => copies.get(child) as string);
      this.nodes[copy] = tidy({ ...(from.nodes[id] as GraphNode), children, origin: undefined, home: undefined });
    }
    for (const link of from.links ?? []) {
      const [start, end] = [copies.get(link.from.node), copies.get(link.to.node)];
      if (!start || !end) continue;
      this.links.push({ ...link, from: { ...link.from, node: start }, to: { ...link.to, node: end } });
    }
    return copies;
  }

  finish(): Graph {
    for (const id of this.filled) {
      const count = this.nodes[id]?.children?.length ?? 0;
      if (count > childrenOf(this.scene.graph, id).length) demandRoom(this.scene, this.node(id), count);
    }
    const { nodes, trees, types, variables, main } = this;
    const links = this.links.filter(({ from, to }) => nodes[from.node] && nodes[to.node]);
    return { ...this.scene.graph, nodes, trees, types, variables, main, links };
  }
}

/** Refuses unless a node may have that many children. */
export function demandRoom(scene: Scene, node: GraphNode, count: number): void {
  const most = capacity(scene, node);
  if (count <= most) return;
  const room = most > 1 ? `at most ${most} children` : most === 1 ? "one child" : "no children";
  const advice = most === 0 ? "Choose a control or a decorator" : "Group them in a Sequence first";
  throw new Refusal(`“${labelOf(node)}” takes ${room}, and would have ${count}. ${advice}`);
}

/** Groups nodes by their parent, keeping their order. A node without one is alone in its group. */
export function families(graph: Graph, ids: readonly string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const id of ids) {
    const parent = parentsOf(graph).get(id) ?? `/${id}`;
    if (!groups.get(parent)?.push(id)) groups.set(parent, [id]);
  }
  return [...groups.values()];
}

/** The controls under which a run of children can be grouped by one more of the same type, to the same effect. */
const NESTING = /^((Reactive)?(Sequence|Fallback)|Selector|SequenceWithMemory)$/;

/** Returns the type of control that runs some siblings just as their parent does, if there is one. */
export function groupingType(graph: Graph, sibling: string): string | undefined {
  const type = graph.nodes[parentsOf(graph).get(sibling) ?? ""]?.type ?? "";
  return NESTING.test(type) ? type : undefined;
}

/** Gives the place of the first of some siblings to a node, and takes the others out. */
export function inPlaceOf(siblings: string[], id: string): [string, string[]][] {
  return siblings.map((sibling, index) => [sibling, index === 0 ? [id] : []]);
}
