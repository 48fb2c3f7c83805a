// Which keys of its own scope a node uses, counting those that it uses without naming them.
import type { Scene } from "../../model/edits";
import { branchOf, callersOf, SUBTREE } from "../../model/graph";
import { type Access, keyUses } from "../../model/keys";
import { autoremaps, portsOf } from "../../model/ports";
import { dictionary } from "../../model/value";
import type { Binding, GraphNode, Port } from "../../wire.gen";

/** Stands, among the keys of a tree that is missing from the graph, for whichever it may use. */
export const ANY_KEY = "*";

/** Returns the access of two uses together. */
function joined(a: Access | undefined, b: Access): Access {
  if (a === undefined || a === b) return b;
  return [a, b].includes("unknown") && [a, b].includes("read") ? "unknown" : "both";
}

/** Answers questions about one graph, and remembers what it has worked out. */
export class Scopes {
  private readonly byTree = new Map<string, Map<string, Access>>();
  private written: Set<string> | undefined;

  constructor(private readonly scene: Scene) {}

  portsOf(node: GraphNode): Record<string, Port> {
    return dictionary(Object.fromEntries(portsOf(this.scene.graph, node, this.scene.describe(node.type))));
  }

  /** Returns a node's ports with the keys that it binds by default or by autoremap spelt out. */
  bindings(node: GraphNode): Record<string, Binding> {
    const ports = dictionary(node.ports);
    if (autoremaps(node)) {
      for (const key of this.inTree(node.tree).keys()) if (!key.startsWith("_")) ports[key] ??= { key };
    } else {
      for (const [name, port] of Object.entries(this.portsOf(node))) {
        if (port.default_key) ports[name] ??= { key: port.default_key };
      }
    }
    return ports;
  }

  /** Lists a node's uses, in order, without those of root keys, the clock and constants, which no scope owns. */
  uses(node: GraphNode) {
    const ports = this.portsOf(node);
    const inside = node.type === SUBTREE ? this.inTree(node.tree) : undefined;
    return keyUses({ ...node, ports: this.bindings(node) }, (name) => ports[name])
      .filter(({ key }) => !/^(@|graft\.)/.test(key) && !this.isConstant(key))
      .map((use) => (use.part === "ports" ? { ...use, access: inside?.get(use.field) ?? use.access } : use));
  }

  /** Returns the keys that some nodes use, in the order of their first use. */
  among(ids: Iterable<string>): Map<string, Access> {
    const keys = new Map<string, Access>();
    for (const id of ids) {
      for (const { key, access } of this.uses(this.scene.graph.nodes[id] as GraphNode)) {
        keys.set(key, joined(keys.get(key), access));
      }
    }
    return keys;
  }

  inTree(name = ""): Map<string, Access> {
    if (!this.scene.graph.trees[name]) return new Map([[ANY_KEY, "unknown"]]);
    if (!this.byTree.has(name)) {
      this.byTree.set(name, new Map()); // A tree may call itself.
      this.byTree.set(name, this.among(branchOf(this.scene.graph, this.scene.graph.trees[name]?.root)));
    }
    return this.byTree.get(name) as Map<string, Access>;
  }

  /** Returns the keys of the tree on show that are known beyond it: to its callers, or as keys of the root scope. */
  exposed(): Set<string> {
    const { graph, tree } = this.scene;
    const keys = new Set(Object.keys({ ...graph.trees[tree]?.ports, ...graph.variables }));
    for (const id of callersOf(graph, tree)) for (const key in graph.nodes[id]?.ports) keys.add(key);
    for (const { key } of this.mentions()) if (key.startsWith("@")) keys.add(key.slice(1));
    return keys;
  }

  /** Whether a caller shares all the keys of the tree on show, but for those that start with "_". */
  isOpen(): boolean {
    const { graph, tree } = this.scene;
    return callersOf(graph, tree).some((id) => autoremaps(graph.nodes[id] as GraphNode));
  }

  private mentions() {
    return Object.values(this.scene.graph.nodes).flatMap((node) => {
      const ports = this.portsOf(node);
      return keyUses(node, (name) => ports[name]);
    });
  }

  private isConstant(key: string): boolean {
    if (!/^[A-Z][^a-z]+$/.test(key)) return false;
    const { nodes, variables } = this.scene.graph;
    this.written ??= new Set([
      ...this.mentions().flatMap((use) => (use.access !== "read" || use.at === undefined ? use.key : [])),
      ...Object.values(nodes).flatMap((node) => (node.type === SUBTREE ? Object.keys(node.ports ?? {}) : [])),
      ...Object.keys(variables ?? {}),
    ]);
    return !this.written.has(key);
  }
}
