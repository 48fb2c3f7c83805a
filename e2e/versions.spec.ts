import type { Revision } from "../ui/editor/wire.gen";
import { expectAccessible } from "./support/axe";
import type { Editor } from "./support/editor";
import { expect, test } from "./support/test";

const DAY_MS = 24 * 3600 * 1000;

/** Opens Sequence(A B C), which Ann and Bo then make into Sequence(first C D) in revisions 2 to 4. */
async function openEdited(editor: Editor): Promise<void> {
  await editor.open("<Sequence><A/><B/><C/></Sequence>");
  const add = { add_nodes: { d: { type: "D" } }, place: [{ node: "d", parent: "n1" }] };
  await editor.api("POST", "/diffs", { author: "Ann", diff: { set_nodes: { n2: { name: "first" } } } });
  await editor.api("POST", "/diffs", { author: "Bo", diff: { remove_nodes: ["n3"] } });
  await editor.api("POST", "/diffs", { author: "Ann", diff: add });
  await expect(editor.card("D")).toBeVisible();
}

const row = ({ page }: Editor, name: string) => page.getByRole("tabpanel").getByRole("button", { name });
const changes = (editor: Editor) => editor.field("Changes").getByRole("listitem");
const cardOf = ({ page }: Editor, id: string) => page.locator(`.card[data-id=${id}]`);

test("yesterday's changes are reviewed, and one is taken back alone", async ({ editor, page }) => {
  await page.clock.setFixedTime(Date.now() + DAY_MS);
  await openEdited(editor);
  await page.keyboard.press("h");
  await expect(editor.field("Yesterday").getByRole("listitem")).toHaveText([
    /Added "D" to "Sequence"Ann/,
    /Removed "B"Bo/,
    /Renamed "A" to "first"Ann/,
    /Created/,
  ]);
  await editor.button("Show all changes of Yesterday").click();
  await expect(changes(editor)).toHaveText([/Added "D"/, /Removed "B"/, /Renamed "A"/]);
  await changes(editor).getByRole("button", { name: "Removed" }).click();
  await expect(cardOf(editor, "n3")).toHaveAttribute("aria-selected", "true");
  await expectAccessible(page, ".history");

  await row(editor, 'Removed "B"').click();
  await expect(changes(editor)).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText("This is revision 3, compared with 2");
  await editor.button("Take back").click();
  await editor.expectShape("Sequence(first B C D)");
  await expect(row(editor, "Took back revision 3")).toBeVisible();
  await editor.toast.getByRole("button", { name: "Undo" }).click();
  await editor.expectShape("Sequence(first C D)");
});

test("a change that others have built on is not taken back", async ({ editor, expectedErrors }) => {
  expectedErrors.push(/status of 409/);
  await openEdited(editor);
  await editor.api("POST", "/diffs", { diff: { set_nodes: { d: { name: "last" } } } });
  await editor.button("History").click();
  await row(editor, 'Added "D"').click();
  await editor.button("Take back").click();
  await expect(editor.toast).toContainText('a later edit has changed the name of "last"');
  await editor.expectShape("Sequence(first C last)");
});

test("any two revisions compare, and a rollback is previewed first", async ({ editor, page }) => {
  await openEdited(editor);
  await editor.button("History").click();
  await row(editor, "Created").click();
  await row(editor, "Removed").click({ modifiers: ["Shift"] });
  await expect(changes(editor)).toHaveText([/Removed "B"/, /Renamed "A"/]);
  await expect(cardOf(editor, "d")).toBeHidden();
  await cardOf(editor, "n4").click();
  await page.keyboard.press("Delete");

  await editor.field("Compare to").selectOption("2");
  await editor.button("Roll back to here…").click();
  await expect(changes(editor)).toHaveText([/Added "B"/, /Removed "D"/]);
  await editor.expectShape("Sequence(first C D)");
  await editor.button("Roll back to revision 2").click();
  await editor.expectShape("Sequence(first B C)");
  await expect(cardOf(editor, "d")).toBeHidden();
  const [newest] = JSON.parse(await editor.api("GET", "/revisions")) as Revision[];
  expect(newest).toMatchObject({ revision: 5, author: expect.stringMatching(/^Guest/) });
});

test("a version is named and the history is read by keyboard alone", async ({ editor, page }) => {
  await openEdited(editor);
  await page.keyboard.press("ControlOrMeta+S");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page, "dialog");
  await page.keyboard.type("Demo\n");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("h");
  await expect(row(editor, 'Added "D"')).toContainText("Demo");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(changes(editor)).toHaveText([/Removed "B"/]);
  await page.keyboard.press("Escape");
  await expect(cardOf(editor, "n3")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("complementary", { name: "History" })).toBeHidden();
  expect(JSON.parse(await editor.api("GET", "/versions"))).toMatchObject([{ name: "Demo", revision: 4 }]);
});

test("an old revision is named from the history, which makes way for the problems", async ({ editor, page }) => {
  await openEdited(editor);
  await editor.button("History").click();
  await row(editor, "Renamed").click();
  await editor.saveVersion("Before Bo");
  expect(JSON.parse(await editor.api("GET", "/versions"))).toMatchObject([{ name: "Before Bo", revision: 2 }]);
  await page.keyboard.press("p");
  await expect(page.getByRole("tabpanel", { name: "Problems" })).toBeVisible();
  await expect(editor.card("D")).toBeVisible();
});
