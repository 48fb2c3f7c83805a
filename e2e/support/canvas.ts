import type { Locator, Page } from "@playwright/test";
import { boundsOf } from "./editor";

export function cardsOf(page: Page): Locator {
  return page.locator(".card");
}

/** Returns the names of the selected cards, in alphabetical order. */
export async function selectedNames(page: Page): Promise<string[]> {
  const cards = page.locator('.card[aria-selected="true"]');
  return (await cards.evaluateAll((all) => all.map((card) => card.ariaLabel ?? ""))).sort();
}

/** Returns a point of an element, given in shares of its size. */
export async function pointOn(locator: Locator, across = 0.5, down = 0.5): Promise<[number, number]> {
  const { x, y, width, height } = await boundsOf(locator);
  return [x + width * across, y + height * down];
}

/** Drags from one point to another, without letting go. */
export async function holdBetween(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
}

/** Returns the bounds, on the page, of the pixels of a canvas element that have a colour of the theme. */
export function paintedWith(canvas: Locator, token: string) {
  return canvas.evaluate((element: HTMLCanvasElement, token) => {
    const wanted = Number.parseInt(getComputedStyle(element).getPropertyValue(token).slice(1), 16);
    const { data } = (element.getContext("2d") as CanvasRenderingContext2D).getImageData(
      0,
      0,
      element.width,
      element.height,
    );
    const pixels = new DataView(data.buffer);
    let [left, top, right, bottom] = [element.width, element.height, -1, -1];
    for (let at = 0; at < data.length / 4; at++) {
      if (pixels.getUint32(4 * at) !== wanted * 256 + 255) continue;
      const [x, y] = [at % element.width, Math.floor(at / element.width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
    const { x, y } = element.getBoundingClientRect();
    return right < 0 ? undefined : { x: x + left, y: y + top, width: right - left + 1, height: bottom - top + 1 };
  }, token);
}

/** Returns the XML of a tree of Sequences with fanout ** levels leaves, named n0, n1 and so on. */
export function bushyTree(levels: number, fanout: number, running = -1): string {
  let leaves = 0;
  const grow = (level: number): string =>
    level === levels
      ? `<${leaves === running ? "AlwaysRunning" : "AlwaysSuccess"} name="n${leaves++}"/>`
      : `<Sequence>${Array.from({ length: fanout }, () => grow(level + 1)).join("")}</Sequence>`;
  return grow(0);
}
