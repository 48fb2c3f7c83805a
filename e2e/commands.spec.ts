import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./support/axe";
import { chooseFromMenu, keys, selectCards } from "./support/editing";
import { projectRoot } from "./support/server";
import { expect, test } from "./support/test";

const TREE = "<Sequence><A/><Fallback><B/><C/></Fallback><D/></Sequence>";

test("the context menu has what fits, and acts on the whole selection", async ({ editor, page }) => {
  await editor.open(TREE);
  const item = (name: string) => page.getByRole("menuitem", { name, exact: true });
  await editor.card("A").click({ button: "right" });
  await expect(item("Rename")).toBeVisible();
  await expect(item("Remove and keep the children")).toBeHidden();
  await expectAccessible(page, ".context-menu");
  await keys(editor, "Escape");
  await selectCards(editor, "A", "D");
  await chooseFromMenu(editor, editor.card("A"), "Delete");
  await editor.expectShape("Sequence(Fallback(B C))");
  await page.locator(".surface").click({ button: "right", position: { x: 400, y: 120 } });
  await item("Undo").click();
  await editor.card("B").click();
  await keys(editor, "Shift+F10", "w", "Enter", "[inv]", "Enter");
  await editor.expectShape("Sequence(A Fallback(Inverter(B) C) D)");
  await keys(editor, "ContextMenu", "ArrowUp", "Enter");
  await editor.expectShape("Sequence(A Fallback(C) D)");
});

test("the menu works in the outline, from afar, and in a subtree that is open in place", async ({ editor, page }) => {
  await editor.open({ Main: '<Sequence><A/><B/><SubTree ID="Visit"/></Sequence>', Visit: "<Look/>" });
  await page.getByRole("tab", { name: "Outline" }).click();
  await chooseFromMenu(editor, page.getByRole("treeitem", { name: "A", exact: true }), "Delete");
  await editor.expectShape("Sequence(B Visit)");
  await chooseFromMenu(editor, editor.card("Visit"), "Fold or unfold the branch");
  await chooseFromMenu(editor, editor.card("Look"), "Wrap in a new node");
  await keys(editor, "[inv]", "Enter");
  await expect(editor.card("Inverter")).toHaveAttribute("aria-selected", "true");
  await editor.card("Visit").click();
  await keys(editor, "Shift+X");
  await editor.expectShape("Sequence(B Inverter(Look))");
  await keys(editor, "Escape", "f", ...Array(8).fill("-"));
  await expect(editor.card("B")).toBeHidden();
  await page.locator(".surface").click({ button: "right" });
  await expect(page.getByRole("menu", { name: "Node" })).toBeVisible();
});

test("the command list runs a command by name", async ({ editor, page }) => {
  await editor.open(TREE);
  await editor.card("A").click();
  await keys(editor, "Mod+K");
  await expectAccessible(page, "dialog");
  await keys(editor, "[move later]", "Enter", "Mod+K", "[wrap]", "Enter", "[inv]", "Enter");
  await editor.expectShape("Sequence(Fallback(B C) Inverter(A) D)");
});

test("trees are made, renamed with their callers, duplicated, made main and deleted", async ({ editor, page }) => {
  await editor.open({ Main: '<Sequence><SubTree ID="Visit"/></Sequence>', Visit: "<Inverter><A/></Inverter>" });
  await page.getByRole("tab", { name: "Trees" }).click();
  await expectAccessible(page, ".left");
  await editor.button("Visit").dblclick();
  await keys(editor, "[Call]", "Enter");
  await editor.expectShape("Sequence(Call)");
  await editor.button("Actions for Call").click();
  await keys(editor, "d", "Enter", "Enter");
  await chooseFromMenu(editor, editor.button("Call_2"), "Make this the main tree");
  await editor.expectShape("Inverter(A)");
  await chooseFromMenu(editor, editor.button("Call"), "Delete this tree");
  await expect(editor.toast).toContainText("a node still calls");
  await editor.button("New tree").click();
  await keys(editor, "[Fresh]", "Enter");
  await expect(page.getByText("This tree is empty")).toBeVisible();
  await expect.poll(async () => Object.keys((await editor.stored()).trees)).toEqual(["Call_2", "Fresh", "Main"]);
});

test.describe(() => {
  test.use({ userAgent: "Linux" });

  test("docs/editor.md lists every command with its keys", async ({ editor, page }, { config }) => {
    await editor.open(TREE);
    await keys(editor, "Mod+K");
    const rows = await page
      .getByRole("dialog")
      .getByRole("option")
      .evaluateAll((options) =>
        options.map((option) => {
          const chords = [...option.querySelectorAll("kbd")].map(({ textContent }) => `\`${textContent}\``);
          return `| ${option.firstElementChild?.textContent} | ${chords.join(", ")} |\n`;
        }),
      );
    const file = join(projectRoot, "docs/editor.md");
    const written = readFileSync(file, "utf8");
    const [before, table, rest] = written.split(/(?<=\| Command \| Keys \|\n\|---\|---\|\n)((?:\|.*\n)*)/);
    if (["all", "changed"].includes(config.updateSnapshots)) writeFileSync(file, before + rows.join("") + (rest ?? ""));
    else expect(table, "run “npx playwright test commands -u” to bring the page up to date").toBe(rows.join(""));
  });
});
