// Panels that are open at the same time, on a small laptop's screen.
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
