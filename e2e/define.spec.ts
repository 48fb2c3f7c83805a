import { expectAccessible } from "./support/axe";
import type { Editor } from "./support/editor";
import { expect, test } from "./support/test";

async function typeScript(editor: Editor, label: string, script: string): Promise<void> {
  await editor.page.locator(".sheet .cm-content").and(editor.field(label)).click();
  await editor.page.keyboard.insertText(script);
  await editor.page.keyboard.press("ControlOrMeta+Enter");
}

test("a working behavior is made from an empty graph, and its numbers are plotted", async ({
  editor,
  page,
  server,
}) => {
  const { id } = JSON.parse(await server.request("POST", "/api/graphs?name=Rover", { trees: {}, nodes: {} }));
  await page.goto(`${server.url}/graphs/${id}`);
  await editor.saved();
  await page.keyboard.press("a");
  await page.keyboard.type("Sequence");
  await page.keyboard.press("Enter");

  await page.getByRole("tab", { name: "Define" }).click();
  await editor.button("+ Add a variable").click();
  await page.keyboard.type("battery = 100\ndistance = 0\n");
  await expectAccessible(page, ".sheet");

  await editor.type("New type", "Drive");
  await editor.type("New port", "level = {battery}");
  await page.keyboard.type("metres = {distance}\nspeed = 2\n");
  await editor.field("Direction of level").selectOption("inout");
  await editor.field("Direction of metres").selectOption("inout");
  await typeScript(editor, "Script", "metres += sped; level -= 5;\nlevel > 20 ? RUNNING : SUCCESS");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("sped");
  await expectAccessible(page, ".sheet");
  await page.locator(".cm-lintRange-error").dblclick();
  await page.keyboard.type("speed");
  await page.keyboard.press("ControlOrMeta+Enter");
  await editor.button("Add to the tree").click();

  await editor.type("New type", "Charge");
  await editor.type("New port", "level = {battery}");
  await editor.field("Direction of level").selectOption("inout");
  await editor.type("New state", "ticks");
  await typeScript(editor, "Script", "ticks += 1; level += 20; ticks < 4 ? RUNNING : SUCCESS");
  await editor.button("Add to the tree").click();
  await page.keyboard.press("Escape");
  await editor.expectShape("Sequence(Drive Charge)");

  await editor.button("Start").click();
  await editor.button("Plot battery").click();
  await editor.button("Plot distance").click();
  await editor.expectTone("Sequence", "success");
  await expect(editor.field("Plot").getByRole("button")).toContainText(["battery 100", "distance 32"]);
  const coloured = (canvas: HTMLCanvasElement) => {
    const { data = [] } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
    const isAccent = (at: number) => Number(data[at + 2]) - Number(data[at + 1]) > 100;
    return Array.from({ length: data.length / 4 }).filter((_, pixel) => isAccent(pixel * 4)).length;
  };
  await expect.poll(() => editor.field("Plot").locator("canvas").evaluate(coloured)).toBeGreaterThan(300);
  await expectAccessible(page, ".plot");
  expect((await editor.stored()).variables).toEqual({
    battery: { type: "number", initial: 100 },
    distance: { type: "number", initial: 0 },
  });
});

test("an inferred type is described, renamed with its port, and deleted", async ({ editor, page }) => {
  await editor.open(`<Sequence><Move name="one" speed="1"/><Move name="two" speed="{=}"/></Sequence>`);
  await editor.api("POST", "/diffs", { diff: { set_variables: { speed: { initial: 2 }, limit: { initial: 3 } } } });
  await editor.card("one").click();
  await editor.button("Edit this type").click();
  await editor.button("Describe this type").click();
  await editor.field("Kind").selectOption("condition");
  await typeScript(editor, "Script", "speed > 0");
  await expect(page.getByRole("tabpanel", { name: "Define" })).toContainText("limit3speed2");
  await editor.type("Name of speed", "pace");
  await editor.type("Type of pace", "number");
  await editor.type("Default of pace", "fast");
  await expect(editor.field("Default of pace")).toHaveAccessibleDescription(/Use a number/);
  await editor.type("Default of pace", "0.5");
  await editor.type("Type name", "Sleep");
  await expect(editor.field("Type name")).toHaveAccessibleDescription(/already/);
  await editor.type("Type name", "Moving");
  await expect
    .poll(async () => (await editor.stored()).types)
    .toEqual({ Moving: { kind: "condition", ports: { pace: { type: "number", default: 0.5 } }, script: "pace > 0" } });
  expect(await editor.storedNode("two")).toMatchObject({ type: "Moving", ports: { pace: { key: "speed" } } });
  await expectAccessible(page, ".left");
  await editor.button("Delete the type").click();
  await expect.poll(async () => (await editor.stored()).types).toBeUndefined();
  await editor.expectShape("Sequence(one two)");
});

test("the ports of a tree are edited from a node that calls it", async ({ editor, page }) => {
  await editor.open({ Main: `<SubTree ID="Visit"/>`, Visit: `<Script code="seen := place"/>` });
  await editor.card("Visit").click();
  await editor.button("Edit its ports").click();
  await page.keyboard.type("place = 1\n");
  await editor.type("place", "7");
  await editor.type("Name of place", "spot");
  await expect
    .poll(async () => (await editor.storedNode("Script"))?.ports)
    .toEqual({ code: { value: "seen := spot" } });
  const { trees, nodes } = await editor.stored();
  expect(trees.Visit?.ports).toEqual({ spot: { direction: "in", type: "number", default: 1 } });
  expect(nodes.n1?.ports).toEqual({ spot: { value: 7 } });
});

test("a variable that is renamed in its table takes the run's input along", async ({ editor, page }) => {
  await editor.open(`<Script code="seen := limit"/>`);
  await editor.api("POST", "/diffs", { diff: { set_variables: { limit: { initial: 3 } } } });
  await editor.api("PUT", "/runs/main/setup", { inputs: { "": { limit: 4 } } });
  await page.getByRole("tab", { name: "Define" }).click();
  await editor.button("+ Add a variable").click();
  await editor.type("Name of limit", "most");
  await expect.poll(() => editor.api("GET", "/runs/main/setup")).toContain(`"most":4`);
});

test("a port is required in place of having a default", async ({ editor, page }) => {
  await editor.open(`<Move/>`);
  const type = { kind: "action", script: "speed > 0", ports: { speed: { direction: "in", default: 1 } } };
  await editor.api("POST", "/diffs", { diff: { set_types: { Move: type } } });
  const port = () => expect.poll(async () => (await editor.stored()).types?.Move?.ports?.speed);
  await editor.card("Move").click();
  await editor.button("Edit this type").click();
  await page.getByRole("checkbox", { name: "Require speed" }).check();
  await port().toEqual({ direction: "in", required: true });
  await expect(page.locator(".inspector")).toContainText("Move needs its port speed");
  await expectAccessible(page, ".sheet");
  await editor.type("Default of speed", "2");
  await port().toEqual({ direction: "in", default: 2 });
});

test("closing a definition gives the focus back", async ({ editor }) => {
  await editor.open("<Drive/>");
  await editor.card("Drive").click();
  await editor.button("Edit this type").click();
  await editor.button("Close the definition").click();
  await expect(editor.button("Edit this type")).toBeFocused();
});
