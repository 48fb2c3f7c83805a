// Canvas 2D drawing of edges, and of nodes where there are too many for cards.
import { effect, signal } from "@preact/signals";
import {
  CARD,
  centreOf,
  type Flow,
  GAP,
  grown,
  type Point,
  type Rect,
  type Transform,
  toScreen,
  turned,
} from "./geometry";
import type { Box } from "./layout";
import { type Look, SIGNS } from "./looks";

const TOKENS = [
  "edge",
  "running",
  "success",
  "failure",
  "error",
  "accent",
  "subtle",
  "surface",
  "border-strong",
  "font",
] as const;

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

/** Paints in the next screen frame, and again in any frame before which a signal that it read has changed. */
export function keepPainted(paint: () => void): () => void {
  let stop = () => {};
  const once = () => {
    let isFresh = true;
    stop();
    stop = effect(() => {
      if (isFresh) paint();
      else request = requestAnimationFrame(once);
      isFresh = false;
    });
  };
  let request = requestAnimationFrame(once);
  return () => {
    cancelAnimationFrame(request);
    stop();
  };
}

/** Clears a canvas, sizes it for the screen, and returns a pen that draws in CSS pixels. */
export function freshPen(canvas: HTMLCanvasElement, size: { width: number; height: number }): Pen {
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as Pen;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.scale(ratio, ratio);
  return pen;
}

const DOT_SPACING = 24;
const DOT_SIDE = 1.5;

export function paintDots(pen: Pen, size: { width: number; height: number }, origin: Point, k: number): void {
  const spacing = k * DOT_SPACING * 2 ** Math.max(0, Math.ceil(Math.log2(0.75 / k)));
  pen.fillStyle = theme.value["border-strong"];
  for (let x = origin.x % spacing; x < size.width; x += spacing) {
    for (let y = origin.y % spacing; y < size.height; y += spacing) pen.fillRect(x, y, DOT_SIDE, DOT_SIDE);
  }
}

const BEND = 36;

/** Draws the edge that leads to each box, with the pen as it is. Those that go far share a trunk. */
export function paintEdges(pen: Pen, to: Transform, { deep, wide, breadth }: Flow, boxes: Box[]): void {
  const gap = GAP.levels * to.scale[deep];
  const sharpest = BEND * to.scale[deep];
  const middleOf = (box: Box) => to[wide] + (box[wide] + breadth / 2) * to.scale[wide];
  pen.save();
  if (deep === "y") pen.transform(0, 1, 1, 0, 0, 0);
  for (const box of boxes) {
    const [start, end, x] = [middleOf(box.parent as Box), middleOf(box), to[deep] + box[deep] * to.scale[deep]];
    const trunk = x - gap / 2;
    pen.beginPath();
    pen.moveTo(x - gap, start);
    const bend = Math.sign(end - start) * sharpest;
    if (Math.abs(end - start) < 2 * sharpest) {
      pen.bezierCurveTo(trunk, start, trunk, end, x, end);
    } else {
      pen.quadraticCurveTo(trunk, start, trunk, start + bend);
      pen.lineTo(trunk, end - bend);
      pen.quadraticCurveTo(trunk, end, x, end);
    }
    pen.stroke();
  }
  pen.restore();
}

/** The colour of each look, in the order of painting. The loud ones stay visible however small the nodes are. */
const LAYERS: { look: Look; token: (typeof TOKENS)[number]; loud?: boolean }[] = [
  { look: "idle", token: "edge" },
  { look: "success", token: "success" },
  { look: "failure", token: "failure" },
  { look: "running", token: "running", loud: true },
  { look: "error", token: "error", loud: true },
  { look: "lit", token: "accent", loud: true },
  { look: "changed", token: "running", loud: true },
  { look: "moved", token: "accent", loud: true },
  { look: "added", token: "success", loud: true },
  { look: "removed", token: "failure", loud: true },
];
const LOUD_SIDE = 4;
const SIGN_SIDE = 11;

/** Draws nodes as bars in the colours of their looks. Of those that would share a pixel, it draws one. */
export function paintBars(pen: Pen, to: Transform, boxes: Box[], lookOf: (box: Box) => Look): void {
  const { scale } = to;
  const layers = new Map(LAYERS.map(({ look }) => [look, [] as Box[]]));
  const idle = layers.get("idle") as Box[];
  for (const box of boxes) {
    const layer = layers.get(lookOf(box)) ?? idle;
    const last = layer[layer.length - 1];
    if (!last || Math.abs(box.x - last.x) * scale.x >= 1 || Math.abs(box.y - last.y) * scale.y >= 1) layer.push(box);
  }
  for (const { look, token, loud } of LAYERS) {
    const side = loud ? LOUD_SIDE : 1;
    const width = Math.max(Math.floor(CARD.width * scale.x), side);
    const height = Math.max(Math.floor(CARD.height * scale.y), side);
    const bars = (layers.get(look) as Box[]).map((box) => toScreen(to, box));
    pen.fillStyle = theme.value[token];
    for (const { x, y } of bars) pen.fillRect(Math.round(x), Math.round(y), width, height);
    if (look in SIGNS) paintSigns(pen, bars, SIGNS[look as keyof typeof SIGNS]);
  }
}

/** Puts a sign of a fixed size on each bar, in a square of the pen's colour, leaving out those that would overlap. */
function paintSigns(pen: Pen, bars: Rect[], sign: string): void {
  const colour = pen.fillStyle;
  const taken = new Set<string>();
  Object.assign(pen, { font: `bold ${SIGN_SIDE}px ${theme.value.font}`, textAlign: "center", textBaseline: "middle" });
  for (const { x, y } of bars.map(centreOf)) {
    const cell = `${Math.round(x / SIGN_SIDE)} ${Math.round(y / SIGN_SIDE)}`;
    if (taken.has(cell)) continue;
    taken.add(cell);
    pen.fillStyle = colour;
    pen.fillRect(x - SIGN_SIDE / 2, y - SIGN_SIDE / 2, SIGN_SIDE, SIGN_SIDE);
    pen.fillStyle = theme.value.surface;
    pen.fillText(sign, x, y + 0.5);
  }
}

export function paintOutline(pen: Pen, { x, y, width, height }: Rect): void {
  pen.strokeStyle = theme.value.accent;
  pen.lineWidth = 1.5;
  pen.strokeRect(x, y, width, height);
}

/** Tints the ground behind boxes, to show that they belong to a subtree that is open in place. */
export function paintGround(pen: Pen, to: Transform, flow: Flow, boxes: Box[]): void {
  pen.fillStyle = theme.value.subtle;
  for (const box of boxes) {
    const { x, y, width, height } = toScreen(
      to,
      turned(flow, grown(turned(flow, box), GAP.levels * 0.7, GAP.siblings)),
    );
    pen.beginPath();
    pen.roundRect(x, y, width, height, GAP.siblings * to.scale.y);
    pen.fill();
  }
}
