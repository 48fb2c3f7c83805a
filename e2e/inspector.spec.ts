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

test("a syntax error is marked while it is typed, but not offline", async ({ editor, page, server }) => {
  await editor.open(`<Script code="a := 1"/>`);
  await editor.card("Script").click();
  const [code, mark] = [page.locator(".cm-content"), page.locator(".cm-lintRange-error")];
  await code.click();
  await page.keyboard.press("End");
  await page.keyboard.type(" + * 2");
  await expect(mark).toHaveText("*");
  expect((await editor.storedNode("Script"))?.ports).toEqual({ code: { value: "a := 1" } });
  for (let count = 0; count < 3; count++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("4 ");
  await expect(code).toHaveText("a := 1 + 4 * 2");
  await expect(mark).toHaveCount(0);
  await page.keyboard.type("/ / ");
  await expect(mark).toHaveText("/");
  await server.kill();
  await page.keyboard.type("/ ");
  await expect(mark).toHaveCount(0);
  await expect(code).toHaveText("a := 1 + 4 / / / * 2");
});

test("a type that cannot hold the node's children is refused", async ({ editor, page }) => {
  await editor.open(`<Sequence><A/><B/></Sequence>`);
  await editor.card("Sequence").click();
  await editor.field("Type").selectOption("Inverter");
  await expect(page.getByText("“Inverter” takes one child, and would have 2")).toBeVisible();
  await expect(editor.field("Type")).toHaveValue("Sequence");
  await editor.expectShape("Sequence(A B)");
});
