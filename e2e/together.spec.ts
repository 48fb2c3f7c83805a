import type { Revision } from "../ui/editor/wire.gen";
import { expectAccessible } from "./support/axe";
import { Editor } from "./support/editor";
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

const authors = async (editor: Editor) =>
  (JSON.parse(await editor.api("GET", "/revisions")) as Revision[]).map(({ author }) => author);

async function remove(editor: Editor, label: string): Promise<void> {
  await editor.card(label).click();
  await editor.page.keyboard.press("Delete");
}

test("people see each other's names, selections and edits", async ({ editor, page, browser, server }) => {
  await editor.open(TREE);
  const ann = new Editor(await browser.newPage(), server);
  await ann.page.goto(page.url());
  await ann.page.getByRole("button", { name: "Change your name" }).click();
  await expectAccessible(ann.page, "dialog");
  await ann.page.keyboard.type("Ann\n");
  await ann.card("B").click();
  await expect(editor.card("B")).toContainText("Ann");
  await ann.type("Name", "hers");
  await expect(editor.card("hers")).toContainText("Ann is editing");
  await page.getByRole("button", { name: "Ann is here" }).click();
  await expect(editor.card("hers")).toHaveAttribute("aria-selected", "true");
  await expectAccessible(page, ".people, .peer-marks");
  expect(await authors(editor)).toEqual(["Ann", undefined]);

  await ann.page.reload();
  await expect(ann.page.getByRole("button", { name: "You are Ann" })).toBeVisible();
  await ann.page.close();
  await expect(page.getByRole("button", { name: "Ann is here" })).toBeHidden();
  await expect(editor.card("hers")).not.toContainText("Ann");
});

test("a closed tab's offline edits are sent once by the tabs that remain", async ({ editor, server, secondTab }) => {
  await editor.open("<Sequence><A/><B/><C/></Sequence>");
  const [closing, third] = [await secondTab(), await secondTab()];
  await server.kill();
  await remove(closing, "A");
  await remove(closing, "B");
  await expect(closing.page.getByText("Offline · 2 unsaved")).toBeVisible();
  await closing.page.close();
  await server.start();
  await editor.expectShape("Sequence(C)");
  for (const tab of [editor, third]) await expect(tab.page.getByText("Saved · revision 3")).toBeVisible();
  await expect.poll(() => editor.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("outbox");
});

test("a reload keeps unsent edits, and does not repeat one whose answer was lost", async ({ editor, page, line }) => {
  await editor.open(TREE);
  await page.goto(line.url + new URL(page.url()).pathname);
  await editor.saved();
  line.isOneWay = true;
  await editor.card("A").click();
  await editor.type("Name", "arrived");
  await editor.expectShape("Sequence(arrived B)");
  line.silence();
  await editor.type("Name", "unsent");
  await remove(editor, "B");
  await editor.api("POST", "/diffs", { diff: { set_nodes: { n3: { name: "theirs" } } } });
  line.cut(() => true);
  await page.goto("about:blank");
  line.cut(() => true);
  line.isOneWay = false;
  await page.goBack();
  await editor.expectShape("Sequence(unsent theirs)");
  await expect(editor.toast).toContainText(/Your edit was not saved \(Delete.*someone else/);
  expect(await authors(editor)).toHaveLength(4);
});

test("a connection that has fallen silent is replaced", async ({ editor, page, line }) => {
  await page.clock.install();
  await editor.open(TREE);
  await page.goto(line.url + new URL(page.url()).pathname);
  await editor.saved();
  line.silence();
  await remove(editor, "B");
  await expect(page.getByText("Saving…")).toBeVisible();
  await page.clock.runFor(20_000);
  await editor.expectShape("Sequence(A)");
  await editor.saved();
});
