import { cardsOf, holdBetween, pointOn, selectedNames } from "./support/canvas";
import { expect, test } from "./support/test";

const TREE = "<Sequence><A/><B/><C/><Inverter><D/></Inverter><Fallback><E/></Fallback></Sequence>";

test("a click, Shift+click and the lasso select", async ({ editor, page }) => {
  await editor.open(TREE);
  await editor.card("A").click();
  for (const name of ["C", "E", "A"]) await editor.card(name).click({ modifiers: ["Shift"] });
  expect(await selectedNames(page)).toEqual(["C", "E"]);
  await editor.card("C").click();
  expect(await selectedNames(page)).toEqual(["C"]);

  const lasso = async () =>
    holdBetween(page, await pointOn(editor.card("A"), 1.2, -0.5), await pointOn(editor.card("B")));
  await page.keyboard.down("Shift");
  await lasso();
  await expect.poll(() => selectedNames(page)).toEqual(["A", "B", "C"]);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await selectedNames(page)).toEqual(["C"]);
  await lasso();
  await expect.poll(() => selectedNames(page)).toEqual(["A", "B", "C"]);
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await page.keyboard.press("Delete");
  await editor.expectShape("Sequence(Inverter(D) Fallback(E))");
});

test("the arrows follow the direction of the layout", async ({ editor, page }) => {
  await editor.open(TREE);
  const after = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return selectedNames(page);
  };
  expect(await after("ArrowRight", "ArrowRight", "ArrowDown")).toEqual(["B"]);
  expect(await after("L", "ArrowRight", "ArrowRight", "ArrowDown")).toEqual(["D"]);
  expect(await after("ArrowUp", "Space", "ArrowDown")).toEqual(["D"]);
  expect(await after("Escape")).toEqual([]);
});

test("several nodes move as one edit, in the order of the tree, or say why not", async ({ editor, page }) => {
  await editor.open(TREE);
  await editor.card("C").click();
  await editor.card("A").click({ modifiers: ["Shift"] });
  await editor.hold(editor.card("C"), "inside", editor.card("Inverter"));
  await expect(page.locator(".ghost")).toContainText("takes one child");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await editor.hold(editor.card("C"), "before", editor.card("E"));
  await expect(page.locator(".ghost")).toContainText("Move 2 nodes before “E”");
  await page.mouse.up();
  await editor.expectShape("Sequence(B Inverter(D) Fallback(A C E))");
  expect(await selectedNames(page)).toEqual(["A", "C"]);
  await page.keyboard.press("ControlOrMeta+Z");
  await editor.expectShape("Sequence(A B C Inverter(D) Fallback(E))");
});

test("nodes move in a tree that is laid out top down", async ({ editor, page }) => {
  await editor.open(TREE);
  await page.keyboard.press("L");
  const drop = async (name: string, target: string, across: number, down: number) => {
    await holdBetween(page, await pointOn(editor.card(name)), await pointOn(editor.card(target), across, down));
    await page.mouse.up();
  };
  await drop("A", "B", 0.9, 0.5);
  await editor.expectShape("Sequence(B A C Inverter(D) Fallback(E))");
  await drop("Fallback", "C", 0.5, -0.3);
  await editor.expectShape("Sequence(B A Fallback(E C) Inverter(D))");
  await drop("Fallback", "E", 0.1, 0.5);
  await expect(editor.toast).toContainText("cannot go into its own branch");
});

test("a node moves into a subtree that is open in place, but its caller does not", async ({ editor }) => {
  await editor.open({ Main: `<Sequence><A/><SubTree ID="Go"/></Sequence>`, Go: "<Fallback><B/></Fallback>" });
  await editor.button("Open Go in place").click();
  await editor.button("Fit").click();
  await editor.drag(editor.card("Go"), "after", editor.card("B"));
  await expect(editor.toast).toContainText("cannot go into its own branch");
  await editor.drag(editor.card("A"), "after", editor.card("B"));
  await editor.expectShape("Sequence(Go)");
  expect((await editor.storedNode("Fallback"))?.children).toHaveLength(2);
  await expect(editor.card("A")).toHaveAttribute("aria-selected", "true");
});

test("a node moves from too far away for cards", async ({ editor, page }) => {
  await editor.open("<Sequence><A/><B/><C/></Sequence>");
  const [middleX, middleY] = await pointOn(page.locator(".surface"));
  const points = [await pointOn(editor.card("A")), await pointOn(editor.card("C"), 0.5, 1)];
  for (let step = 0; step < 8; step++) await page.keyboard.press("-");
  await expect(cardsOf(page)).toHaveCount(0);
  const scale = await page.locator(".world").evaluate((world) => {
    const { a, d } = new DOMMatrix(world.style.transform);
    return { x: a, y: d };
  });
  const afar = ([x = 0, y = 0]: number[] = []): [number, number] => [
    middleX + (x - middleX) * scale.x,
    middleY + (y - middleY) * scale.y,
  ];
  await holdBetween(page, afar(points[0]), afar(points[1]));
  await page.mouse.up();
  await editor.expectShape("Sequence(B C A)");
  await expect(cardsOf(page)).toHaveCount(0);
});
