import { expect, test } from "./support/test";

const TREE = "<Sequence><A/><B/></Sequence>";

test("undo takes back only one's own edit", async ({ editor, secondTab }) => {
  await editor.open(TREE);
  const other = await secondTab();
  await editor.card("A").click();
  await editor.type("Name", "mine");
  await other.card("B").click();
  await other.type("Name", "theirs");
  await expect(editor.card("theirs")).toBeVisible();
  await editor.button("Undo").click();
  await editor.expectShape("Sequence(A theirs)");
});

test("an undo that would overwrite someone's later work is refused, and says so", async ({ editor, secondTab }) => {
  await editor.open(TREE);
  const other = await secondTab();
  await editor.card("A").click();
  await editor.type("Name", "mine");
  await other.card("mine").click();
  await other.type("Name", "theirs");
  await expect(editor.card("theirs")).toBeVisible();
  await editor.button("Undo").click();
  await expect(editor.toast).toContainText("Your edit was not saved");
  await expect(editor.card("theirs")).toBeVisible();
  await editor.expectShape("Sequence(theirs B)");
});

test("someone who is typing is told when the field is changed, or its node deleted", async ({ editor, page }) => {
  await editor.open(TREE);
  await editor.card("A").click();
  await editor.field("Name").fill("mine");
  await editor.api("POST", "/diffs", { diff: { set_nodes: { n2: { name: "theirs" } } } });
  await expect(editor.card("theirs")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(editor.toast).toContainText("your text has replaced theirs");
  await editor.expectShape("Sequence(mine B)");
  await editor.toast.getByRole("button", { name: "Undo" }).click();
  await editor.expectShape("Sequence(theirs B)");

  await editor.field("Note").fill("unfinished");
  await editor.api("POST", "/diffs", { diff: { remove_nodes: ["n2"] } });
  await expect(editor.toast).toContainText("“theirs” was deleted while you typed");
});

test("edits made while the server is down are saved when it is back", async ({ editor, page, server }) => {
  await editor.open(TREE);
  await server.kill();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await editor.drag(editor.card("B"), "before", editor.card("A"));
  await editor.type("Name", "first");
  await expect(page.getByText("Offline · 2 unsaved")).toBeVisible();
  await server.start();
  await editor.expectShape("Sequence(first A)");
  await editor.saved();
});

test("a rename and a deletion of the graph reach its editors", async ({ editor, secondTab }) => {
  await editor.open(TREE);
  const other = await secondTab();
  await editor.type("Graph name", "Patrol");
  await expect(other.page).toHaveTitle("Patrol · Graft");
  await editor.api("DELETE", "");
  await expect(other.page.getByRole("alert")).toContainText("has been deleted");
});

test("a rollback can be undone, and the export follows", async ({ editor, page }) => {
  await editor.open(TREE);
  await editor.saveVersion("both");
  await editor.card("B").click();
  await page.keyboard.press("Delete");
  await editor.rollBackTo("both");
  await editor.expectShape("Sequence(A B)");
  await editor.toast.getByRole("button", { name: "Undo" }).click();
  await editor.expectShape("Sequence(A)");
  expect(JSON.parse(String(await editor.export("JSON")))).toEqual(await editor.stored());
});

test("an export that fails says why", async ({ editor, page, server }) => {
  await editor.open(TREE);
  await server.kill();
  await editor.button("Import and export").click();
  await page.getByRole("button", { name: "Export XML" }).click();
  await expect(editor.toast).toContainText("Could not export: The server cannot be reached");
});
