import { expect, test } from "@playwright/test";
import { bindingText, keysOf, readBinding } from "./ports";

const known = keysOf({
  format: 1,
  trees: {},
  nodes: { a: { type: "A", ports: { p: { key: "arm.pose" }, q: { key: "arm" } } } },
  variables: { "map.points": {} },
});

for (const binding of [
  { key: "graft.time" },
  { key: "arm.pose" },
  { key: "arm.pose", path: "x" },
  { key: "arm", path: "poses" },
  { key: "map.points", path: "[0].x" },
  { key: "unknown", path: "a.b" },
  { key: ".hidden" },
]) {
  test(`{${bindingText(binding)}} is read as the key ${binding.key}`, () => {
    expect(readBinding(`{${bindingText(binding)}}`, false, {}, known)).toEqual(binding);
  });
}

test("a port's text is read by its type and mode", () => {
  expect(readBinding("12", false, { type: "string" }, known)).toEqual({ value: "12" });
  expect(readBinding("12", false, { type: "int" }, known)).toEqual({ value: 12 });
  expect(readBinding("{goal}", false, {}, known)).toEqual({ key: "goal" });
  expect(readBinding(`{"x": 1}`, false, {}, known)).toEqual({ value: { x: 1 } });
  expect(readBinding(" ", true, {}, known)).toBeNull();
  for (const text of ["pose.x", "points[0].y", "@goal"]) {
    expect(bindingText(readBinding(text, true, {}, known) ?? undefined)).toBe(text);
  }
});
