import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { labelOf } from "../../ui/editor/model/graph";
import type { Graph, GraphNode, GraphReply } from "../../ui/editor/wire.gen";
import type { Server } from "./server";

/** Where to point, relative to a card, in shares of its size. */
const AIMS = { before: [0.5, 0.1], inside: [0.5, 0.5], after: [0.5, 0.9], edge: [-0.06, 0.5] } as const;

/** The editor's page as a user handles it, and the graph as the server holds it. */
export class Editor {
  constructor(
    readonly page: Page,
    private readonly server: Server,
  ) {}

  /** Opens a graph with these trees, given as XML. The first is the main one. */
  async open(trees: string | Record<string, string>): Promise<void> {
    const entries = Object.entries(typeof trees === "string" ? { Main: trees } : trees);
    const body = entries.map(([name, xml]) => `<BehaviorTree ID="${name}">${xml}</BehaviorTree>`).join("");
    const file = `<root BTCPP_format="4" main_tree_to_execute="${entries[0]?.[0]}">${body}</root>`;
    const { id } = JSON.parse(await this.server.request("POST", "/api/graphs?name=Test", file));
    await this.page.goto(`${this.server.url}/graphs/${id}`);
    await this.saved();
  }

  async saved(): Promise<void> {
    await expect(this.page.getByText(/^Saved · revision/)).toBeVisible();
  }

  api(method: string, path: string, body?: object): Promise<string> {
    return this.server.request(method, `/api${new URL(this.page.url()).pathname}${path}`, body);
  }

  async stored(): Promise<Graph> {
    return (JSON.parse(await this.api("GET", "")) as GraphReply).graph;
  }

  async storedNode(label: string): Promise<GraphNode | undefined> {
    return Object.values((await this.stored()).nodes).find((node) => labelOf(node) === label);
  }

  /** Waits until the stored main tree has a shape such as "Sequence(A B)". */
  async expectShape(shape: string): Promise<void> {
    const shapeOf = (graph: Graph, id: string | undefined): string => {
      const node = graph.nodes[id ?? ""];
      const children = node?.children?.map((child) => shapeOf(graph, child)).join(" ");
      return (node ? labelOf(node) : "") + (children ? `(${children})` : "");
    };
    const read = () => this.stored().then((graph) => shapeOf(graph, graph.trees[graph.main ?? ""]?.root));
    await expect.poll(read).toBe(shape);
  }

  card(label: string): Locator {
    return this.page.getByRole("listbox").getByRole("option", { name: label, exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  get toast(): Locator {
    return this.page.getByRole("status");
  }

  async type(label: string, text: string): Promise<void> {
    await this.field(label).click();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  async expectTone(card: string | Locator, tone: string): Promise<void> {
    await expect(typeof card === "string" ? this.card(card) : card).toHaveAttribute("data-tone", tone);
  }

  /** Drags something to a card, without letting go. */
  async hold(source: Locator, where: keyof typeof AIMS, target: Locator): Promise<void> {
    await source.hover();
    await this.page.mouse.down();
    const { x, y, width, height } = await boundsOf(target);
    await this.page.mouse.move(x + width * AIMS[where][0], y + height * AIMS[where][1], { steps: 4 });
  }

  async drag(source: Locator, where: keyof typeof AIMS, target: Locator): Promise<void> {
    await this.hold(source, where, target);
    await this.page.mouse.up();
  }

  async saveVersion(name: string): Promise<void> {
    await this.button("Save version").click();
    await this.page.keyboard.type(name);
    await this.page.keyboard.press("Enter");
    await expect(this.toast).toContainText(`as “${name}”`);
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async rollBackTo(version: string): Promise<void> {
    await this.button("History").click();
    await this.page.getByRole("tab", { name: "Versions" }).click();
    await this.page.getByRole("tabpanel", { name: "Versions" }).getByRole("button", { name: version }).click();
    await this.page.getByRole("button", { name: "Roll back to revision" }).click();
    await expect(this.toast).toContainText("Rolled back");
    await this.button("Close the history").click();
  }

  async export(format: "XML" | "JSON" | "SVG" | "a zip"): Promise<Buffer> {
    await this.button("Import and export").click();
    const download = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name: `Export ${format}` }).click();
    return readFile(await (await download).path());
  }
}

export async function boundsOf(locator: Locator) {
  const bounds = await locator.boundingBox();
  if (!bounds) throw new Error(`${locator} is not on screen`);
  return bounds;
}
