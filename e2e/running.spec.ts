import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe";
import type { Editor } from "./support/editor";
import { binary } from "./support/server";
import { expect, test } from "./support/test";

const storedSetup = async (editor: Editor, name = "main") => JSON.parse(await editor.api("GET", `/runs/${name}/setup`));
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
  await editor.field("Run").selectOption("Set up or remove…");
  await editor.button("Remove this run").click();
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

test("an input's choices steer a running tree, and a cleared one is guessed again", async ({ editor, page }) => {
  await editor.open(`<ReactiveSequence><AlwaysRunning name="play" _while="phase == 'PLAY'"/>
    <AlwaysRunning name="set" _while="phase == 'SET' &amp;&amp; mode == 3"/>
    <AlwaysRunning name="charge" _while="power == CHARGING &amp;&amp; docked"/><AlwaysRunning/></ReactiveSequence>`);
  const choose = (key: string, name: string) =>
    editor.field(`Choices for ${key}`).getByRole("button", { name }).click();
  await page.getByRole("tab", { name: "Inputs" }).click();
  await expect(page.getByText("guess", { exact: true })).toHaveCount(5);
  await editor.button("Start").click();
  await choose("power", "CHARGING");
  await choose("docked", "true");
  await editor.type("Input phase", "OVER");
  await editor.expectTone("charge", "running");
  await choose("mode", "3");
  await choose("phase", "SET");
  await editor.expectTone("set", "running");
  await expectAccessible(page, ".inputs");
  await editor.button("Clear the input phase").click();
  await editor.expectTone("play", "running");
  expect(Object.keys((await storedSetup(editor)).inputs[""])).toEqual(["docked", "mode", "power"]);
});

test("a leaf's simulated result is changed from its card, by a click or by R", async ({ editor, page }) => {
  await editor.open("<Fallback><IsStuck/><Spin/></Fallback>");
  await editor.card("IsStuck").getByTitle("Simulated").click();
  await expect(editor.card("IsStuck")).toContainText("fails");
  await editor.card("Spin").click();
  await page.keyboard.press("r");
  await page.keyboard.press("r");
  await page.keyboard.press("ControlOrMeta+Enter");
  await editor.expectTone("Spin", "running");
  expect(Object.values((await storedSetup(editor)).nodes)).toEqual([{ result: "FAILURE" }, { result: "RUNNING" }]);
});

test("the awaited event is offered and sent, and the lists lead to their nodes", async ({ editor, page }) => {
  await editor.open(`<Sequence><WaitForEvent name="first" event="go" payload="{where}"/><Log name="say" message="{where}"/>
    <WaitForEvent name="second" event="dock"/></Sequence>`);
  await editor.button("Start").click();
  await editor.expectTone("first", "running");
  await page.keyboard.press("v");
  await expect(editor.field("Events of this graph").getByRole("button")).toHaveText(["go awaited now", "dock"]);
  await expectAccessible(page, "dialog");
  await editor.type("Payload", "north");
  await page.getByRole("tab", { name: "Running" }).click();
  await page.getByRole("tabpanel", { name: "Running" }).getByRole("button", { name: "second" }).click();
  await expect(editor.field("Name")).toHaveValue("second");
  await page.getByRole("tab", { name: "Running" }).press("ArrowRight");
  await page.getByRole("tabpanel", { name: "Log" }).getByRole("button", { name: "north" }).click();
  await expect(editor.field("Name")).toHaveValue("say");
  await expectAccessible(page, '[aria-label="Run details"]');
});

test("a real run is marked, and holds its revision until the edits are applied", async ({ editor, page }) => {
  await editor.open(`<Sleep msec="600000"/>`);
  await editor.field("Run").selectOption("New run…");
  await page.getByRole("radio", { name: /^real/ }).check();
  await expectAccessible(page, "dialog");
  await editor.type("Name", "main");
  await expect(editor.toast).toContainText("there is a run “main” already");
  await editor.type("Name", "robot");
  await expect(page.getByText("REAL", { exact: true })).toBeVisible();
  await editor.button("Start").click();
  await editor.card("Sleep").click();
  await editor.type("msec", "1");
  await expect(editor.button("Apply edits")).toBeVisible();
  expect(await storedRun(editor, "robot")).toMatchObject({ state: "running", revision: 1 });
  await editor.button("Apply edits").click();
  await editor.expectTone("Sleep", "success");
  expect(await storedSetup(editor)).toEqual({});
});

test("a setup is exported for graft run, and imported without making the run real", async ({ editor, page }, info) => {
  await editor.open(`<ScriptCondition code="serial == 9007199254740993"/>`);
  await page.getByRole("tab", { name: "Inputs" }).click();
  await editor.type("Input serial", "9007199254740993");
  await editor.field("Run").selectOption("Set up or remove…");
  await editor.type("Rate", "7.5");
  await expectAccessible(page, "dialog");
  const download = page.waitForEvent("download");
  await editor.button("Export the setup").click();
  const exported = await (await download).path();
  await writeFile(info.outputPath("graph.json"), await editor.api("GET", "/export?format=json"));
  const flags = ["--simulate", "--setup", exported];
  expect(String(execFileSync(binary, ["run", info.outputPath("graph.json"), ...flags]))).toContain("SUCCESS");

  await editor.button("Reset the setup").click();
  await expect.poll(() => storedSetup(editor)).toEqual({});
  const text = (await readFile(exported, "utf8")).replace("{", '\ufeff{"real": true,');
  const chooser = page.waitForEvent("filechooser");
  await editor.button("Import a setup").click();
  await (await chooser).setFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(text, "utf16le") });
  await expect(editor.toast).toContainText("Imported a.json");
  expect((await editor.api("GET", "/runs/main/setup")).trim()).toBe(
    `{"rate_hz":7.5,"inputs":{"":{"serial":9007199254740993}}}`,
  );
});
