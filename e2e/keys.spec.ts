// Which part of the page a key reaches.
import { selectedNames } from "./support/canvas";
import { expectOneStep, keys } from "./support/editing";
import { expect, test } from "./support/test";

const TREES = {
  Main: '<Sequence><Script name="A" code="x := 1"/><AlwaysRunning name="B"/><AlwaysSuccess name="C"/></Sequence>',
  Spare: "<AlwaysFailure/>",
};

test.beforeEach(async ({ editor }) => {
  await editor.open(TREES);
  await editor.card("A").click();
});

test("a sheet keeps keys from the nodes behind it, and takes undo and the command list", async ({ editor, page }) => {
  await keys(editor, "Mod+K", "[edit the variables]", "Enter", "[speed]", "Enter");
  await expect.poll(async () => (await editor.stored()).variables).toEqual({ speed: {} });
  await page.locator(".sheet .define-row input").first().click();
  await keys(editor, "Enter", "Backspace", "Mod+D", "Mod+Z");
  await expect(editor.toast).toContainText(/Undone: .*speed/);
  await editor.expectShape("Sequence(A B C)");
  await keys(editor, "Mod+K");
  await expect(page.getByRole("dialog", { name: "Commands" })).toBeVisible();
});

test("Delete among the blackboard's keys spares the selected node, and a run stops from a field", async ({
  editor,
  page,
}) => {
  await editor.button("Start").click();
  await editor.field("Filter keys").click();
  await keys(editor, "Escape", "Delete");
  await editor.field("Filter keys").click();
  await keys(editor, "Mod+.");
  await expect(page.getByText("Stopped")).toBeVisible();
  await editor.expectShape("Sequence(A B C)");
  await editor.card("A").click();
  await expectOneStep(editor, "Sequence(B C)", () => keys(editor, "Delete"));
});

test("F2 and Delete on the row of a tree act on that tree", async ({ editor, page }) => {
  await page.getByRole("tab", { name: "Trees" }).click();
  await editor.button("Spare").focus();
  await keys(editor, "F2", "Mod+A", "[Other]", "Enter");
  await editor.button("Other").focus();
  await keys(editor, "Delete");
  await expect.poll(async () => Object.keys((await editor.stored()).trees)).toEqual(["Main"]);
  await editor.expectShape("Sequence(A B C)");
});

test("Shift and an arrow select several siblings", async ({ editor, page }) => {
  await keys(editor, "Shift+ArrowDown", "Shift+ArrowDown");
  await expect.poll(() => selectedNames(page)).toEqual(["A", "B", "C"]);
  await keys(editor, "Shift+ArrowUp");
  await expectOneStep(editor, "Sequence(Fallback(A B) C)", () => keys(editor, "W", "[fallback]", "Enter"));
});

test("a key that cannot work in the history or offline says why", async ({ editor, page, server }) => {
  await keys(editor, "Delete", "H");
  await page.getByRole("button", { name: /revision 2/ }).click();
  await editor.card("A").click();
  await keys(editor, "A");
  await expect(editor.toast).toContainText("This is the history, which cannot be edited.");
  await server.kill();
  await expect(page.getByText("Offline")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Back to now");
  await keys(editor, "Escape", "Mod+S");
  await expect(editor.card("A")).toBeHidden();
  await expect(editor.toast).toContainText("once the server is back");
});
