import { expect, test } from "@playwright/test";
import { flashOf, toneOf } from "./marks";
import { Picture } from "./picture";

const frame = { type: "frame", state: "running", step: 1, time: 0, revision: 1 } as const;
const JUST_FAILED = 0b100_011_00;
const RUNNING = 0b001_001_01;

test("a result that lasted one tick is drawn once, though the next frame overtook it", () => {
  const picture = new Picture();
  picture.receive({ ...frame, snapshot: "main", paths: ["a", "u/b"], marks: [1, JUST_FAILED] });
  picture.receive({ ...frame, marks: [1, RUNNING] });
  expect(picture.flush()).toBe(true);
  expect([toneOf(picture.markAt("u/b")), flashOf(picture.markAt("u/b"))]).toEqual(["running", "failure"]);
  expect(picture.flush()).toBe(false);
  expect(picture.markAt("u/b")).toBe(RUNNING);
});

test("null is a value, and an entry without one is removed", () => {
  const picture = new Picture();
  picture.receive({
    ...frame,
    values: [
      { key: "a", value: null },
      { key: "b", value: 1 },
    ],
  });
  picture.receive({ ...frame, values: [{ key: "b" }] });
  expect(picture.scopes.get("")).toEqual(new Map([["a", null]]));
});
