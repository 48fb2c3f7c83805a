import { expectAccessible } from "./support/axe";
import { expectOneStep, keys } from "./support/editing";
import { expect, test } from "./support/test";

test("A adds a child, Shift+A a sibling, and the + on a card opens the same picker", async ({ editor, page }) => {
  await editor.open("<Sequence><Fallback><A/></Fallback><B/></Sequence>");
  await editor.card("Fallback").click();
  await expectOneStep(editor, "Sequence(Fallback(A ReactiveSequence) B)", () => keys(editor, "a", "[rs]", "Enter"));
  await editor.card("Fallback").click();
  await expectOneStep(editor, "Sequence(Fallback(A) Inverter B)", () => keys(editor, "Shift+A", "[inv]", "Enter"));
  await editor.card("Fallback").hover();
  await editor.button("Add a child to Fallback").click();
  const picker = page.getByRole("dialog", { name: "Add inside “Fallback”" });
  await expectAccessible(page, ".picker");
  await picker.getByRole("option", { name: /^Parallel\s*control/ }).click();
  await editor.expectShape("Sequence(Fallback(A Parallel) B)");
  await keys(editor, "a", "[seq]", "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(editor.card("Parallel")).toHaveAttribute("aria-selected", "true");
});

test("an unknown name offers a new type, and a name and ports can follow the type", async ({ editor }) => {
  await editor.open("<Sequence><Undock/></Sequence>");
  await keys(editor, "a", '[Dock "Go home" at={base} speed=0.5]', "Tab", "[IsFull]", "Tab", "[sleep 250]", "Tab");
  await keys(editor, "[Busy]", "ArrowDown", "Tab", "[script n := 1 + 2]", "Enter");
  await editor.expectShape("Sequence(Undock Go home IsFull Sleep Busy Script)");
  expect((await editor.stored()).types).toEqual({
    Dock: { kind: "action", ports: { at: { direction: "in" }, speed: { direction: "in" } } },
    IsFull: { kind: "condition" },
    Busy: { kind: "condition" },
  });
  expect((await editor.storedNode("Go home"))?.ports).toEqual({ at: { key: "base" }, speed: { value: 0.5 } });
  expect((await editor.storedNode("Sleep"))?.ports).toEqual({ msec: { value: 250 } });
  expect((await editor.storedNode("Script"))?.ports).toEqual({ code: { value: "n := 1 + 2" } });
});

test("a script can follow its port's name, as the picker's help shows", async ({ editor }) => {
  await editor.open("<Sequence/>");
  await keys(editor, "a", '[Script "A" code="n := 1"]', "Tab", '[Script "B" code=n := 2]', "Tab");
  await keys(editor, '[ScriptCondition "C" code==3]', "Enter");
  await editor.expectShape("Sequence(A B C)");
  for (const [name, value] of Object.entries({ A: "n := 1", B: "n := 2", C: "code==3" }))
    expect((await editor.storedNode(name))?.ports).toEqual({ code: { value } });
});

const PATROL =
  "ReactiveFallback(" +
  "Sequence(IsLow Dock Charge Undock) " +
  "Sequence(IsBlocked Stop Sleep) " +
  "Repeat(Sequence(" +
  "RetryUntilSuccessful(Drive) Fallback(IsClear Report) Timeout(Scan) Parallel(Drive Photo) Inverter(IsLow) Sleep)))";

test("a patrol of 25 nodes is built by keyboard alone", async ({ editor, page, server }) => {
  await page.goto(server.url);
  await editor.button("New graph").press("Enter");
  await expect(page.getByText("This tree is empty")).toBeVisible();
  // Tab adds a node and goes on; "<" stands for Shift+Tab, which steps out of a branch.
  const words = `rf seq IsLow Dock Charge Undock < s IsBlocked Stop sl_500 < rep_3 s
    ret_2 Drive f IsClear Report < t_900 Scan p dr Photo < i isl sl_100`.split(/\s+/);
  const steps = words.flatMap((word) => (word === "<" ? "Shift+Tab" : [`[${word.replace("_", " ")}]`, "Tab"]));
  const keystrokes = await keys(editor, "a", ...steps.slice(0, -1), "Enter");
  await editor.expectShape(PATROL);
  expect(Object.keys((await editor.stored()).nodes)).toHaveLength(25);
  expect(keystrokes).toBe(133);
  await keys(editor, "Mod+Enter");
  await editor.expectTone("Dock", "success");
});

test("a patrol of 25 nodes is built by mouse", async ({ editor, page, server }) => {
  await page.goto(server.url);
  await editor.button("New graph").click();
  const palette = page.getByRole("complementary", { name: "Building blocks" });
  const entry = (name: string) => palette.getByRole("button", { name, exact: true });
  /** A click adds near the selection. Only a new type's name is typed. */
  const add = async (...names: string[]) => {
    for (const name of names) {
      if (name.startsWith("+")) await editor.field("Search nodes").fill(name.slice(1));
      await (name.startsWith("+") ? palette.getByRole("button", { name: /^New / }).first() : entry(name)).click();
    }
  };
  const dropOn = async (label: string, name: string) => {
    await editor.button("Fit").click();
    await editor.drag(entry(name), "inside", editor.card(label));
  };
  await add("ReactiveFallback", "Sequence", "+IsLow", "+Dock", "+Charge", "+Undock");
  await dropOn("ReactiveFallback", "Sequence");
  await add("+IsBlocked", "+Stop", "Sleep");
  await dropOn("ReactiveFallback", "Repeat");
  await add("Sequence", "RetryUntilSuccessful", "+Drive", "Fallback", "+IsClear", "+Report");
  await editor.drag(entry("Timeout"), "after", editor.card("Fallback"));
  await add("+Scan", "Parallel", "Drive", "+Photo");
  await editor.drag(entry("Inverter"), "after", editor.card("Parallel"));
  await add("IsLow", "Sleep");
  await editor.expectShape(PATROL);
});
