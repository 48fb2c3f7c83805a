// Which keys of its own scope a node uses, counting those that it uses without naming them.
import type { Scene } from "../../model/edits";
import { branchOf, callersOf, SUBTREE } from "../../model/graph";
import { type Access, keyUses } from "../../model/keys";
import { autoremaps, describedPorts } from "../../model/ports";
import { bindingsOf, globalName, jointOf, passes } from "../../model/scopeRules";
import { constantsOf, survey } from "../../model/scopes";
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
  private readonly isConstant: (name: string) => boolean;

  constructor(private readonly scene: Scene) {
    this.isConstant = constantsOf(scene);
  }

  portsOf(node: GraphNode): Record<string, Port> {
    return describedPorts(this.scene.graph, node, this.scene.describe(node.type));
  }

  /** Returns a node's bindings, with those that it has by default or by autoremap spelt out. */
  bindings(node: GraphNode): Record<string, Binding> {
    const bindings = bindingsOf(node, this.portsOf(node));
    if (!autoremaps(node)) return bindings;
    const joint = jointOf(this.scene.graph, node);
    for (const key of this.inTree(node.tree).keys()) if (passes(joint, key)) bindings[key] = { key };
    return bindings;
  }

  private allUses(node: GraphNode) {
    const ports = this.portsOf(node);
    return keyUses({ ...node, ports: this.bindings(node) }, (name) => ports[name]);
  }

  /** Lists a node's uses, in order, without those of root keys, the clock and constants, which no scope owns. */
  uses(node: GraphNode) {
    const inside = node.type === SUBTREE ? this.inTree(node.tree) : undefined;
    return this.allUses(node)
      .filter(({ key }) => globalName(key, this.isConstant) === undefined)
      .map((use) => (use.part === "ports" ? { ...use, access: inside?.get(use.field) ?? use.access } : use));
  }

  /** Returns the root scope's names for the keys that some nodes use and that no scope owns. */
  globalsAmong(ids: string[]): string[] {
    const uses = ids.flatMap((id) => this.allUses(this.scene.graph.nodes[id] as GraphNode));
    return uses.flatMap(({ key }) => globalName(key, this.isConstant) ?? []);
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
    const { sites, calls } = survey(this.scene);
    for (const { callee, bound } of calls) if (callee === tree) for (const key of bound.keys()) keys.add(key);
    for (const { uses } of sites) for (const { key } of uses) if (key.startsWith("@")) keys.add(key.slice(1));
    return keys;
  }

  /** Whether a caller shares all the keys of the tree on show, but for those that start with "_". */
  isOpen(): boolean {
    const { graph, tree } = this.scene;
    return callersOf(graph, tree).some((id) => autoremaps(graph.nodes[id] as GraphNode));
  }
}
