import { expect, test } from "@playwright/test";
import { apply } from "../../model/apply";
import { between } from "../../model/between";
import { capacity, type Scene } from "../../model/edits";
import { branchOf, callersOf, canvasTops, emptyGraph, parentsOf } from "../../model/graph";
import { equal } from "../../model/value";
import type { Diff, Graph, GraphNode } from "../../wire.gen";
import { extract, keysOfBranches } from "./extract";
import { fragmentOf, paste } from "./fragment";
import { inline } from "./inline";
import { moveIn, moveOut, reorder } from "./move";
import { duplicate, removeAndStay, rename, retype, toggleDisabled, unwrap, wrap } from "./reshape";
import type { Outcome } from "./rework";
import { after, Dice, sampleGraph, sceneOf } from "./samples";
import { duplicateTree, makeMain, removeTree, renameTree } from "./trees";

type Gesture = (scene: Scene, ids: string[]) => Outcome;

/** These keep every node, under its id. */
const KEEPING: Record<string, Gesture> = {
  "wrap in a control": (scene, ids) => wrap(scene, ids, { node: { type: "Fallback" } }),
  "wrap in a decorator": (scene, ids) => wrap(scene, ids, { node: { type: "Inverter" } }),
  retype: (scene, ids) => retype(scene, ids, { node: { type: "Inverter" } }),
  rename: (scene, ids) => rename(scene, ids, "x"),
  earlier: (scene, ids) => reorder(scene, ids, -1),
  later: (scene, ids) => reorder(scene, ids, 1),
  extract: (scene, ids) => extract(scene, ids, "New", new Set()),
  paste: (scene, ids) => paste(scene, fragmentOf(scene, ids), ids[0], true),
  "paste from afar": (scene, ids) => paste(scene, fragmentOf(sceneOf(sampleGraph(new Dice(1))), ["n9"]), ids[0]),
  "rename a tree": (scene) => renameTree(scene, "Outer", "New"),
  "duplicate a tree": (scene) => duplicateTree(scene, "Main", "New"),
  "choose the main tree": (scene) => makeMain(scene, "Outer"),
  ...{ moveIn, moveOut, duplicate, toggleDisabled },
};
const REMOVING: Record<string, Gesture> = {
  delete: removeAndStay,
  "delete a tree": (scene) => removeTree(scene, "Outer"),
  ...{ unwrap, inline },
};

for (const [name, gesture] of Object.entries({ ...KEEPING, ...REMOVING })) {
  test(`${name}: each plan applies, overfills and hides nothing, and is undone by its inverse`, () => {
    let made = 0;
    for (let seed = 1; seed <= 200; seed++) {
      const dice = new Dice(seed * 7919);
      const graph = sampleGraph(dice);
      const shown = canvasTops(graph, "Main").flatMap((top) => branchOf(graph, top));
      const ids = [...new Set(Array.from({ length: 1 + dice.below(3) }, () => dice.pick(shown)))];
      const outcome = gesture(sceneOf(graph), ids);
      if ("refusal" in outcome) continue;
      made++;
      const next = apply(graph, outcome.diff);
      const drawn = Object.keys(next.trees).flatMap((tree) =>
        canvasTops(next, tree).flatMap((top) => branchOf(next, top)),
      );
      const faults = Object.entries({
        "not undone": !equal(apply(next, between(next, graph)), graph),
        "a node is hidden": drawn.length !== Object.keys(next.nodes).length,
        "a node is lost": name in KEEPING && Object.keys(graph.nodes).some((id) => !next.nodes[id]),
        "selects what is gone": outcome.select?.some((id) => !next.nodes[id]),
        overfull: Object.values(next.nodes).some(
          (node) => (node.children?.length ?? 0) > capacity(sceneOf(next), node),
        ),
        "a child has a home": [...parentsOf(next).keys()].some((id) => next.nodes[id]?.home),
      }).flatMap(([fault, holds]) => (holds ? fault : []));
      if (faults.length > 0) throw new Error(`seed ${seed}, ${outcome.label}: ${faults}`);
    }
    expect(made).toBeGreaterThan(15);
  });
}

/** Returns a graph whose main tree is a Sequence of the nodes named a, b and c. */
function row(nodes: Record<string, GraphNode>, more: Diff = {}): Graph {
  const root = { type: "Sequence", children: ["a", "b", "c"].filter((id) => nodes[id]) };
  const trees = { Main: { root: "root" }, ...more.set_trees };
  return apply(emptyGraph, { ...more, add_nodes: { root, ...nodes }, set_trees: trees, set_main: "Main" });
}

const script = (value: string): GraphNode => ({ type: "Script", ports: { code: { value } } });
const calling = (ports: GraphNode["ports"], body: GraphNode) =>
  row({ a: script("t := 1"), b: { type: "SubTree", tree: "T", ports }, body }, { set_trees: { T: { root: "body" } } });

test("a subtree's ports are the keys that it shares, without constants, root keys and its own", () => {
  const graph = row({ a: script("x := 1"), b: script("t := x + LIMIT + @g + sensor; y := t"), c: script("z := y") });
  expect(keysOfBranches(sceneOf(graph), ["b"])).toEqual([
    { key: "t", direction: "inout", isOwn: true },
    { key: "x", direction: "in", isOwn: false },
    { key: "sensor", direction: "in", isOwn: false },
    { key: "y", direction: "out", isOwn: false },
  ]);
});

test("a key that a branch counts up from an earlier value is not its own", () => {
  const graph = row({ a: script("n := n + 1"), b: script("m += 1") });
  expect(keysOfBranches(sceneOf(graph), ["a", "b"]).filter(({ isOwn }) => isOwn)).toEqual([]);
});

test("inlining puts in keys, parts and values, and keeps a private key apart", () => {
  const ports = { p: { key: "pose", path: "x" }, n: { value: "-2" }, s: { value: "it's" }, out: { key: "y" } };
  const graph = calling(ports, script("t := p - n; out := s .. t"));
  const next = after(graph, inline(sceneOf(graph), ["b"]));
  expect(next.nodes.body).toEqual(script(`t_2 := pose.x - (-2); y := "it's" .. t_2`));
  expect(Object.keys(next.trees)).toEqual(["Main"]);
});

test("what would change the behavior is refused", () => {
  const counting = calling({ n: { value: "0" } }, script("n += 1"));
  expect(inline(sceneOf(counting), ["b"])).toEqual({ refusal: expect.stringContaining("own copy of n") });
  const add_links = [{ from: { node: "a", port: "to" }, to: { node: "b", port: "from" } }];
  const scene = sceneOf(row({ a: { type: "Next" }, b: { type: "Next" }, c: { type: "Work" } }, { add_links }));
  expect(extract(scene, ["b"], "T", new Set())).toEqual({ refusal: expect.stringContaining("link") });
  expect(extract(scene, ["a", "c"], "T", new Set())).toEqual({ refusal: expect.stringContaining("not neighbours") });
  expect(after(scene.graph, duplicate(scene, ["a", "b"])).links).toHaveLength(2);
});

test("a pasted tree is reused where it is the same, and comes once under a new name where it differs", () => {
  const fragment = fragmentOf(sceneOf(calling({}, script("x := 1"))), ["b"]);
  const pasted = (graph: Graph) => after(graph, paste(sceneOf(graph), fragment, "root"));
  expect(Object.keys(pasted(calling({}, script("x := 1"))).trees)).toEqual(["Main", "T"]);
  const twice = pasted(pasted(calling({}, script("x := 2"))));
  expect(Object.keys(twice.trees)).toEqual(["Main", "T", "T_2"]);
  expect(callersOf(twice, "T_2")).toHaveLength(2);
  expect(pasted(emptyGraph).main).toBe("Main");
});

test("deleting a tree takes its loose nodes too", () => {
  const graph = row(
    { other: { type: "Work" }, stray: { type: "Work", home: "T" } },
    { set_trees: { T: { root: "other" } } },
  );
  expect(Object.keys(after(graph, removeTree(sceneOf(graph), "T")).nodes)).toEqual(["root"]);
});

test("a missing tree that shares all keys still gets them all", () => {
  const missing = { type: "SubTree", tree: "Elsewhere", ports: { _autoremap: { value: true } } };
  const graph = row({ a: missing });
  const extracted = after(graph, extract(sceneOf(graph), ["a"], "T", new Set()));
  const calls = callersOf(extracted, "T");
  expect(extracted.nodes[calls[0] as string]?.ports).toEqual(missing.ports);
  expect(after(extracted, inline(sceneOf(extracted), calls))).toEqual(graph);
  expect(inline(sceneOf(calling({}, missing)), ["b"])).toEqual({ refusal: expect.stringContaining("missing") });
});
