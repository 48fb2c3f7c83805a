// Measures the editor on a running tree, and prints the figures. "npm run bench" runs it; it asserts no timing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Editor } from "./support/editor";
import { projectRoot, type Server } from "./support/server";
import { expect, test } from "./support/test";

const LARGE = readFileSync(join(projectRoot, "testdata/bench/control-10000.xml"), "utf8");
const BRANCH = `<Sequence>${"<Inverter><AlwaysFailure/></Inverter>".repeat(4)}</Sequence>`;
const SMALL = `<root BTCPP_format="4"><BehaviorTree ID="Main">
  <Sequence><AlwaysSuccess/>${BRANCH.repeat(22)}</Sequence></BehaviorTree></root>`;
const ZOOMS = [0.01, 0.05, 0.1, 0.2, 0.26, 0.35, 0.5, 0.65, 1];
const PAN_FRAMES = 150;
const EDITS = 15;
const LOADS = 5;

function report(what: string, milliseconds: number[]): void {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)].map((time) => time?.toFixed(1));
  console.log(`${what}: median ${median} ms, worst ${worst} ms of ${sorted.length}`);
}

/** Stores a graph, runs it in a loop at 20 Hz, and returns its page. */
async function running(server: Server, xml: string): Promise<string> {
  const { id } = JSON.parse(await server.request("POST", "/api/graphs?name=Bench", xml));
  await server.request("POST", `/api/graphs/${id}/runs/main`, { action: "start", loop: true, rate_hz: 20 });
  return `${server.url}/graphs/${id}`;
}

async function openUnfolded({ page }: Editor, url: string): Promise<void> {
  await page.goto(url);
  await expect(page.locator('.card[data-tone="success"]').first()).toBeVisible();
  await page.keyboard.press("Shift+E");
  await expect(page.locator('.card[data-closed="true"]')).toHaveCount(0);
}

function scaleOf(page: Page): Promise<number> {
  return page.locator(".world").evaluate((world) => new DOMMatrix(world.style.transform).d);
}

/** Selects a leaf in the thick of the tree, which brings it to the middle of the view. */
async function goToLeaf(page: Page, nth: number): Promise<void> {
  await page.keyboard.press("ControlOrMeta+F");
  await page.keyboard.type("AlwaysFailure");
  await page.getByRole("listbox", { name: "Found" }).getByRole("option").nth(nth).click();
  await page.getByRole("button", { name: "Stop finding" }).click();
}

/** Zooms with the wheel, then drags the view there and back by 10 pixels a frame. Returns the frames' times. */
function pan(page: Page, factor: number): Promise<number[]> {
  return page.locator(".surface").evaluate(
    async (surface, [factor = 1, frames = 0]) => {
      const { x, y, width, height } = surface.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, view: window, button: 1 };
      surface.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: -500 * Math.log2(factor) }));
      await new Promise((resolve) => setTimeout(resolve, 500));
      surface.dispatchEvent(new MouseEvent("mousedown", at));
      const times: number[] = [];
      for (let frame = 0; frame <= frames; frame++) {
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
        const way = Math.min(frame, frames - frame);
        dispatchEvent(
          new MouseEvent("mousemove", { ...at, clientX: at.clientX + way, clientY: at.clientY - 10 * way }),
        );
      }
      dispatchEvent(new MouseEvent("mouseup", at));
      return times.slice(1).map((time, index) => time - (times[index] as number));
    },
    [factor, PAN_FRAMES],
  );
}

/**
 * Presses a key that makes an edit. Returns the time until the next frame has been laid out and painted with the edit
 * in it, and how much of that was work rather than waiting for the frame to begin.
 */
function timeEdit(page: Page, key: { key: string; ctrlKey?: boolean }): Promise<{ shown: number; work: number }> {
  return page.locator(".surface").evaluate(async (surface, key) => {
    const cards = () => [...surface.querySelectorAll(".card")].map(({ id }) => id).join();
    const nextTask = () => new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => setTimeout(resolve, 400));
    const before = cards();
    const frame = new Promise(requestAnimationFrame).then(() => performance.now());
    const start = performance.now();
    surface.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
    // The components render in microtasks.
    for (let turn = 0; turn < 10; turn++) await undefined;
    const handled = performance.now();
    if (cards() === before) throw new Error("the cards do not show the edit");
    const frameStart = await frame;
    await nextTask();
    const end = performance.now();
    return { shown: end - start, work: end - frameStart + handled - start };
  }, key);
}

test("time to the first picture", async ({ browser, server }) => {
  const url = await running(server, LARGE);
  const times = [];
  for (let load = 0; load < LOADS; load++) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const look = () => {
        if (document.querySelector(".card")) setTimeout(() => console.info(performance.now()));
        else requestAnimationFrame(look);
      };
      look();
    });
    const [message] = await Promise.all([page.waitForEvent("console"), page.goto(url)]);
    times.push(Number(message.text()));
    await page.close();
  }
  report("First picture of 10,000 nodes, with an empty cache", times);
});

test("panning", async ({ editor, page, server }) => {
  await openUnfolded(editor, await running(server, LARGE));
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  /** The page's process has used this many milliseconds, however busy the machine is with other things. */
  const processorTime = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ProcessTime")?.value ?? Number.NaN);
  };
  for (const zoom of [undefined, ...ZOOMS]) {
    if (zoom) await goToLeaf(page, 45);
    else await page.keyboard.press("F");
    const before = await processorTime();
    const frames = await pan(page, zoom ? zoom / (await scaleOf(page)) : 1);
    const rate = (1000 * frames.length) / frames.reduce((sum, time) => sum + time);
    const where = `${((await scaleOf(page)) * 100).toPrecision(3)}%, ${await page.locator(".card").count()} cards`;
    const cost = `${(((await processorTime()) - before) / frames.length).toFixed(1)} ms of processor time each`;
    console.log(`Panning at ${where}: ${rate.toFixed(1)} frames a second, ${cost}`);
  }
});

for (const [size, xml] of Object.entries({ "200": SMALL, "10,000": LARGE })) {
  test(`editing ${size} nodes`, async ({ editor, page, server }) => {
    await openUnfolded(editor, await running(server, xml));
    await page.keyboard.press("0");
    const edits = [];
    for (let round = 0; round < EDITS; round++) {
      await goToLeaf(page, 20 + round);
      await page.keyboard.press("ArrowLeft");
      edits.push(await timeEdit(page, { key: "Delete" }), await timeEdit(page, { key: "z", ctrlKey: true }));
    }
    for (const part of ["shown", "work"] as const) {
      const times = edits.map((edit) => edit[part]);
      report(`Deleting a branch among ${size} nodes, or undoing that (${part})`, times);
    }
  });
}
