import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { Diff, Graph } from "../wire.gen";
import { apply } from "./apply";
import { between } from "./between";
import { DiffError } from "./validate";
import { parseJson, toJson } from "./value";

type Fixture = { name: string; graph: Graph; diff: Diff; result: Graph; rejected?: boolean };

// The server's tests run the same fixtures.
const lines = readFileSync(new URL("../../../testdata/diffs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

for (const line of lines) {
  const { name, graph, diff, result, rejected } = parseJson<Fixture>(line);
  test(name, () => {
    if (rejected) {
      expect(() => apply(graph, diff)).toThrow(DiffError);
    } else {
      const sent = (from: Graph, to: Graph) => parseJson<Diff>(toJson(between(from, to)));
      expect(apply(graph, diff)).toEqual(result);
      expect(apply(graph, sent(graph, result))).toEqual(result);
      expect(apply(result, sent(result, graph))).toEqual(graph);
    }
    expect(graph).toEqual(parseJson<Fixture>(line).graph);
  });
}

test("the inverse of a move moves only that node", () => {
  const leaves = Object.fromEntries([..."abcd"].map((id) => [id, { type: "Leaf" }]));
  const graph = { format: 1, trees: {}, nodes: { ...leaves, top: { type: "Sequence", children: [..."abcd"] } } };
  const moved = apply(graph, { place: [{ node: "a", parent: "top" }] });
  expect(between(moved, graph)).toEqual({ place: [{ node: "a", parent: "top", before: "b" }] });
});
