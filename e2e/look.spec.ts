import { expectAccessible } from "./support/axe";
import { cardsOf, paintedWith } from "./support/canvas";
import { boundsOf } from "./support/editor";
import { expect, test } from "./support/test";

test("cards show status, progress and values, in both themes", async ({ editor, page }) => {
  await editor.open(`<Sequence><Script code="goal := 7"/><Fallback><AlwaysFailure/><Look at="{goal}" _skipIf="true"/>
    <Sleep msec="60000"/></Fallback></Sequence>`);
  await editor.button("Start").click();
  const tones = { Script: "success", AlwaysFailure: "failure", Look: "skipped", Sleep: "running" };
  for (const [name, tone] of Object.entries(tones)) {
    await expect(editor.card(name).getByRole("img", { name: tone })).toBeVisible();
  }
  await expect(editor.card("Sequence")).toContainText("2 of 2");
  await expect(editor.card("Sleep")).toContainText("s left");
  await expect(editor.card("Look")).toContainText("goal: 7");
  await expectAccessible(page, ".canvas");
});

test("edits that the run does not have are marked until it has them", async ({ editor, page }) => {
  await editor.open("<Sequence><AlwaysRunning/><Inverter><A/></Inverter></Sequence>");
  await editor.button("Start").click();
  await editor.expectTone("AlwaysRunning", "running");
  await editor.card("A").click();
  await page.keyboard.press("Delete");
  await expect(cardsOf(page).filter({ hasText: "not applied" })).toHaveText([/Inverter/]);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(page.getByText("not applied")).toBeHidden();
});

test("the layout turns top down and stays so, and an edit elsewhere moves nothing in view", async ({
  editor,
  page,
}) => {
  await editor.open("<Sequence><Fallback><A/></Fallback><B/></Sequence>");
  await page.keyboard.press("L");
  await page.reload();
  await editor.card("B").click();
  const [root, before] = [await boundsOf(editor.card("Sequence")), await boundsOf(editor.card("B"))];
  expect(before.y).toBeGreaterThan(root.y + root.height);
  expect((await boundsOf(editor.card("Fallback"))).y).toBe(before.y);

  const parent = await editor.card("Sequence").getAttribute("data-id");
  const first = await editor.card("Fallback").getAttribute("data-id");
  await editor.api("POST", "/diffs", {
    diff: { add_nodes: { c: { type: "C" } }, place: [{ node: "c", parent, before: first }] },
  });
  await expect(editor.card("C")).toBeVisible();
  expect(await boundsOf(editor.card("B"))).toEqual(before);
});

test("a comparison is marked on cards, in the outline, on the minimap and from afar", async ({ editor, page }) => {
  await editor.open("<Sequence><A/><B/><Fallback><C/></Fallback></Sequence>");
  const [a, b, fallback] = await Promise.all(
    ["A", "B", "Fallback"].map((name) => editor.card(name).getAttribute("data-id")),
  );
  const place = [a, "d"].map((node) => ({ node, parent: fallback }));
  await editor.api("POST", "/diffs", { diff: { remove_nodes: [b], add_nodes: { d: { type: "D" } }, place } });
  await editor.button("History").click();
  await page.getByRole("button", { name: /revision 2/ }).click();
  await page.getByRole("tab", { name: "Outline" }).click();
  for (const [name, difference] of Object.entries({ A: "moved", B: "removed", D: "added" })) {
    await expect(editor.card(name).getByRole("img", { name: difference })).toBeVisible();
    await expect(
      page.getByRole("treeitem", { name, exact: true }).getByRole("img", { name: difference }),
    ).toBeVisible();
  }
  await expectAccessible(page, ".canvas");
  await editor.drag(editor.card("C"), "after", editor.card("D"));
  await expect(editor.toast).toContainText("cannot be edited");
  await editor.expectShape("Sequence(Fallback(C A D))");
  for (let step = 0; step < 8; step++) await page.keyboard.press("-");
  for (const canvas of [".backdrop", ".minimap canvas"]) {
    for (const token of ["--success", "--failure"])
      await expect.poll(() => paintedWith(page.locator(canvas), token)).toBeDefined();
  }
});
