import { expectAccessible } from "./support/axe";
import type { Editor } from "./support/editor";
import { expect, test } from "./support/test";

const storedRun = async (editor: Editor) => JSON.parse(await editor.api("GET", "/runs/main"));

test("writing the blackboard steers the tree, and keeps digits", async ({ editor, page }) => {
  await editor.open(`<Sequence><Script code="low := false; pose := {x: 1, y: [2]}"/><ReactiveFallback>
    <ScriptCondition code="low"/><AlwaysRunning/></ReactiveFallback></Sequence>`);
  await editor.button("Start").click();
  await editor.button("Parts of pose").click();
  await editor.button("Parts of pose.y").click();
  await editor.type("Value of pose.y.0", "2.0");
  await editor.field("New key").fill("serial");
  await editor.type("New value", "9223372036854775807");
  await editor.type("Value of low", "true");
  await editor.expectTone("ScriptCondition", "success");
  await editor.expectTone("AlwaysRunning", "halted");
  await expect(editor.field("Value of serial")).toHaveValue("9223372036854775807");
  expect(await editor.api("GET", "/runs/main")).toContain(`"pose":{"x":1,"y":[2.0]}`);
  await expectAccessible(page, ".blackboard");
});

test("keys are listed by scope, flash, light their nodes and can be removed", async ({ editor, page }) => {
  await editor.open({
    Main: `<Sequence><Script code="count := 1"/><SubTree ID="Visit"/></Sequence>`,
    Visit: `<Sequence><Script name="inner" code="count := 2; seen := true"/><AlwaysRunning/></Sequence>`,
  });
  await editor.button("Start").click();
  const board = page.locator(".blackboard");
  await expect(board.getByRole("heading")).toHaveText(["Main tree", "Visit"]);
  await editor.button("seen").click();
  await expect(editor.button("seen")).toHaveAttribute("aria-pressed", "true");
  await expect(editor.card("inner")).toHaveAttribute("data-lit", "writes");
  await expect(board.getByRole("heading")).toHaveText(["Visit", "Main tree"]);

  const flashed = page.waitForFunction(() =>
    [...document.querySelectorAll(".value-row")].some((row) => row.getAnimations().length),
  );
  await editor.api("PATCH", "/runs/main/blackboard", { count: 5 });
  await flashed;
  await editor.button("seen").hover();
  await editor.button("Remove seen").click();
  await expect(editor.button("seen")).toBeHidden();
  expect(Object.values((await storedRun(editor)).scopes)).toEqual([{ count: 2 }]);
});

test("thousands of keys make few rows, and the filter finds any", async ({ editor, page }) => {
  await editor.open("<AlwaysRunning/>");
  await editor.button("Start").click();
  await editor.expectTone("AlwaysRunning", "running");
  const keys = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`key${index}`, index]));
  await editor.api("PATCH", "/runs/main/blackboard", keys);
  await expect(page.locator(".value-row")).toHaveCount(100);
  await page.keyboard.press("b");
  await page.keyboard.type("4321");
  await expect(page.locator(".value-row")).toHaveCount(1);
  await editor.type("Value of key4321", "7");
  await expect.poll(async () => (await storedRun(editor)).blackboard.key4321).toBe(7);
});
