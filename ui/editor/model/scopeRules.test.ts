import { expect, test } from "@playwright/test";
import { extract } from "../editing/gestures/extract";
import { inline } from "../editing/gestures/inline";
import type { Outcome } from "../editing/gestures/rework";
import { entryOf, usersOf } from "../find/search";
import type { Description, Graph, GraphNode, Port } from "../wire.gen";
import { apply } from "./apply";
import { survey } from "./scopes";

const catalog = {
  Sequence: { max_children: -1 },
  Plan: { ports: { path: { direction: "out", default_key: "route" } } },
  Unset: { ports: { key: { direction: "in", type: "key" } } },
} as unknown as Record<string, Description>;

const reads = (script: string): GraphNode => ({ type: "Sequence", conditions: { skipIf: script } });

/** Main has "outer" and then "call", which calls the tree Inner, whose one node is "inner". */
function sceneOf(outer: GraphNode, bindings: GraphNode["ports"], inner: GraphNode, ports?: Record<string, Port>) {
  const call = { type: "SubTree", tree: "Inner", ports: bindings };
  const graph: Graph = {
    format: 1,
    main: "Main",
    trees: { Main: { root: "top" }, Inner: { root: "inner", ports } },
    nodes: { top: { type: "Sequence", children: ["outer", "call"] }, outer, call, inner },
  };
  return { graph, tree: "Main", describe: (type: string) => catalog[type] };
}

const auto = { _autoremap: { value: true } };
const byDefault = { k: { type: "number", default_key: "d" } };

/** Each has a key of Inner, and the root's key that it means, if any. */
const CASES: Record<string, [key: string, root: string | undefined, GraphNode["ports"], Record<string, Port>?]> = {
  "an unbound key": ["k", undefined, {}],
  "a bound port": ["k", "x", { k: { key: "x" } }],
  "a port bound to =": ["k", "k", { k: { key: "=" } }],
  "a port bound to a root key": ["k", "x", { k: { key: "@x" } }],
  "a port bound to a part": ["k", undefined, { k: { key: "x", path: "y" } }],
  "a port that names a key": ["k", "x", { k: { value: "x" } }, { k: { type: "key" } }],
  "a port with a default key": ["k", "d", {}, byDefault],
  "a blank port with a default key": ["k", "d", { k: { value: "" } }, byDefault],
  "a default under autoremap": ["k", "k", auto, byDefault],
  "a literal under autoremap": ["k", undefined, { ...auto, k: { value: 1 } }],
  "a private key under autoremap": ["_k", undefined, auto],
  "a root key": ["@k", "k", {}],
  "the clock": ["graft.time", "graft.time", {}],
  "a constant": ["LIMIT", "LIMIT", {}],
  "a bound name in capitals": ["LIMIT", undefined, { LIMIT: { value: 1 } }],
};

for (const [name, [key, root, bindings, ports]] of Object.entries(CASES)) {
  test(`the entry of ${name} is found, and has its reader among its users`, () => {
    const { graph } = sceneOf(reads("true"), bindings, reads(key), ports);
    const here = { way: ["call"], tree: "Inner", key };
    const entry = entryOf(graph, catalog, here);
    expect(entry).toEqual(root ? { way: [], tree: "Main", key: root } : here);
    expect(usersOf(graph, catalog, entry).filter(({ id }) => id === "inner")).toHaveLength(1);
  });
}

test("a linked port is the subtree's own key, whatever else binds it", () => {
  const { graph } = sceneOf({ type: "Plan" }, { ...auto, k: { key: "x" } }, reads("k"));
  graph.links = [{ from: { node: "outer", port: "path" }, to: { node: "call", port: "k" } }];
  expect(entryOf(graph, catalog, { way: ["call"], tree: "Inner", key: "k" }).way).toEqual(["call"]);
});

test("a node uses the default key of a port", () => {
  const { graph } = sceneOf({ type: "Plan" }, {}, reads("route"));
  const users = usersOf(graph, catalog, { way: [], tree: "Main", key: "route" });
  expect(users).toMatchObject([{ id: "outer", access: "write", text: "path: {route}" }]);
});

test("a name in capitals is no constant once a node writes, binds or names it", () => {
  const isConstant = (node: GraphNode) => survey(sceneOf(node, {}, reads("LIMIT"))).isConstant("LIMIT");
  expect(isConstant(reads("LIMIT > 1"))).toBe(true);
  expect(isConstant(reads("LIMIT := 1"))).toBe(false);
  expect(isConstant({ type: "Plan", ports: { path: { key: "@LIMIT" } } })).toBe(false);
  expect(isConstant({ type: "Unset", ports: { key: { value: "LIMIT" } } })).toBe(false);
});

test("a variable that is a constant stays one through inlining and extracting", () => {
  const scene = sceneOf(reads("LIMIT"), {}, reads("LIMIT"));
  scene.graph.variables = { LIMIT: { initial: 3 } };
  const after = (outcome: Outcome) => apply(scene.graph, "diff" in outcome ? outcome.diff : {});
  const inlined = after(inline(scene, ["call"]));
  expect([inlined.nodes.top?.children, inlined.nodes.inner]).toEqual([["outer", "inner"], reads("LIMIT")]);
  expect(after(extract(scene, ["outer"], "New", new Set())).trees.New).toEqual({ root: "outer" });
});
