import { expectAccessible } from "./support/axe";
import { bushyTree, cardsOf, paintedWith, selectedNames } from "./support/canvas";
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
  await editor.card("second").hover();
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

const TWO_CALLS = {
  Main: `<Sequence><SubTree ID="Go" name="first" to="1"/><SubTree ID="Go" name="second" to="2"/></Sequence>`,
  Go: `<Fallback><ScriptCondition name="There" code="to == 1"/><AlwaysRunning name="Drive"/></Fallback>`,
};

test("a folded branch stays put and says what runs in it", async ({ editor, page }) => {
  await editor.open(
    `<Sequence><AlwaysSuccess/><Fallback><AlwaysFailure/><AlwaysRunning name="Drive"/></Fallback></Sequence>`,
  );
  await editor.button("Start").click();
  const before = await boundsOf(editor.card("Fallback"));
  await editor.card("Fallback").click();
  await page.keyboard.press("Space");
  await expect(editor.card("Drive")).toBeHidden();
  await expect(editor.card("Fallback")).toContainText("▸ Drive");
  expect(await boundsOf(editor.card("Fallback"))).toEqual(before);
  await expect(editor.button("Unfold Fallback")).toHaveText("2");
  await editor.button("Unfold Fallback").click();
  await editor.expectTone("Drive", "running");
  await editor.expectShape("Sequence(AlwaysSuccess Fallback(AlwaysFailure Drive))");
});

test("subtrees open in place, each with its own status, and can be edited there", async ({ editor, page }) => {
  await editor.open(TWO_CALLS);
  await editor.button("Start").click();
  await editor.button("Open first in place").click();
  await editor.card("second").click();
  await page.keyboard.press("E");
  await editor.expectTone(editor.card("There").first(), "success");
  await editor.expectTone(editor.card("There").last(), "failure");
  await expectAccessible(page, ".canvas");

  await editor.card("Drive").last().click();
  await expect(page).toHaveURL(/node=\w+%2F\w+/);
  await page.reload();
  await expect(editor.card("Drive")).toHaveAttribute("aria-selected", "true");
  await editor.expectTone("Drive", "running");
  await page.keyboard.press("Delete");
  await expect.poll(() => editor.storedNode("Drive")).toBeUndefined();
  await expect(page.getByRole("navigation")).toContainText("main tree");
});

test("Back and Forward return to the tree, the node and the view", async ({ editor, page }) => {
  await editor.open(TWO_CALLS);
  await page.keyboard.press("-");
  const before = await boundsOf(editor.card("second"));
  await editor.card("second").dblclick({ position: { x: 60, y: 8 } });
  await editor.card("Drive").click();
  await expect(page).toHaveURL(/tree=Go&via=\w+&node=/);
  await page.goBack();
  await expect.poll(() => selectedNames(page)).toEqual(["second"]);
  expect(await boundsOf(editor.card("second"))).toEqual(before);
  await page.goForward();
  await expect.poll(() => selectedNames(page)).toEqual(["Drive"]);
  await page.keyboard.press("Shift+Enter");
  await expect.poll(() => selectedNames(page)).toEqual(["second"]);
});

test("a huge tree opens folded, shows where it runs, and is wide when fitted", async ({ editor, page }) => {
  await editor.open(bushyTree(4, 10, 7654));
  await expect(cardsOf(page)).toHaveCount(11);
  await editor.button("Start").click();
  await expect(cardsOf(page).filter({ hasText: "▸ n7654" })).toHaveCount(1);
  await page.keyboard.press("G");
  await expect(editor.card("n7654")).toBeInViewport();
  await page.keyboard.press("Shift+E");
  await page.keyboard.press("F");
  await expect(cardsOf(page)).toHaveCount(0);
  await expect
    .poll(async () => (await paintedWith(page.locator(".backdrop"), "--running"))?.width)
    .toBeGreaterThan(250);
  await page.keyboard.press("Shift+Space");
  await page.keyboard.press("Shift+G");
  await expect(editor.card("n7654")).toBeInViewport();
});

test("the outline is a tree that the keyboard walks, with rows only for what is in view", async ({ editor, page }) => {
  await editor.open(bushyTree(4, 10));
  await page.keyboard.press("O");
  const outline = page.getByRole("tree");
  const current = outline.getByRole("treeitem", { selected: true });
  await expect(outline).toBeFocused();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(current).toHaveAttribute("aria-expanded", "false");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(current).toHaveAttribute("aria-level", "3");
  await page.keyboard.press("Shift+E");
  await page.keyboard.press("End");
  await expect(current).toHaveAccessibleName("n9999");
  await expect(current).toBeInViewport();
  await expect(editor.card("n9999")).toBeInViewport();
  expect(await outline.getByRole("treeitem").count()).toBeLessThan(60);
  await expectAccessible(page, ".left");
  await outline.getByRole("treeitem", { name: "n9990" }).click();
  await page.keyboard.press("Delete");
  await expect.poll(() => editor.storedNode("n9990")).toBeUndefined();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("a run can be started, watched, pinched and entered", async ({ editor, page, context }) => {
    await editor.open(TWO_CALLS);
    await editor.button("Start").tap();
    await editor.expectTone("second", "running");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await editor.button("Open second in place").tap();
    await editor.button("Fit").tap();
    await editor.expectTone("Drive", "running");

    const before = await boundsOf(editor.card("second"));
    const screen = await context.newCDPSession(page);
    const fingers = (apart: number) => [-apart, apart].map((x) => ({ x: 195 + x, y: before.y }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await boundsOf(editor.card("second"))).width).toBeCloseTo(2 * before.width, 0);
    await expectAccessible(page);
    await editor.expectShape("Sequence(first second)");
  });
});
