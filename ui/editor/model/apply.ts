// Applies a GraphDiff as the server does, so that an edit shows before it is confirmed. The two share their fixtures.
import type { Diff, Graph, GraphNode, Link, NodeChange, Tree } from "../wire.gen";
import { diffShape } from "../wire.gen";
import { isEmpty } from "./between";
import { Family } from "./family";
import { linkKey } from "./graph";
import { checkShape } from "./shape";
import { DiffError, validate } from "./validate";
import { dictionary } from "./value";

/** Returns the graph that a diff leads to, or throws a DiffError. The graph given is never changed. */
export function apply(graph: Graph, diff: Diff): Graph {
  checkShape(diff, diffShape, "diff");
  const draft = new Draft(graph);
  for (const link of diff.remove_links ?? []) draft.removeLink(link);
  draft.removeNodes(diff.remove_nodes ?? []);
  draft.addNodes(diff.add_nodes ?? {});
  for (const { node, parent, before } of diff.place ?? []) draft.place(node, parent, before);
  for (const link of diff.add_links ?? []) draft.addLink(link);
  for (const { node, port, to } of diff.set_ports ?? []) {
    draft.patch(node, { ports: merged(draft.node(node).ports, { [port]: to }) });
  }
  for (const [id, change] of Object.entries(diff.set_nodes ?? {})) draft.change(id, change);
  for (const [name, change] of Object.entries(diff.set_trees ?? {})) {
    if (change) draft.trees[name] = withoutBlanks<Tree>({ ...draft.trees[name], ...change });
    else delete draft.trees[name];
  }
  const result = withoutBlanks<Graph>({
    format: graph.format,
    main: diff.set_main === undefined ? graph.main : diff.set_main,
    links: draft.sortedLinks(),
    variables: merged(graph.variables, diff.set_variables),
    types: merged(graph.types, diff.set_types),
    settings: merged(graph.settings, diff.set_settings),
    files: merged(graph.files, diff.set_files),
  });
  Object.assign(result, { trees: draft.trees, nodes: draft.finishedNodes() });
  validate(result, draft.changed);
  return result;
}

function merged<T>(record: Record<string, T> | undefined, changes: Record<string, T | null> | undefined) {
  if (!changes) return record;
  const result = dictionary(record);
  for (const [name, entry] of Object.entries(changes)) {
    if (entry === null) delete result[name];
    else result[name] = entry;
  }
  return result;
}

/** Leaves out the fields that the server leaves out: those that are null, false or empty. */
function withoutBlanks<T>(fields: object): T {
  const filled = Object.entries(fields).filter(([, field]) => field && !(typeof field === "object" && isEmpty(field)));
  return Object.fromEntries(filled) as T;
}

class Draft {
  readonly trees: Record<string, Tree>;
  readonly changed = new Set<string>();
  private readonly nodes: Record<string, GraphNode>;
  private readonly links: Map<string, Link>;
  private readonly family: Family;

  constructor(graph: Graph) {
    this.trees = dictionary(graph.trees);
    this.nodes = dictionary(graph.nodes);
    this.links = new Map((graph.links ?? []).map((link) => [linkKey(link), link]));
    this.family = new Family(graph);
  }

  node(id: string): GraphNode {
    const node = this.nodes[id];
    if (!node) throw new DiffError(`node "${id}" does not exist`);
    return node;
  }

  patch(id: string, fields: object): void {
    this.nodes[id] = withoutBlanks({ ...this.node(id), ...fields });
    this.changed.add(id);
  }

  change(id: string, change: NodeChange): void {
    if (!change) throw new DiffError(`the change to "${id}" must be an object, not null`);
    const conditions = change.conditions && merged(this.node(id).conditions, change.conditions);
    this.patch(id, conditions ? { ...change, conditions } : change);
  }

  removeLink(link: Link): void {
    if (!this.links.delete(linkKey(link))) throw new DiffError(`the link from "${link.from.node}" does not exist`);
  }

  addLink(link: Link): void {
    if (this.links.has(linkKey(link))) throw new DiffError(`the link from "${link.from.node}" exists already`);
    this.links.set(linkKey(link), link);
  }

  removeNodes(ids: string[]): void {
    for (const id of ids) {
      this.node(id);
      for (const child of this.family.children(id)) this.family.detach(child);
      this.family.detach(id);
      delete this.nodes[id];
    }
    for (const [key, { from, to }] of this.links) {
      if (!this.nodes[from.node] || !this.nodes[to.node]) this.links.delete(key);
    }
    for (const [name, tree] of Object.entries(this.trees)) {
      if (tree.root && !this.nodes[tree.root]) this.trees[name] = withoutBlanks({ ...tree, root: null });
    }
  }

  addNodes(added: Record<string, GraphNode | null>): void {
    for (const [id, node] of Object.entries(added)) {
      if (!node) throw new DiffError(`node "${id}" must be an object, not null`);
      if (this.nodes[id]) throw new DiffError(`node "${id}" exists already`);
      this.nodes[id] = node;
      this.patch(id, {});
    }
    const claimed = new Set<string>();
    for (const id of Object.keys(added)) {
      for (const child of this.node(id).children ?? []) {
        if (claimed.has(child)) throw new DiffError(`node "${child}" would have two parents`);
        claimed.add(child);
        this.place(child, id);
      }
    }
  }

  place(id: string, parent: string | null, before?: string): void {
    this.node(id);
    if (before && (before === id || !parent || this.family.parentOf(before) !== parent)) {
      throw new DiffError(`node "${id}" cannot go before "${before}", which would not be its sibling`);
    }
    if (parent === null) {
      this.family.detach(id);
      return;
    }
    this.node(parent);
    this.family.attach(id, parent, before);
  }

  sortedLinks(): Link[] {
    return [...this.links].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, link]) => link);
  }

  finishedNodes(): Record<string, GraphNode> {
    for (const id of this.family.touched()) {
      if (this.nodes[id]) this.patch(id, { children: this.family.children(id) });
    }
    return this.nodes;
  }
}
