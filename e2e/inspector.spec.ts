import { expect, test } from "./support/test";

test("every field of a node is stored", async ({ editor, page }) => {
  await editor.open(`<Sequence><Move speed="1" goal="dock"/><Other/></Sequence>`);
  await editor.card("Move").click();
  await editor.type("speed", "{limits.speed}");
  await editor.field("Value or key for goal").selectOption("key");
  await editor.field("Add a condition").selectOption("skipIf");
  await page.keyboard.type("docked");
  await page.keyboard.press("Enter");
  await editor.type("Note", "Slowly");
  await page.getByRole("checkbox", { name: "Disabled" }).check();
  await editor.field("Type").selectOption("Other");
  await editor.field("Name").fill("<b>drive</b>");
  await editor.card("Sequence").click();
  await expect(editor.card("<b>drive</b>")).toContainText("<b>drive</b>");
  await expect
    .poll(() => editor.storedNode("<b>drive</b>"))
    .toMatchObject({
      type: "Other",
      ports: { speed: { key: "limits", path: "speed" }, goal: { key: "dock" } },
      conditions: { skipIf: "docked" },
      note: "Slowly",
      disabled: true,
    });
});

test("numbers keep their digits through an edit, a reload and an undo", async ({ editor, page }) => {
  await editor.open(`<Sequence><Move id="0" speed="0"/></Sequence>`);
  await editor.card("Move").click();
  await editor.type("id", "9007199254740993");
  await editor.type("speed", "2.0");
  await editor.saved();
  await page.reload();
  await editor.card("Move").click();
  await expect(editor.field("id")).toHaveValue("9007199254740993");
  await page.keyboard.press("Delete");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(page.getByText("Saved · revision 5")).toBeVisible();
  expect(await editor.api("GET", "")).toContain(`"id":{"value":9007199254740993},"speed":{"value":2.0}`);
});

test("a script typo is stored and listed, and the run goes on with the last good revision", async ({
  editor,
  page,
}) => {
  await editor.open(`<Sequence><Script code="x := 1"/><AlwaysRunning/></Sequence>`);
  await editor.button("Start").click();
  await editor.expectTone("AlwaysRunning", "running");
  await editor.card("Script").click();
  await editor.type("code", "x := (1");
  await expect(editor.field("code")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("alert")).toContainText("stays on revision 1");
  await editor.expectTone("AlwaysRunning", "running");
  await editor.card("Sequence").click();
  await editor.button("Show problems").click();
  await page.getByRole("tabpanel", { name: "Problems" }).getByRole("button", { name: "Script" }).click();
  await editor.type("code", "x := (2)");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a key with a dot in its name is bound whole", async ({ editor }) => {
  await editor.open(`<SetBlackboard value="1" output_key="now"/>`);
  await editor.card("SetBlackboard").click();
  await editor.type("value", "{graft.time}");
  await expect
    .poll(async () => (await editor.storedNode("SetBlackboard"))?.ports?.value)
    .toEqual({ key: "graft.time" });
});
