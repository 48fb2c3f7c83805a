import type { Editor } from "./support/editor";
import { expect, test } from "./support/test";

const storedRun = async (editor: Editor, name = "main") => JSON.parse(await editor.api("GET", `/runs/${name}`));

test("the controls step, resume, pause, stop and configure a run", async ({ editor, page }) => {
  await editor.open("<Sequence><AlwaysSuccess/><AlwaysRunning/></Sequence>");
  await editor.button("Step").click();
  await expect(page.getByText("Paused · step 1", { exact: true })).toBeVisible();
  await editor.expectTone("AlwaysSuccess", "success");
  await expect(editor.card("Sequence")).toContainText("2 of 2");
  await editor.button("Resume").click();
  await editor.field("Steps a second").selectOption("50");
  await editor.button("Loop").click();
  await editor.button("Pause").click();
  await expect.poll(() => storedRun(editor)).toMatchObject({ state: "paused" });
  expect(JSON.parse(await editor.api("GET", "/runs/main/setup"))).toEqual({ rate_hz: 50, loop: true });
  await editor.button("Stop").click();
  await expect(page.getByText("Stopped")).toBeVisible();
});

test("writing the blackboard steers the tree, and keeps digits", async ({ editor }) => {
  await editor.open(`<Sequence><Script code="low := false; pose := {x: 1, y: 2}"/><ReactiveFallback>
    <ScriptCondition code="low"/><AlwaysRunning/></ReactiveFallback></Sequence>`);
  await editor.button("Start").click();
  await editor.button("pose").click();
  await editor.type("y", "2.0");
  await editor.field("New key").fill("serial");
  await editor.type("New value", "9223372036854775807");
  await editor.type("low", "true");
  await editor.expectTone("ScriptCondition", "success");
  await editor.expectTone("AlwaysRunning", "halted");
  await expect(editor.field("serial")).toHaveValue("9223372036854775807");
  expect(await editor.api("GET", "/runs/main")).toContain(`"pose":{"x":1,"y":2.0}`);
});

test("a simulated leaf's result, duration and outputs are chosen by node or by type", async ({ editor }) => {
  await editor.open(`<Fallback><Try name="one"/><Try name="two"/><Plan path="{route}"/></Fallback>`);
  await editor.card("one").click();
  await editor.field("Simulate for").selectOption("types");
  await editor.button("Fail").click();
  await editor.type("Duration in seconds", "0");
  await editor.card("Plan").click();
  await editor.page.getByText("Values that it writes").click();
  await editor.type("Simulated path", "north");
  await editor.button("Start").click();
  await editor.expectTone("two", "failure");
  await expect(editor.card("Plan")).toContainText("route: north");
  expect(JSON.parse(await editor.api("GET", "/runs/main/setup")).types).toEqual({
    Try: { result: "FAILURE", duration_ms: 0 },
  });
});

test("an error names its node, and runs are separate", async ({ editor, page }) => {
  await editor.open(`<Sequence><Script name="divide" code="zero := 0; x := 1 / zero"/></Sequence>`);
  await editor.button("Start").click();
  await editor.button("Go to divide").click();
  await editor.expectTone("divide", "error");
  await editor.field("Run").selectOption("New run…");
  await page.keyboard.type("second");
  await page.keyboard.press("Enter");
  await editor.expectTone("divide", "idle");
  expect(await storedRun(editor, "second")).toMatchObject({ state: "stopped" });
  await editor.field("Run").selectOption("Remove this run");
  await editor.expectTone("divide", "error");
  await expect(editor.field("Run")).not.toContainText("second");
});

test("an input is guessed until it is given, and is then kept for every start", async ({ editor, page }) => {
  await editor.open(`<ScriptCondition code="battery > 20"/>`);
  await editor.button("Start").click();
  await editor.expectTone("ScriptCondition", "failure");
  await page.getByRole("tab", { name: "Inputs" }).click();
  await editor.type("Input battery", "80");
  await editor.button("Start").click();
  await editor.expectTone("ScriptCondition", "success");
  expect(JSON.parse(await editor.api("GET", "/runs/main/setup")).inputs).toEqual({ "": { battery: 80 } });
});

test("a link to a run that is gone shows the main one", async ({ editor, page }) => {
  await editor.open("<AlwaysRunning/>");
  await page.goto(`${page.url()}#run=gone`);
  await page.reload();
  await expect(editor.toast).toContainText("no run “gone”");
  await editor.button("Start").click();
  await editor.expectTone("AlwaysRunning", "running");
});
