import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

const file = (text: string) => ({ name: "door.xml", mimeType: "text/xml", buffer: Buffer.from(text) });

test("one click on any example shows it ticking", async ({ page, server }) => {
  for (const example of [0, 1, 2]) {
    await page.goto(server.url);
    await page.getByRole("button", { name: /^Run / }).nth(example).click();
    await expect(page.getByText(/^Running · step [1-9]/)).toBeVisible();
    await expect(page.locator('.card[data-tone="running"]').first()).toBeVisible();
  }
});

test("a graph is imported, renamed, duplicated, deleted and brought back", async ({ editor, page, server }) => {
  const names = async () =>
    JSON.parse(await server.request("GET", "/api/graphs")).map(({ name }: { name: string }) => name);
  await page.goto(server.url);
  await page
    .locator("#files")
    .setInputFiles(file(`<root BTCPP_format="4"><BehaviorTree ID="T"><Open/></BehaviorTree></root>`));
  await expect(editor.card("Open")).toBeVisible();
  await page.getByRole("link", { name: "Graft" }).click();
  await page.getByRole("button", { name: /^Rename door/ }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Gate");
  await page.keyboard.press("Enter");
  await editor.button("Duplicate Gate").click();
  await expect.poll(names).toHaveLength(2);
  await page.goto(server.url);
  await editor.button("Delete Gate").click();
  await expect.poll(names).not.toContain("Gate");
  await editor.button("Undo").click();
  await expect.poll(names).toContain("Gate");
});

test("a malformed file is refused with its name and line", async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/status of 4\d\d/);
  await page.goto(server.url);
  await page.locator("#files").setInputFiles(file("<root>\n<BehaviorTree>\n</root>"));
  await expect(page.getByRole("alert")).toContainText(/door\.xml.*3/);
  expect(JSON.parse(await server.request("GET", "/api/graphs"))).toEqual([]);
});

test("the library, the history and a missing page are accessible", async ({ editor, page, server, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await page.goto(server.url);
  await expectAccessible(page);
  await editor.open("<A/>");
  await editor.api("POST", "/diffs", { author: "Ann", diff: { set_nodes: { n1: { name: "first" } } } });
  await editor.api("POST", "/versions", { name: "Demo", note: "It worked" });
  const pages = { [`${new URL(page.url()).pathname}/history`]: "Ann", "/": "Test", "/graphs/none": "Not found" };
  for (const [path, words] of Object.entries(pages)) {
    await page.goto(server.url + path);
    await expect(page.getByRole("main")).toContainText(words);
    await expectAccessible(page);
  }
});
