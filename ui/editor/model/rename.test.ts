import { expect, test } from "@playwright/test";
import type { Description, Graph, GraphNode, Port } from "../wire.gen";
import { apply } from "./apply";
import { renameKey } from "./rename";

const PORTS: Record<string, Record<string, Port>> = {
  Script: { code: { type: "script" } },
  Set: { output_key: { type: "key", direction: "out" } },
  Plan: { path: { default_key: "k" } },
};

const script = (code: string): GraphNode => ({ type: "Script", ports: { code: { value: code } } });
const call = (tree: string, ports: GraphNode["ports"] = {}): GraphNode => ({ type: "SubTree", tree, ports });
const share = (tree: string) => call(tree, { _autoremap: { value: "true" } });

/** Makes trees of one level, whose nodes have ids such as Main0. */
function graphOf(trees: Record<string, GraphNode[]>, rest: Partial<Graph> = {}): Graph {
  const graph: Graph = { format: 1, main: "Main", trees: {}, nodes: {}, ...rest };
  for (const [name, nodes] of Object.entries(trees)) {
    graph.trees[name] = { root: name };
    graph.nodes[name] = { type: "Sequence", children: nodes.map((_, index) => name + index) };
    for (const [index, node] of nodes.entries()) graph.nodes[name + index] = node;
  }
  return graph;
}

function rename(graph: Graph, tree: string, from: string, to: string): Graph | string {
  const describe = (type: string) => ({ ports: PORTS[type] }) as Description;
  const plan = renameKey({ graph, tree, describe }, tree, from, to);
  return "refusal" in plan ? plan.refusal : apply(graph, plan.diff);
}

/** Each gives the graph before the rename when called with "k", and after it when called with "n". */
const CASES: Record<string, [tree: string, make: (key: string) => Graph]> = {
  "a variable, wherever @ reaches it": [
    "Main",
    (key) =>
      graphOf({ Main: [script(`${key} = a.k`), call("A")], A: [script(`k := @${key}`)] }, { variables: { [key]: {} } }),
  ],
  "a key that is shared through a tree that never names it": [
    "B",
    (key) => graphOf({ Main: [script(`${key} := 1`), share("A")], A: [share("B")], B: [script(key)] }),
  ],
  "one caller's key, though both call a helper": [
    "A",
    (key) =>
      graphOf({
        Main: [call("A"), call("B")],
        A: [script(key), share("H")],
        B: [script("k"), share("H")],
        H: [script("x")],
      }),
  ],
  "a subtree's port, on its callers and their links": [
    "A",
    (key) =>
      graphOf(
        { Main: [script("k := 1"), call("A", { [key]: { key: "k" } })], A: [script(key)] },
        { links: [{ from: { node: "Main0", port: "k" }, to: { node: "Main1", port: key } }] },
      ),
  ],
  "a key in a port that names one, and with a path": [
    "Main",
    (key) =>
      graphOf({ Main: [{ type: "Set", ports: { output_key: { value: `{${key}}` }, value: { key, path: "k" } } }] }),
  ],
};

for (const [name, [tree, make]] of Object.entries(CASES)) {
  test(`renames ${name}`, () => expect(rename(make("k"), tree, "k", "n")).toEqual(make("n")));
}

test("what was implied is spelled out", () => {
  const make = (ports: GraphNode["ports"], inner: string, plan: GraphNode) =>
    graphOf({ Main: [call("A", ports), plan], A: [script(inner)] });
  const graph = make({ k: { key: "=" } }, "k", { type: "Plan" });
  expect(rename(graph, "Main", "k", "n")).toEqual(
    make({ k: { key: "n" } }, "k", { type: "Plan", ports: { path: { key: "n" } } }),
  );
  expect(rename(graph, "A", "k", "n")).toEqual(make({ n: { key: "k" } }, "n", { type: "Plan" }));
});

test("a constant is one key in every tree", () => {
  const make = (outer: string, inner: string) => graphOf({ Main: [script(outer), call("A")], A: [script(inner)] });
  expect(rename(make("LOW", "LOW"), "A", "LOW", "LEAST")).toEqual(make("LEAST", "LEAST"));
  expect(rename(make("LOW", "LOW"), "A", "LOW", "low")).toEqual(make("low", "@low"));
});

test("a rename that would join or part keys is refused", () => {
  const graph = graphOf({ Main: [script("k := 1"), share("A"), share("B")], A: [script("k")], B: [script("taken")] });
  expect(rename(graph, "A", "k", "taken")).toContain("already, in B");
  expect(rename(graph, "Main", "k", "_k")).toContain("leading _");
});
