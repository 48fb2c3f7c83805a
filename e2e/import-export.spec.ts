import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import type { Editor } from "./support/editor";
import { expect, test } from "./support/test";

const file = (body: string, head = "") =>
  `<root BTCPP_format="4">${head}<BehaviorTree ID="Main">${body}</BehaviorTree></root>`;
const LINES = '\n<Sequence>\n<Wait secs="1"/>\n<Drive/>\n</Sequence>\n';

/** Drops what is at a path on the page, as a file manager does. */
async function drop(page: Page, path: string): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  }
}

const xml = ({ page }: Editor) => page.getByRole("textbox", { name: "XML text" });
const pane = ({ page }: Editor) => page.getByRole("region", { name: "XML" });

test("a dropped folder opens as a graph, whose zip replaces it after an edit", async ({ editor, page }, info) => {
  const folder = info.outputPath("robot");
  await mkdir(join(folder, "parts"), { recursive: true });
  await writeFile(join(folder, "top.xml"), file('<SubTree ID="Dock"/>', '<include path="parts/dock.xml"/>'));
  await writeFile(join(folder, "parts/dock.xml"), file("<Align/>").replace("Main", "Dock"));
  await editor.open("<A/>");
  await drop(page, folder);
  await expect(page.getByRole("dialog")).toContainText("robot/parts/dock.xml");
  await expectAccessible(page, "dialog");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("top · Graft");
  await editor.expectShape("Dock");

  const zip = info.outputPath("top.zip");
  await writeFile(zip, await editor.export("a zip"));
  const align = Object.entries((await editor.stored()).nodes).find(([, node]) => node.type === "Align")?.[0] ?? "";
  await editor.api("POST", "/diffs", { diff: { set_nodes: { [align]: { name: "renamed" } } } });
  await drop(page, zip);
  await page.getByRole("button", { name: "Replace this graph" }).click();
  await expect(editor.toast).toContainText("Replaced the graph with top.zip");
  expect(await editor.storedNode("Align")).toBeDefined();
});

test("a picked file replaces the graph in one undo step, and a broken one changes nothing", async ({
  editor,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  let buffer = Buffer.from("");
  page.on("filechooser", (chooser) => chooser.setFiles({ name: "new.xml", mimeType: "text/xml", buffer }));
  const pick = async (text: string) => {
    buffer = Buffer.from(text);
    await page.keyboard.press("ControlOrMeta+O");
    await page.getByRole("button", { name: "Replace this graph" }).click();
  };
  await editor.open("<Sequence><A/></Sequence>");
  await pick("<root>\n<BehaviorTree>\n</root>");
  await expect(editor.toast).toContainText("line 3");
  await editor.button("Close").click();
  await pick(file("<Sequence><A/><B/></Sequence>"));
  await editor.expectShape("Sequence(A B)");
  await editor.toast.getByRole("button", { name: "Undo" }).click();
  await editor.expectShape("Sequence(A)");
});

test("the tree is exported as a picture", async ({ editor, page }) => {
  await editor.open({ Main: '<Sequence name="a &lt; b"><Drive speed="2"/></Sequence>', Other: "<Hidden/>" });
  const texts = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
        (text) => text.textContent,
      ),
    String(await editor.export("SVG")).replace(/<style>.*<\/style>/s, ""),
  );
  expect(texts.sort()).toEqual(["Drive", "Main", "Sequence", "a < b", "speed 2"]);
  await editor.button("Import and export").click();
  await expectAccessible(page, ".header");
});

test("the XML shows its errors in place, and is applied as one undo step", async ({ editor, page }) => {
  await editor.open(LINES);
  await page.keyboard.press("ControlOrMeta+E");
  await xml(editor).getByText("Drive").click();
  await page.keyboard.press("End");
  await page.keyboard.type("\n<Dock/><Beep x=/>");
  await expect(pane(editor).getByRole("button", { name: /^Line 5/ })).toBeVisible();
  await expect(xml(editor).locator(".cm-lintRange-error")).toBeVisible();
  await expect(editor.button("Apply")).toBeDisabled();
  await expectAccessible(page, ".source-pane");

  await editor.api("POST", "/diffs", { diff: { set_nodes: { n2: { name: "theirs" } } } });
  for (const _ of " x=/>") await page.keyboard.press("Backspace");
  await page.keyboard.insertText("/>");
  await expect(pane(editor)).toContainText('Added "Dock" to "Sequence", and 1 more change');
  await page.keyboard.press("ControlOrMeta+Enter");
  await editor.expectShape("Sequence(theirs Drive Dock Beep)");
  expect((await editor.stored()).nodes.n3?.type).toBe("Drive");
  await expect(xml(editor)).toContainText('name="theirs"');
  await editor.toast.getByRole("button", { name: "Undo" }).click();
  await editor.expectShape("Sequence(theirs Drive)");
  await expect(xml(editor)).not.toContainText("Dock");
});

test("the selection is linked both ways, and a draft outlasts closing the view", async ({ editor, page }) => {
  await editor.open(LINES);
  await editor.button("XML view").click();
  await xml(editor).getByText("secs").click();
  await expect(editor.card("Wait")).toHaveAttribute("aria-selected", "true");
  await editor.card("Sequence").click();
  await expect(xml(editor).locator(".cm-activeLine")).toHaveText("<Sequence>");

  await xml(editor).getByText("Drive").click();
  await page.keyboard.type("xx");
  await editor.button("Close the XML view").click();
  await editor.button("Save version").click();
  await expect(page.getByRole("dialog")).toContainText("the XML view is not in this version");
  await page.keyboard.press("Escape");
  await editor.button("XML view").click();
  await expect(xml(editor)).toContainText("xx");
  await editor.button("Discard").click();
  await page.keyboard.press("Backspace");
  await expect(xml(editor)).not.toContainText("xx");
  await editor.expectShape("Sequence(Wait Drive)");
});
