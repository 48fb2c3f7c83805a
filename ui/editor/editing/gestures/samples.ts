// Seeded random graphs, for the tests of gestures.
import { apply } from "../../model/apply";
import type { Scene } from "../../model/edits";
import { emptyGraph } from "../../model/graph";
import type { Binding, Description, Graph, GraphNode, Kind, Port } from "../../wire.gen";
import type { Outcome } from "./rework";

function described(kind: Kind, ports: Record<string, Port> = {}): Description {
  const most = { control: -1, decorator: 1 }[kind as string] ?? 0;
  return { kind, ports, source: "test", min_children: 0, max_children: most };
}

const OWN_PORTS: Record<string, Port> = {
  from: { direction: "in", type: "number", default_key: "a" },
  to: { direction: "out", type: "number" },
};

const TYPES: Record<string, Description> = {
  Sequence: described("control"),
  Fallback: described("control"),
  ReactiveSequence: described("control"),
  Inverter: described("decorator"),
  Script: described("action", { code: { direction: "in", type: "script" } }),
  ScriptCondition: described("condition", { code: { direction: "in", type: "script" } }),
  SetBlackboard: described("action", { output_key: { direction: "out", type: "key" }, value: { direction: "in" } }),
  Next: described("action", OWN_PORTS),
  Work: described("action"),
  SubTree: described("subtree"),
};

export function sceneOf(graph: Graph, tree = "Main"): Scene {
  return { graph, tree, describe: (type) => TYPES[type] };
}

/** Returns the graph that a gesture leads to, and throws if it was refused. */
export function after(graph: Graph, outcome: Outcome): Graph {
  if ("refusal" in outcome) throw new Error(outcome.refusal);
  return apply(graph, outcome.diff);
}

export class Dice {
  constructor(private state: number) {}

  below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick<T>(list: readonly T[]): T {
    return list[this.below(list.length)] as T;
  }
}

/** "name" and "_b" cannot be the names of ports. */
export const SAMPLE_KEYS = ["a", "_b", "name", "d"];

/** Returns a graph that runs without errors, given its keys. Main calls Outer and Inner, and Outer calls Inner. */
export function sampleGraph(dice: Dice): Graph {
  const nodes: Record<string, GraphNode> = {};
  const add = (node: GraphNode) => {
    const id = `n${Object.keys(nodes).length}`;
    nodes[id] = node;
    return id;
  };
  const key = () => dice.pick(SAMPLE_KEYS);
  const script = (type: string, value: string): GraphNode => ({ type, ports: { code: { value } } });
  const call = (tree: string): GraphNode => {
    const autoremap = dice.below(2) === 0;
    const bound = SAMPLE_KEYS.filter((port) => !autoremap || port === "_b" || dice.below(3) === 0);
    const binding = (): Binding => (dice.below(8) === 0 ? { value: "2" } : { key: dice.pick([...SAMPLE_KEYS, "="]) });
    const ports = Object.fromEntries(bound.map((port) => [port, binding()]));
    return { type: "SubTree", tree, ports: autoremap ? { ...ports, _autoremap: { value: true } } : ports };
  };
  const leaf = (callees: string[]): GraphNode =>
    dice.pick<() => GraphNode>([
      () => script("Script", `${key()} := (${key()} + @a + 1) % 7`),
      () => script("Script", `temp := ${key()}; ${key()} := temp + 1`),
      () => script("ScriptCondition", `${key()} < 5`),
      () => ({ type: "SetBlackboard", ports: { output_key: { value: key() }, value: { key: key() } } }),
      () => ({ type: "Next", ports: { to: { key: key() } } }),
      () => ({ type: "Work", name: `work${Object.keys(nodes).length}` }),
      ...callees.map((tree) => () => call(tree)),
    ])();
  const branch = (depth: number, callees: string[]): string => {
    const type =
      depth === 0 ? undefined : dice.pick(["Sequence", "Sequence", "Fallback", "ReactiveSequence", "Inverter"]);
    const count = type === "Inverter" ? 1 : 2 + dice.below(2);
    const below = () => branch(dice.below(depth), callees);
    const node = type ? { type, children: Array.from({ length: count }, below) } : leaf(callees);
    return add(dice.below(8) === 0 ? { ...node, conditions: { skipIf: `${key()} == 3` } } : node);
  };
  const trees = {
    Inner: { root: branch(1, []) },
    Outer: { root: branch(2, ["Inner"]) },
    Main: { root: branch(4, ["Inner", "Outer", "Outer"]) },
  };
  add({ type: "Sequence", home: "Main", children: [add({ type: "Work" }), add({ type: "Work" })] });
  return apply(emptyGraph, {
    add_nodes: nodes,
    set_trees: trees,
    set_main: "Main",
    set_types: { Next: { kind: "action", ports: OWN_PORTS, script: "to = from + 1; true" } },
    set_variables: Object.fromEntries(SAMPLE_KEYS.map((name, initial) => [name, { initial }])),
  });
}
