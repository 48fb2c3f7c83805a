import { boundsOf } from "./support/editor";
import { expect, test } from "./support/test";

test("the view pans, zooms and fits", async ({ editor, page }) => {
  await editor.open("<Sequence><A/><B/></Sequence>");
  const bounds = () => boundsOf(editor.card("A"));
  const start = await bounds();
  await page.mouse.move(700, 200);
  await page.mouse.down();
  await page.mouse.move(760, 230, { steps: 3 });
  await page.mouse.up();
  expect(await bounds()).toEqual({ ...start, x: start.x + 60, y: start.y + 30 });
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await bounds()).width).toBeLessThan(start.width);
  await editor.button("Fit").click();
  expect(await bounds()).toEqual(start);
});

test("a large tree has cards only for what is in view, and the minimap goes anywhere", async ({ editor, page }) => {
  const leaves = Array.from({ length: 3000 }, (_, index) => `<AlwaysSuccess name="n${index}"/>`);
  await editor.open(`<Sequence>${leaves.join("")}</Sequence>`);
  const cards = page.getByRole("listbox").getByRole("option");
  await expect(editor.card("n0")).toBeVisible();
  expect(await cards.count()).toBeLessThan(50);
  await page.getByTitle("The whole tree").click({ position: { x: 75, y: 15 } });
  await expect(cards.first()).toHaveAccessibleName(/^n\d{3}$/);
  await editor.button("Fit").click();
  await expect(cards).toHaveCount(0);
});

test("each instance of a subtree shows its own status and values, and the URL keeps the place", async ({
  editor,
  page,
}) => {
  await editor.open({
    Main: `<Sequence><Script code="goal := 7"/>
      <SubTree ID="Go" name="first" to="{goal}"/><SubTree ID="Go" name="second"/></Sequence>`,
    Go: `<Sequence><Look at="{to}"/><AlwaysRunning/></Sequence>`,
  });
  await editor.button("Start").click();
  await editor.card("first").dblclick();
  await editor.expectTone("AlwaysRunning", "running");
  await expect(editor.card("Look")).toContainText("to: 7");
  await page.getByRole("navigation").getByRole("button", { name: "Main" }).click();
  const second = await editor.card("second").getAttribute("data-id");
  await editor.button("Enter second").click();
  await editor.expectTone("AlwaysRunning", "idle");
  await expect(page).toHaveURL(new RegExp(`via=${second}$`));
  await page.reload();
  await expect(page.getByRole("navigation")).toContainText("second");
});

test("a new tree can be filled and then called from the main one", async ({ editor, page }) => {
  await editor.open("<Sequence><A/></Sequence>");
  await page.getByRole("tab", { name: "Trees" }).click();
  await editor.type("New tree", "Dock");
  await editor.button("Start with a Fallback").click();
  await editor.button("Main").click();
  await page.getByRole("tab", { name: "Nodes" }).click();
  await editor.button("Dock").click();
  await editor.expectShape("Sequence(A Dock)");
  const { trees, nodes } = await editor.stored();
  expect(nodes[trees.Dock?.root ?? ""]?.type).toBe("Fallback");
});

test("the command list runs a command by name", async ({ editor, page }) => {
  await editor.open("<AlwaysRunning/>");
  await page.keyboard.press("ControlOrMeta+K");
  await page.keyboard.type("start");
  await page.keyboard.press("Enter");
  await editor.expectTone("AlwaysRunning", "running");
});
