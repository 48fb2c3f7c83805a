import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { extract, keysOfBranches } from "../ui/editor/editing/gestures/extract";
import { inline } from "../ui/editor/editing/gestures/inline";
import { after, Dice, SAMPLE_KEYS, sampleGraph, sceneOf } from "../ui/editor/editing/gestures/samples";
import { branchOf, callersOf, childrenOf, parentsOf, treeOf } from "../ui/editor/model/graph";
import type { Graph } from "../ui/editor/wire.gen";
import { expectAccessible } from "./support/axe";
import { expectOneStep, keys, selectCards } from "./support/editing";
import { binary } from "./support/server";
import { expect, test } from "./support/test";

const TREE = '<Sequence><A/><Fallback><B/><C/></Fallback><D speed="2"/></Sequence>';

test("nodes are wrapped and unwrapped, several at once too", async ({ editor }) => {
  await editor.open(TREE);
  for (const [labels, steps, shape] of [
    [["A"], ["w", "[inv]", "Enter"], "Sequence(Inverter(A) Fallback(B C) D)"],
    [["D", "Fallback"], ["w", "[par]", "Enter"], "Sequence(A Parallel(Fallback(B C) D))"],
    [["B", "C"], ["w", "[rep 2]", "Enter"], "Sequence(A Fallback(Repeat(Fallback(B C))) D)"],
    [["Sequence"], ["w", "[Watchdog]", "Enter"], "Watchdog(Sequence(A Fallback(B C) D))"],
    [["Fallback"], ["Shift+W"], "Sequence(A B C D)"],
  ] as const) {
    await keys(editor, "Escape", "f");
    await selectCards(editor, ...labels);
    await expectOneStep(editor, shape, () => keys(editor, ...steps));
  }
  await editor.card("Sequence").click();
  await keys(editor, "Shift+W");
  await expect(editor.toast).toContainText("A tree has one root");
});

test("a change of type keeps children and ports, and D disables", async ({ editor }) => {
  await editor.open(TREE);
  await editor.card("Fallback").click();
  await keys(editor, "t", "[par]", "Enter");
  await editor.card("D").click();
  await keys(editor, "t", "[Drive]", "Enter");
  await editor.expectShape("Sequence(A Parallel(B C) Drive)");
  await selectCards(editor, "A", "Drive");
  await keys(editor, "d");
  await expect
    .poll(() => editor.storedNode("Drive"))
    .toMatchObject({ ports: { speed: { value: "2" } }, disabled: true });
  expect((await editor.storedNode("A"))?.disabled).toBe(true);
});

test("Alt+arrows move nodes along, out and in", async ({ editor }) => {
  await editor.open(TREE);
  await selectCards(editor, "B", "C");
  for (const [key, shape] of [
    ["Alt+ArrowLeft", "Sequence(A Fallback B C D)"],
    ["Alt+ArrowDown", "Sequence(A Fallback D B C)"],
    ["Alt+ArrowUp", "Sequence(A Fallback B C D)"],
    ["Alt+ArrowRight", "Sequence(A Fallback(B C) D)"],
  ] as const) {
    await keys(editor, key);
    await editor.expectShape(shape);
  }
  await keys(editor, "Alt+ArrowUp");
  await expect(editor.toast).toContainText("cannot go any earlier");
  await keys(editor, "l", "Alt+ArrowUp", "Alt+ArrowRight");
  await editor.expectShape("Sequence(A Fallback D B C)");
});

test("a running action goes on while it is wrapped, moved along and unwrapped", async ({ editor }) => {
  const start = '<Script code="done := 1"/>';
  await editor.open(`<Sequence>${start}<Sleep msec="600000" _onHalted="halted := true"/><B/></Sequence>`);
  await editor.button("Start").click();
  await editor.expectTone("Sleep", "running");
  await editor.card("Sleep").click();
  const run = async () => JSON.parse(await editor.api("GET", "/runs/main"));
  for (const [index, steps] of [["w", "[inv]", "Enter"], ["Alt+ArrowDown"], ["Shift+W"]].entries()) {
    await keys(editor, ...steps);
    await expect.poll(async () => (await run()).revision).toBe(index + 2);
  }
  await editor.expectShape("Sequence(Script B Sleep)");
  expect((await run()).blackboard.halted).toBeUndefined();
  await keys(editor, "d");
  await expect.poll(async () => (await run()).blackboard.halted).toBe(true);
});

test("a subtree is extracted with its ports, and inlined again", async ({ editor, page }) => {
  const script = (name: string, code: string) => `<Script name="${name}" code="${code}"/>`;
  const parts = [script("A", "x := 1"), script("B", "t := x"), script("C", "y := t"), script("D", "z := y")];
  await editor.open(`<Sequence>${parts.join("")}</Sequence>`);
  const before = await editor.storedNode("B");
  await selectCards(editor, "B", "C");
  await keys(editor, "x", "[Main]", "Enter");
  await expect(page.getByRole("alert")).toContainText("already");
  await expect(page.getByRole("checkbox", { name: /^t\s*used only here/ })).not.toBeChecked();
  await expectAccessible(page, "dialog");
  await keys(editor, "Mod+A", "[Middle]", "Enter");
  await editor.expectShape("Sequence(A Middle D)");
  expect((await editor.stored()).trees.Middle?.ports).toEqual({ x: { direction: "in" }, y: { direction: "out" } });
  expect((await editor.storedNode("Middle"))?.ports).toEqual({ x: { key: "x" }, y: { key: "y" } });
  await keys(editor, "Shift+X", "Shift+W");
  await editor.expectShape("Sequence(A B C D)");
  expect(await editor.storedNode("B")).toEqual(before);
});

test("extracting and inlining leave the engine's trace of random graphs as it was", () => {
  const cases: { name: string; graph: Graph }[] = [];
  for (let seed = 1; seed <= 150; seed++) {
    const dice = new Dice(seed * 104729);
    const graph = sampleGraph(dice);
    cases.push({ name: `${seed} original`, graph });
    const tree = dice.pick(["Main", "Main", "Outer"]);
    const first = dice.pick(branchOf(graph, graph.trees[tree]?.root));
    const siblings = childrenOf(graph, parentsOf(graph).get(first) ?? "");
    const ids = [first, ...siblings.slice(siblings.indexOf(first) + 1).slice(0, dice.below(2))];
    const scene = sceneOf(graph, tree);
    const own = keysOfBranches(scene, ids).flatMap(({ key, isOwn }) => (isOwn ? key : []));
    const extracted = after(graph, extract(scene, ids, "New", new Set(own)));
    cases.push({ name: `${seed} extracted`, graph: extracted });
    const back = after(extracted, inline(sceneOf(extracted, tree), callersOf(extracted, "New")));
    cases.push({ name: `${seed} and back`, graph: back });
    const calls = [...callersOf(graph, "Inner"), ...callersOf(graph, "Outer")];
    const outcome = inline(
      scene,
      calls.filter((id) => treeOf(graph, id) === tree),
    );
    if ("diff" in outcome) cases.push({ name: `${seed} inlined`, graph: after(graph, outcome) });
  }
  const file = test.info().outputPath("cases.jsonl");
  const stubs = { Work: ["RUNNING", "SUCCESS", "SUCCESS", "FAILURE"] };
  writeFileSync(file, cases.map((each) => JSON.stringify({ ...each, steps: 10, dt_ms: 10, stubs })).join("\n"));
  const recorded = execFileSync(binary, ["test", "--record", file], { encoding: "utf8", maxBuffer: 1 << 28 });
  let original = "";
  for (const line of recorded.trim().split("\n")) {
    const { name, expect: steps } = JSON.parse(line);
    const trace = JSON.stringify(steps, ["status", "calls", "blackboard", ...SAMPLE_KEYS]);
    if (name.endsWith("original")) original = trace;
    expect(trace, name).toBe(original);
    expect(trace, name).not.toContain("ERROR");
  }
  expect(cases.filter(({ name }) => name.endsWith("inlined")).length).toBeGreaterThan(30);
});
