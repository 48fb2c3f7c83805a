import { boundsOf } from "./support/editor";
import { expect, test } from "./support/test";

const TREE = "<Sequence><A/><Fallback><B/><C/></Fallback><D/></Sequence>";
const SHAPE = "Sequence(A Fallback(B C) D)";

test("a tree is built from nothing by mouse and keyboard, and runs", async ({ editor, page, server }) => {
  await page.goto(server.url);
  await editor.button("New graph").click();
  await expect(page.getByText("This tree is empty")).toBeVisible();
  await editor.drag(editor.button("Sequence"), "inside", page.getByRole("listbox"));
  await editor.drag(editor.button("Sleep"), "inside", editor.card("Sequence"));
  await editor.type("msec", "10");
  await page.keyboard.press("a");
  await page.keyboard.type("OpenDoor");
  await page.keyboard.press("Enter");
  await editor.expectShape("Sequence(Sleep OpenDoor)");
  expect((await editor.stored()).types).toEqual({ OpenDoor: { kind: "action" } });
  await editor.button("Start").click();
  await editor.expectTone("OpenDoor", "success");
  await expect(page.getByText(/^Succeeded · step/)).toBeVisible();
});

for (const [source, where, target, shape] of [
  ["D", "before", "A", "Sequence(D A Fallback(B C))"],
  ["A", "after", "B", "Sequence(Fallback(B A C) D)"],
  ["A", "inside", "Fallback", "Sequence(Fallback(B C A) D)"],
  ["Fallback", "edge", "D", "Sequence(A Fallback(B C D))"],
] as const) {
  test(`dragging ${source} to ${where} ${target} is one undo step`, async ({ editor, page }) => {
    await editor.open(TREE);
    await editor.drag(editor.card(source), where, editor.card(target));
    await editor.expectShape(shape);
    await page.keyboard.press("ControlOrMeta+Z");
    await editor.expectShape(SHAPE);
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    await editor.expectShape(shape);
  });
}

test("a decorator dropped on an edge wraps the node, the root too", async ({ editor }) => {
  await editor.open("<Sequence><A/></Sequence>");
  await editor.drag(editor.button("Inverter"), "edge", editor.card("A"));
  await editor.drag(editor.button("Repeat"), "edge", editor.card("Sequence"));
  await editor.expectShape("Repeat(Sequence(Inverter(A)))");
});

test("a drag is previewed, Escape cancels it, and a refusal says why", async ({ editor, page }) => {
  await editor.open(TREE);
  await editor.hold(editor.card("D"), "before", editor.card("A"));
  await expect(page.getByText("Move “D” before “A”")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await editor.drag(editor.card("Fallback"), "after", editor.card("B"));
  await expect(editor.toast).toContainText("cannot go into its own branch");
  await expect(editor.button("Undo")).toBeDisabled();
  await editor.expectShape(SHAPE);
});

test("a node dropped on empty canvas is loose until it is dragged back", async ({ editor, page }) => {
  await editor.open(TREE);
  await editor.drag(editor.card("A"), "after", page.getByRole("listbox"));
  await editor.expectShape("Sequence(Fallback(B C) D)");
  expect((await editor.storedNode("A"))?.home).toBe("Main");
  await editor.drag(editor.card("A"), "before", editor.card("Fallback"));
  await editor.expectShape(SHAPE);
  expect((await editor.storedNode("A"))?.home).toBeUndefined();
});

test("keys walk, reorder and delete, and the toast undoes", async ({ editor, page }) => {
  await editor.open(TREE);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Alt+ArrowUp"]) await page.keyboard.press(key);
  await editor.expectShape("Sequence(Fallback(B C) A D)");
  await page.keyboard.press("Delete");
  await editor.expectShape("Sequence(A D)");
  expect(Object.keys((await editor.stored()).nodes)).toHaveLength(3);
  await editor.toast.getByRole("button", { name: "Undo" }).click();
  await editor.expectShape("Sequence(Fallback(B C) A D)");
});

test("what the user is working on stays put when the tree grows", async ({ editor, page }) => {
  await editor.open(TREE);
  await editor.card("Fallback").click();
  const before = await boundsOf(editor.card("Fallback"));
  await editor.button("Add a child to Fallback").click();
  await page.keyboard.type("sleep");
  await page.keyboard.press("Enter");
  await editor.expectShape("Sequence(A Fallback(B C Sleep) D)");
  expect(await boundsOf(editor.card("Fallback"))).toEqual(before);
});
