import { expect, test } from "@playwright/test";
import type { Description } from "../wire.gen";
import { apply } from "./apply";
import { place, type Scene, type Spot, spotNear } from "./edits";
import { branchOf, emptyGraph, looseIn } from "./graph";

const room: Record<string, number> = { Sequence: -1, Inverter: 1, Leaf: 0 };
const graph = apply(emptyGraph, {
  add_nodes: {
    root: { type: "Sequence", children: ["a", "not", "group"] },
    not: { type: "Inverter", children: ["b"] },
    group: { type: "Sequence" },
    spare: { type: "Sequence", children: ["c"], home: "Main" },
    stray: { type: "Leaf", home: "Other" },
    a: { type: "Leaf" },
    b: { type: "Leaf" },
    c: { type: "Leaf" },
    other: { type: "Leaf" },
  },
  set_trees: { Main: { root: "root" }, Other: { root: "other" } },
  set_main: "Main",
});
const scene: Scene = { graph, tree: "Main", describe: (type) => ({ max_children: room[type] }) as Description };

test("every drop is either refused or a diff that applies, loses nothing and overfills nothing", () => {
  const ids = ["root", "spare"].flatMap((top) => branchOf(graph, top));
  const sides = ["before", "after", "inside", "around"] as const;
  const spots: Spot[] = [{ at: "loose" }, ...ids.flatMap((target) => sides.map((at) => ({ at, target })))];
  const subjects = [...ids.map((id) => ({ id })), ...Object.keys(room).map((type) => ({ node: { type } }))];
  const changes = subjects
    .flatMap((subject) => spots.map((spot) => place(scene, subject, spot)))
    .filter((plan) => "diff" in plan);
  expect(changes.length).toBeGreaterThan(100);
  for (const { diff, label, focus } of changes) {
    const after = apply(graph, diff);
    const drawn = [after.trees.Main?.root, ...looseIn(after, "Main")].flatMap((top) => branchOf(after, top));
    expect(new Set(drawn), label).toEqual(new Set([...ids, focus]));
    for (const { type, children = [] } of Object.values(after.nodes)) {
      if (type !== "Sequence") expect(children.length, label).toBeLessThanOrEqual(room[type] as number);
    }
  }
});

test("a node added without pointing goes as near to the selection as there is room", () => {
  expect(spotNear(scene, undefined)).toEqual({ at: "inside", target: "root" });
  expect(spotNear(scene, "group")).toEqual({ at: "inside", target: "group" });
  expect(spotNear(scene, "b")).toEqual({ at: "after", target: "not" });
  expect(spotNear({ ...scene, tree: "Other" }, "other")).toEqual({ at: "loose" });
});

test("a place by a node that someone has deleted is refused, and says so", () => {
  for (const at of ["before", "after", "inside", "around"] as const) {
    const plan = place(scene, { node: { type: "Sequence" } }, { at, target: "gone" });
    expect(plan).toEqual({ refusal: expect.stringContaining("has been deleted") });
  }
});
