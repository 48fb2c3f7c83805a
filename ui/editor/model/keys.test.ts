import { expect, test } from "@playwright/test";
import type { Port } from "../wire.gen";
import { keysInScript, keyUses } from "./keys";

const words = (uses: { key: string; access: string }[]) => uses.map(({ key, access }) => `${access} ${key}`).join(", ");

test("a script's keys are told from its text, fields and functions", () => {
  const script = "a := min(b.x, 'c d') .. @e; f.g[0] = {h: i ? j : 1e3}; k += graft.time == true";
  expect(words(keysInScript(script))).toBe("write a, read b, read @e, both f, read i, read j, both k, read graft.time");
  for (const { key, at } of keysInScript(script)) expect(script.startsWith(key, at)).toBe(true);
});

test("a node uses keys through bindings, key ports, scripts and conditions", () => {
  const described: Record<string, Port> = {
    out: { direction: "out" },
    entry: { direction: "in", type: "key" },
    code: { type: "script" },
  };
  const node = {
    type: "T",
    ports: {
      out: { key: "=" },
      entry: { value: "{a}" },
      code: { value: "b := 1" },
      x: { key: "c" },
      y: { value: "d" },
    },
    conditions: { skipIf: "e" },
  };
  expect(words(keyUses(node, (port) => described[port]))).toBe("write out, read a, write b, unknown c, read e");
});
