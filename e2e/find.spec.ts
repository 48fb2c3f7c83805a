import { expectAccessible } from "./support/axe";
import { selectedNames } from "./support/canvas";
import { expect, test } from "./support/test";

const TREES = {
  Main: `<Sequence><Script name="Choose" code="goal := 7"/><SubTree ID="Go" name="first" to="{goal}"/>
    <SubTree ID="Go" name="second" to="3"/><Report _skipIf="goal == 0"/></Sequence>`,
  Go: `<Sequence><Look at="{to}"/><Script name="Forget" code="goal := 0"/></Sequence>`,
};

test("names, types, ports and scripts are found in all trees", async ({ editor, page }) => {
  await editor.open(TREES);
  const found = page.getByRole("listbox", { name: "Found" }).getByRole("option");
  await page.keyboard.press("ControlOrMeta+F");
  const field = page.getByRole("combobox", { name: "Find" });
  await page.keyboard.type("GOAL");
  await expect(found).toHaveText([/Choose/, /first/, /Report/, /Forget/]);
  await expectAccessible(page, ".find");
  await field.fill("script := 0");
  await expect(found).toHaveText([/Forget/]);
  await field.fill("nowhere");
  await expect(page.getByText("Nothing matches")).toBeVisible();
  await field.fill("{to}");
  await expect(editor.card("second")).toHaveAttribute("data-lit", "inside");
  await page.keyboard.press("Enter");
  await expect.poll(() => selectedNames(page)).toEqual(["Look"]);
  await page.keyboard.press("Escape");
  await expect(field).toBeHidden();
  await page.keyboard.press("Delete");
  await expect.poll(() => editor.storedNode("Look")).toBeUndefined();
});

test("a click on a key lights its readers and writers, under whatever name", async ({ editor, page }) => {
  await editor.open(TREES);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await editor.button("Open first in place").click();
  await editor.button("Open second in place").click();
  await editor.button("Fit").click();
  const lit = () =>
    page
      .locator(".card[data-lit]")
      .evaluateAll((all) => all.map((card) => `${card.ariaLabel} ${card.dataset.lit}`).sort());
  const users = ["Choose writes", "Look uses", "Report reads", "first uses"];
  await editor.card("Choose").getByText("goal", { exact: true }).click();
  await expect.poll(lit).toEqual(users);
  await expectAccessible(page, ".canvas");
  await page.keyboard.press("Escape");
  await expect.poll(lit).toEqual([]);
  await editor.card("Look").first().getByText("{to}").click();
  await expect.poll(lit).toEqual(users);
  await editor.card("Look").last().getByText("to", { exact: true }).click();
  await expect.poll(lit).toEqual(["Look uses"]);
});

test("the node that made a tree go into recovery is one key away", async ({ editor, page }) => {
  await editor.open({
    Main: `<Fallback><SubTree ID="Go"/><AlwaysRunning name="Recover"/></Fallback>`,
    Go: `<Sequence><AlwaysSuccess name="Plan"/><AlwaysFailure name="Follow"/></Sequence>`,
  });
  await editor.button("Start").click();
  await expect(editor.card("Go")).toContainText("✕ Follow");
  await page.keyboard.press("Shift+F");
  await expect.poll(() => selectedNames(page)).toEqual(["Follow"]);
});

test("a problem leads to its node, in whatever tree", async ({ editor, page }) => {
  await editor.open({ Main: `<SubTree ID="Go"/>`, Go: `<Script name="Broken" code="1 +"/>` });
  await expect(editor.card("Go").getByTitle("There is a problem further in")).toBeVisible();
  await page.keyboard.press("P");
  await expectAccessible(page, ".right");
  await page.keyboard.press("Enter");
  await expect.poll(() => selectedNames(page)).toEqual(["Broken"]);
});

test("a problem of a type leads to its definition", async ({ editor, page }) => {
  await editor.open("<AlwaysSuccess/>");
  await editor.api("POST", "/diffs", { diff: { set_types: { Dock: { kind: "action", script: "1 +" } } } });
  await page.getByRole("tab", { name: /Problems/ }).click();
  await page
    .getByRole("button", { name: /Type Dock/ })
    .first()
    .click();
  await expect(page.locator(".cm-content").first()).toHaveText("1 +");
});

test("a problem of a file leads to its line", async ({ editor, page, server }) => {
  const xml = `<root BTCPP_format="4">\n<BehaviorTree ID="Main"><A/></BehaviorTree>\n<TreeNodeModel/>\n</root>`;
  const { id } = JSON.parse(await server.request("POST", "/api/graphs?name=Test", xml));
  await page.goto(`${server.url}/graphs/${id}`);
  await editor.saved();
  await page.keyboard.press("P");
  await page.getByRole("button", { name: /:3/ }).click();
  await expect(page.locator(".cm-activeLine")).toHaveText("<TreeNodeModel/>");
});
