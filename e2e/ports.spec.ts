import { expectAccessible } from "./support/axe";
import type { Editor } from "./support/editor";
import { expect, test } from "./support/test";

const portsOf = (editor: Editor, label: string) => expect.poll(async () => (await editor.storedNode(label))?.ports);

test("a field fits its port's type, and says what is wrong with a value", async ({ editor, page }) => {
  await editor.open(`<Repeat num_cycles="2"><RunOnce><Move id="1"/></RunOnce></Repeat>`);
  await editor.card("Repeat").click();
  await page.keyboard.press("i");
  await page.keyboard.type("2.5");
  await page.keyboard.press("Enter");
  await expect(editor.field("num_cycles")).toHaveAccessibleDescription("Use a whole number, such as 3.");
  await expectAccessible(page, ".inspector");
  await page.keyboard.press("Escape");
  await expect(editor.field("num_cycles")).toHaveValue("2");

  await editor.card("Move").click();
  for (const text of ["9223372036854775808", "[100000000000000000000]"]) {
    await editor.type("id", text);
    await expect(editor.field("id")).toHaveAccessibleDescription(/does not fit in 64 bits/);
  }
  await editor.type("id", "-9223372036854775808");
  await editor.field("id").fill("1e999");
  await editor.card("RunOnce").click();
  await expect(editor.toast).toContainText("“1e999” was not saved");
  await editor.field("then_skip").selectOption("false");
  await portsOf(editor, "RunOnce").toEqual({ then_skip: { value: false } });
  await expect(page.getByText("Saved · revision 3")).toBeVisible();
});

test("a port is switched to a key, which is completed", async ({ editor, page }) => {
  await editor.open(`<Sequence><Script code="patience := 5; pause := 1"/><Sleep msec="10"/></Sequence>`);
  await editor.card("Sleep").click();
  await editor.field("Value or key for msec").selectOption("key");
  await page.keyboard.type("pau");
  await expect(editor.field("Suggestions").getByRole("option")).toHaveText(["pause"]);
  await expectAccessible(page, ".inspector");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await portsOf(editor, "Sleep").toEqual({ msec: { key: "pause" } });
  await editor.field("msec").fill("pat");
  await editor.field("Suggestions").getByText("patience").click();
  await portsOf(editor, "Sleep").toEqual({ msec: { key: "patience" } });
});

test("a script is coloured and completed, and its error is marked where it is", async ({ editor, page }) => {
  await editor.open(`<Sequence><Script code="battery := 5"/><ScriptCondition code="true"/></Sequence>`);
  await editor.card("ScriptCondition").click();
  const script = page.locator(".cm-content");
  await script.click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("'🔋' != bat");
  await expect(page.getByRole("option", { name: "battery", exact: true })).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.type(" + wrong(1)");
  await page.keyboard.press("Enter");
  await portsOf(editor, "ScriptCondition").toEqual({ code: { value: "'🔋' != battery + wrong(1)" } });
  await expect(script.locator(".cm-lintRange-error")).toHaveText("wrong");
  await expect(script.getByText("battery")).toHaveCSS("color", "rgb(52, 85, 219)");
  await expectAccessible(page, ".inspector");

  await script.click();
  await page.keyboard.type("abandoned");
  await page.keyboard.press("Escape");
  await page.keyboard.press("q");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(script).toHaveText("true");
});

test("renaming a key renames its uses in its scope, as one step", async ({ editor, page }) => {
  await editor.open({
    Main: `<Sequence><Plan to="{goal}" _skipIf="goal == 'goal'"/><SubTree ID="Shared" _autoremap="true"/>
      <SubTree ID="Own" target="{goal}"/></Sequence>`,
    Shared: `<Script name="shared" code="goal += 1"/>`,
    Own: `<Script name="own" code="goal := target + @goal; taken := 1"/>`,
  });
  const before = await editor.stored();
  await editor.api("PUT", "/runs/main/setup", { inputs: { "": { goal: 4 } } });
  await editor.card("Plan").click();
  await editor.button("Rename the key goal").click();
  await editor.type("New name", "two words");
  await expect(page.getByRole("dialog")).toContainText("Use letters");
  await expectAccessible(page, "dialog");
  await editor.type("New name", "dock");
  await portsOf(editor, "own").toEqual({ code: { value: "goal := target + @dock; taken := 1" } });
  await portsOf(editor, "shared").toEqual({ code: { value: "dock += 1" } });
  await portsOf(editor, "Own").toEqual({ target: { key: "dock" } });
  expect((await editor.storedNode("Plan"))?.conditions).toEqual({ skipIf: "dock == 'goal'" });
  await expect.poll(() => editor.api("GET", "/runs/main/setup")).toContain(`"dock":4`);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(() => editor.stored()).toEqual(before);
});

test("a linked port says so, and the link can be followed and removed", async ({ editor }) => {
  await editor.open(`<Sequence><HasJob/><Drive/></Sequence>`);
  const link = { from: { node: "n2", port: "pickup" }, to: { node: "n3", port: "target" } };
  await editor.api("POST", "/diffs", { diff: { add_links: [link] } });
  await editor.card("Drive").click();
  await editor.button("← HasJob.pickup").click();
  await editor.button("Remove the link to Drive.target").click();
  await expect.poll(async () => (await editor.stored()).links).toBeUndefined();
});

test("a key is renamed in the scope of a subtree that is open in place", async ({ editor, page }) => {
  await editor.open({
    Main: `<Sequence><Outer at="{spot}"/><SubTree ID="Visit"/></Sequence>`,
    Visit: `<Inner at="{spot}"/>`,
  });
  await editor.card("Visit").click();
  await page.keyboard.press("e");
  await editor.card("Inner").click();
  await editor.button("Rename the key spot").click();
  await editor.type("New name", "place");
  await portsOf(editor, "Inner").toEqual({ at: { key: "place" } });
  await portsOf(editor, "Outer").toEqual({ at: { key: "spot" } });
});

test("a script can still be edited if its editor cannot be loaded", async ({ editor, page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route("**/codemirror.library.js", (route) => route.abort());
  await editor.open(`<Script code="x := 1"/>`);
  await editor.card("Script").click();
  await editor.type("code", "x := 2");
  await portsOf(editor, "Script").toEqual({ code: { value: "x := 2" } });
});
