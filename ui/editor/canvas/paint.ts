// Canvas 2D drawing of edges, and of nodes where there are too many for cards. Shapes of one colour share one path.
import { signal } from "@preact/signals";
import type { Tone } from "../run/marks";
import { CARD, GAP, type Point, type Rect, type Transform } from "./geometry";
import type { Box } from "./layout";

const TOKENS = ["edge", "running", "success", "failure", "error", "accent", "border-strong"] as const;

function readTheme() {
  const style = getComputedStyle(document.documentElement);
  const entries = TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)]);
  return Object.fromEntries(entries) as Record<(typeof TOKENS)[number], string>;
}

export const theme = signal(readTheme());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  theme.value = readTheme();
});

type Pen = CanvasRenderingContext2D;

/** Clears a canvas, sizes it for the screen, and returns a pen that draws in world units. */
export function freshPen(canvas: HTMLCanvasElement, size: { width: number; height: number }, to: Transform): Pen {
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as Pen;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.setTransform(ratio * to.k, 0, 0, ratio * to.k, ratio * to.x, ratio * to.y);
  return pen;
}

const DOT_SPACING = 24;

export function paintDots(pen: Pen, area: Rect, k: number): void {
  const spacing = DOT_SPACING * 2 ** Math.max(0, Math.ceil(Math.log2(0.75 / k)));
  const side = 1.5 / k;
  pen.fillStyle = theme.value["border-strong"];
  for (let x = Math.floor(area.x / spacing) * spacing; x < area.x + area.width; x += spacing) {
    for (let y = Math.floor(area.y / spacing) * spacing; y < area.y + area.height; y += spacing) {
      pen.fillRect(x, y, side, side);
    }
  }
}

const BEND = 36;

/** Draws the edge that leads to each box. Those that go far share a trunk, however many they are. */
export function paintEdges(pen: Pen, boxes: Box[], colour: string, width: number): void {
  pen.beginPath();
  for (const { x, y, parent } of boxes) {
    const [from, to, middle] = [(parent as Box).y + CARD.height / 2, y + CARD.height / 2, x - GAP.across / 2];
    pen.moveTo(x - GAP.across, from);
    const bend = Math.sign(to - from) * Math.min(BEND, Math.abs(to - from) / 2);
    if (Math.abs(bend) < BEND) {
      pen.bezierCurveTo(middle, from, middle, to, x, to);
    } else {
      pen.quadraticCurveTo(middle, from, middle, from + bend);
      pen.lineTo(middle, to - bend);
      pen.quadraticCurveTo(middle, to, x, to);
    }
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Draws nodes as bars in their status colours, at least a pixel high, with the running ones on top. */
export function paintBars(pen: Pen, boxes: Box[], scale: Point, toneOfBox: (box: Box) => Tone): void {
  const { running, success, failure, error, edge } = theme.value;
  const layers = new Map([edge, success, failure, running, error].map((colour) => [colour, [] as Box[]]));
  const colours: Partial<Record<Tone, string>> = { running, success, failure, error };
  for (const box of boxes) {
    const layer = layers.get(colours[toneOfBox(box)] ?? edge) as Box[];
    const above = layer.at(-1);
    if (!above || above.x !== box.x || (box.y - above.y) * scale.y >= 1) layer.push(box);
  }
  const [width, height] = [Math.max(CARD.width, 2 / scale.x), Math.max(CARD.height, 1 / scale.y)];
  for (const [colour, layer] of layers) {
    pen.fillStyle = colour;
    for (const { x, y } of layer) pen.fillRect(x, y, width, height);
  }
}

export function paintOutline(pen: Pen, { x, y, width, height }: Rect, k: number): void {
  pen.strokeStyle = theme.value.accent;
  pen.lineWidth = 1.5 / k;
  pen.strokeRect(x, y, width, height);
}
