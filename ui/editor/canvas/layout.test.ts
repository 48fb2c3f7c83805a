import { expect, test } from "@playwright/test";
import type { Graph } from "../wire.gen";
import { overlaps } from "./geometry";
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

test("no two cards overlap, and children go down in their order", () => {
  const graph = sample(300);
  const { boxes, byId } = layOut(graph, "T");
  expect(boxes).toHaveLength(301);
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
  for (const { children = [] } of Object.values(graph.nodes)) {
    const tops = children.map((id) => byId.get(id)?.y as number);
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  }
});

test("the boxes in an area are those that a scan finds", () => {
  const layout = layOut(sample(300), "T");
  for (let y = 0.5; y < layout.bounds.height; y += 700) {
    const area = { x: 300.5, y, width: 900, height: 600 };
    const ids = (boxes: { id: string }[]) => boxes.map(({ id }) => id).sort();
    expect(ids(boxesIn(layout, area))).toEqual(ids(layout.boxes.filter((box) => overlaps(box, area))));
  }
});
