import { chooseFromMenu, expectOneStep, keys, selectCards } from "./support/editing";
import type { Editor } from "./support/editor";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const TREE = '<Sequence><A/><Fallback><B to="{dock}"/><C/></Fallback><D/></Sequence>';
const clipboardText = ({ page }: Editor) => page.evaluate(() => navigator.clipboard.readText());
const setClipboard = ({ page }: Editor, text: string) => page.evaluate((t) => navigator.clipboard.writeText(t), text);

test("several nodes are cut, copied, pasted, duplicated and deleted, each in one step", async ({ editor }) => {
  await editor.open(TREE);
  await selectCards(editor, "D", "A");
  await expectOneStep(editor, "Sequence(Fallback(B C))", () => keys(editor, "Mod+X"));
  await editor.card("B").click();
  await expectOneStep(editor, "Sequence(A Fallback(B A D C) D)", () => keys(editor, "Mod+V"));
  await selectCards(editor, "Fallback", "B", "A");
  await expectOneStep(editor, "Sequence(A Fallback(B C) A Fallback(B C) D)", () => keys(editor, "Mod+D"));
  await selectCards(editor, "C", "D");
  await expectOneStep(editor, "Sequence(A Fallback(B))", () => keys(editor, "Delete"));
  await expectOneStep(editor, "", () => keys(editor, "Mod+A", "Delete"));
  await editor.card("C").click();
  await expectOneStep(editor, "Sequence(A Fallback(B) D)", () => keys(editor, "Delete"));
  await expect(editor.card("B")).toHaveAttribute("aria-selected", "true");
  await editor.card("C").click();
  await keys(editor, "Mod+C", "Mod+V");
  await editor.expectShape("Sequence(A Fallback(B C C) D)");
  const copies = Object.values((await editor.stored()).nodes).filter(({ type }) => type === "C");
  expect(copies.filter(({ origin }) => origin)).toHaveLength(1);
});

test("XML goes to a text editor and comes from one, and other text is refused", async ({ editor, expectedErrors }) => {
  await editor.open(TREE);
  await editor.card("Fallback").click();
  await keys(editor, "Mod+C");
  await expect.poll(() => clipboardText(editor)).toBe('<Fallback>\n  <B to="{dock}"/>\n  <C/>\n</Fallback>\n');
  await setClipboard(editor, '<Inverter>\r\n<Action ID="E"/></Inverter> <F/>');
  await chooseFromMenu(editor, editor.card("D"), "Paste");
  await editor.expectShape("Sequence(A Fallback(B C) D Inverter(E) F)");
  expectedErrors.push(/400/);
  await setClipboard(editor, "<Sequence>\n<A></Sequence>");
  await keys(editor, "Mod+V");
  await expect(editor.toast).toContainText("Could not paste: line 2");
});

test("nodes pasted into another graph bring their subtrees and types", async ({ editor, secondTab }) => {
  await editor.open({ Main: '<Sequence><SubTree ID="Visit"/></Sequence>', Visit: "<Look/>", Unused: "<A/>" });
  const Look = { kind: "condition", script: "true" };
  await editor.api("POST", "/diffs", { diff: { set_types: { Look, Other: { kind: "action" } } } });
  await expect(editor.page.getByText("revision 2")).toBeVisible();
  await editor.card("Visit").click();
  await keys(editor, "Mod+C");
  await expect.poll(() => clipboardText(editor)).toBe('<SubTree ID="Visit"/>\n');
  const other = await secondTab();
  await other.open("<Fallback/>");
  await keys(other, "Mod+V");
  await other.expectShape("Fallback(Visit)");
  const { trees, types } = await other.stored();
  expect([Object.keys(trees), types]).toEqual([["Main", "Visit"], { Look }]);
});

test("copy and paste work without the server", async ({ editor, server }) => {
  await editor.open(TREE);
  await server.kill();
  await editor.card("D").click();
  await keys(editor, "Mod+C");
  await expect.poll(() => clipboardText(editor)).toContain('"tops"');
  await keys(editor, "Mod+V");
  await expect(editor.card("D")).toHaveCount(2);
});

test("F2 renames on the card, and Escape or a click elsewhere ends it", async ({ editor }) => {
  await editor.open(TREE);
  await selectCards(editor, "B", "C");
  await expectOneStep(editor, "Sequence(A Fallback(Try Try) D)", () => keys(editor, "F2", "[Try]", "Enter"));
  await editor.card("A").dblclick();
  await keys(editor, "[Never]", "Escape", "F2", "[First]");
  await editor.card("D").click();
  await editor.expectShape("Sequence(First Fallback(B C) D)");
});
