import { expect, test } from "@playwright/test";
import { firstFolds } from "../state/folds";
import type { Graph } from "../wire.gen";
import { DOWNWARD, overlaps, RIGHTWARD, turned } from "./geometry";
import { boxesIn, layOut } from "./layout";

/** An uneven tree, and one loose node. */
function sample(size: number): Graph {
  const nodes: Graph["nodes"] = { loose: { type: "Leaf" }, 0: { type: "Sequence", children: [] } };
  for (let id = 1; id < size; id++) {
    nodes[id] = { type: "Sequence", children: [] };
    nodes[((id * 2654435761) % 4294967291) % id]?.children?.push(String(id));
  }
  return { format: 1, main: "T", trees: { T: { root: "0" } }, nodes };
}

const UNFOLDED = { folded: new Set<string>(), opened: new Set<string>() };

for (const flow of [RIGHTWARD, DOWNWARD]) {
  test(`no two cards overlap, and children follow in their order, along ${flow.wide}`, () => {
    const graph = sample(300);
    const { boxes, byKey } = layOut(graph, "T", UNFOLDED, flow);
    expect(boxes).toHaveLength(301);
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
    for (const { children = [] } of Object.values(graph.nodes)) {
      const starts = children.map((id) => byKey.get(id)?.[flow.wide] as number);
      expect(starts).toEqual(starts.toSorted((a, b) => a - b));
    }
  });

  test(`the boxes in an area are those that a scan finds, along ${flow.wide}`, () => {
    const layout = layOut(sample(300), "T", UNFOLDED, flow);
    for (let y = 0.5; y < turned(flow, layout.bounds).height; y += 700) {
      const area = turned(flow, { x: 300.5, y, width: 900, height: 600 });
      const ids = (boxes: { id: string }[]) => boxes.map(({ id }) => id).sort();
      expect(ids(boxesIn(layout, area))).toEqual(ids(layout.boxes.filter((box) => overlaps(box, area))));
    }
  });
}

test("a small tree opens whole, and a large one with few enough cards to read", () => {
  expect(firstFolds(sample(80), "0")).toEqual([]);
  const graph = sample(5000);
  const { boxes } = layOut(graph, "T", { ...UNFOLDED, folded: new Set(firstFolds(graph, "0")) }, RIGHTWARD);
  expect(boxes.length).toBeGreaterThan(3);
  expect(boxes.length).toBeLessThan(80);
});
