// Panels that are open at the same time, on a small laptop's screen.
import { holdBetween } from "./support/canvas";
import { keys } from "./support/editing";
import { boundsOf } from "./support/editor";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

test("the banner, a sheet, the finder, the plot and the running node hide none of each other", async ({
  editor,
  page,
}) => {
  await editor.open('<Sequence><Script code="x := 1"/><AlwaysRunning/></Sequence>');
  await editor.button("Start").click();
  await page.getByRole("button", { name: /^Plot/ }).click();
  await editor.card("Sequence").click();
  await keys(editor, "A", "[inverter]", "Enter", "Mod+K", "[edit the variables]", "Enter", "Mod+F");
  await expect(page.getByRole("alert")).toContainText("until the errors are fixed");
  const parts = [".banner", ".sheet", ".find", ".plot", ".now-running", ".zoom-controls", ".breadcrumbs"];
  for (const part of parts) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  const all = await Promise.all(parts.map(async (part) => ({ part, ...(await boundsOf(page.locator(part))) })));
  const clashes = all.flatMap((a, index) =>
    all
      .slice(0, index)
      .filter((b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height)
      .map((b) => `${a.part} and ${b.part}`),
  );
  expect(clashes).toEqual([]);
});

test("the selected node stays in view when the XML takes half of the canvas", async ({ editor }) => {
  await editor.open(`<Sequence>${"<AlwaysSuccess/>".repeat(7)}<AlwaysFailure/></Sequence>`);
  await editor.card("AlwaysFailure").click();
  await keys(editor, "Mod+E");
  await expect(editor.button("Close the XML view")).toBeVisible();
  await expect(editor.card("AlwaysFailure")).toBeInViewport({ ratio: 1 });
});

test("a node that the arrows lead to is not under the minimap or a toast", async ({ editor, page }) => {
  await editor.open(`<Sequence>${"<AlwaysSuccess/>".repeat(29)}<AlwaysFailure/></Sequence>`);
  await keys(editor, "ArrowRight", "ArrowRight", "Mod+C");
  const first = await boundsOf(page.locator('.card[aria-selected="true"]'));
  const toast = await boundsOf(page.locator(".toast"));
  const minimap = await boundsOf(page.locator(".minimap"));
  const bottomOfLast = () => boundsOf(editor.card("AlwaysFailure")).then(({ y, height }) => y + height);
  await keys(editor, ...Array<string>(29).fill("ArrowDown"));
  expect(await bottomOfLast()).toBeLessThan(toast.y);
  await holdBetween(page, [900, 300], [900 + minimap.x + 30 - first.x, 300]);
  await page.mouse.up();
  await keys(editor, "ArrowUp", "ArrowDown");
  expect(await bottomOfLast()).toBeLessThan(minimap.y);
});
