import { readFile, rm, writeFile } from "node:fs/promises";
import { test as base, expect } from "./support/test";

const PATROL = `<root>
  <BehaviorTree ID="Patrol">
    <Sequence>
      <!-- First the door. -->
      <OpenDoor force="0.20"/>
      <Drive/>
    </Sequence>
  </BehaviorTree>
</root>
`;
const MINE = PATROL.replace("0.20", "0.5");
const THEIRS = PATROL.replace("<Drive/>", "<Drive/>\n      <Dock/>");
const REFUSAL = /409 \(Conflict\)/;

/** Each test has the editor open on a file that is being served. */
const test = base.extend<{ file: string }>({
  file: [
    async ({ page, server }, use, info) => {
      const file = info.outputPath("patrol.xml");
      await writeFile(file, PATROL);
      await server.kill();
      server.files = [file];
      await server.start();
      await page.goto(server.url);
      const row = page.getByRole("list", { name: "Files being served" });
      await expect(row).toContainText("patrol.xml");
      await row.getByRole("link", { name: "patrol", exact: true }).click();
      await expect(page.getByRole("button", { name: "Up to date" })).toBeVisible();
      await expect(page.getByRole("banner")).toContainText("patrol.xml");
      await use(file);
    },
    { auto: true },
  ],
});

test("an edit shows as unwritten until a version is saved, and a rollback writes too", async ({ editor, file }) => {
  await editor.saveVersion("first");
  await editor.card("OpenDoor").click();
  await editor.type("force", "0.5");
  await expect(editor.button("Unwritten changes")).toBeVisible();
  expect(await readFile(file, "utf8")).toBe(PATROL);
  await editor.saveVersion("second");
  await expect(editor.button("Up to date")).toBeVisible();
  expect(await readFile(file, "utf8")).toBe(MINE);
  await editor.rollBackTo("first");
  expect(await readFile(file, "utf8")).toBe(PATROL);
});

test("changes on disk arrive, and a broken or deleted file is a notice", async ({ editor, page, file }) => {
  await writeFile(file, THEIRS);
  await expect(editor.card("Dock")).toBeVisible();
  await writeFile(file, THEIRS.replace("</Sequence>", "</Fallback>"));
  await expect(page.getByRole("alert")).toContainText("patrol.xml:8:");
  await expect(editor.card("Dock")).toBeVisible();
  await rm(file);
  await editor.button("Deleted on disk").click();
  await editor.button("Write the file again").click();
  await expect(editor.button("Up to date")).toBeVisible();
  expect(await readFile(file, "utf8")).toBe(THEIRS);
});

for (const [side, text, shape] of [
  ["Changed in Graft", MINE, "Sequence(OpenDoor Drive)"],
  ["Changed on disk", THEIRS, "Sequence(OpenDoor Drive Dock)"],
] as const) {
  test(`a conflict is settled for “${side}”`, async ({ editor, page, file, expectedErrors }) => {
    expectedErrors.push(REFUSAL);
    await editor.card("OpenDoor").click();
    await editor.type("force", "0.5");
    await expect(editor.button("Unwritten changes")).toBeVisible();
    await writeFile(file, THEIRS);
    await editor.button("Save version").click();
    await page.keyboard.type("v");
    await page.keyboard.press("Enter");
    const alarm = page.getByText(/^The version is saved, but .* was not written/);
    await expect(alarm).toBeVisible();
    expect(await readFile(file, "utf8")).toBe(THEIRS);

    await editor.button("Choose which to keep").click();
    await expect(editor.field("Changed on disk")).toContainText("Dock");
    await editor.field(side).getByRole("button").click();
    await expect(editor.button("Up to date")).toBeVisible();
    await expect(alarm).toBeHidden();
    await editor.expectShape(shape);
    expect(await readFile(file, "utf8")).toBe(text);
  });
}

test("a server started without the file says so", async ({ editor, server }) => {
  await server.kill();
  server.files = [];
  await server.start();
  await expect(editor.button("Not served")).toBeVisible();
});

test("what the robot cannot run is marked, warned of, and listed on export", async ({ editor, page }) => {
  await expect(page.getByText("For BehaviorTree.CPP 3 (assumed")).toBeVisible();
  await expect(editor.button("Fallback")).toBeVisible();
  await editor.card("Drive").click();
  await editor.button("Script Not in BehaviorTree.CPP 3").click();
  await expect(editor.toast).toContainText("BehaviorTree.CPP 3 has no Script");
  await editor.export("XML");
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText("Script");
});
