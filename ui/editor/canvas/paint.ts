// Canvas 2D drawing of edges, and of nodes where there are too many for cards.
import { effect, signal } from "@preact/signals";
import { CARD, type Flow, GAP, type Point, type Rect, type Transform } from "./geometry";
import type { Box } from "./layout";
import { type Look, SIGNS } from "./looks";

const TOKENS = [
  "edge",
  "running",
  "success",
  "failure",
  "error",
  "accent",
  "accent-soft",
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
export function paintEdges(pen: Pen, { deep, wide, breadth }: Flow, boxes: Box[], colour: string, width: number): void {
  pen.save();
  if (deep === "y") pen.transform(0, 1, 1, 0, 0, 0);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  for (const box of boxes) {
    const [from, to, x] = [(box.parent as Box)[wide] + breadth / 2, box[wide] + breadth / 2, box[deep]];
    const middle = x - GAP.levels / 2;
    // A path for each: without a GPU, filling one path that spans the canvas costs more than all of these.
    pen.beginPath();
    pen.moveTo(x - GAP.levels, from);
    const bend = Math.sign(to - from) * Math.min(BEND, Math.abs(to - from) / 2);
    if (Math.abs(bend) < BEND) {
      pen.bezierCurveTo(middle, from, middle, to, x, to);
    } else {
      pen.quadraticCurveTo(middle, from, middle, from + bend);
      pen.lineTo(middle, to - bend);
      pen.quadraticCurveTo(middle, to, x, to);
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
export function paintBars(pen: Pen, boxes: Box[], scale: Point, lookOf: (box: Box) => Look): void {
  const layers = new Map(LAYERS.map(({ look }) => [look, [] as Box[]]));
  const idle = layers.get("idle") as Box[];
  for (const box of boxes) {
    const layer = layers.get(lookOf(box)) ?? idle;
    const last = layer[layer.length - 1];
    if (!last || Math.abs(box.x - last.x) * scale.x >= 1 || Math.abs(box.y - last.y) * scale.y >= 1) layer.push(box);
  }
  for (const { look, token, loud } of LAYERS) {
    const side = loud ? LOUD_SIDE : 1;
    const [width, height] = [Math.max(CARD.width, side / scale.x), Math.max(CARD.height, side / scale.y)];
    pen.fillStyle = theme.value[token];
    const layer = layers.get(look) as Box[];
    for (const { x, y } of layer) pen.fillRect(x, y, width, height);
    if (look in SIGNS) paintSigns(pen, layer, scale, SIGNS[look as keyof typeof SIGNS]);
  }
}

/** Puts a sign of a fixed size on each box, in a square of the pen's colour, leaving out those that would overlap. */
function paintSigns(pen: Pen, boxes: Box[], scale: Point, sign: string): void {
  const colour = pen.fillStyle;
  const taken = new Set<string>();
  pen.save();
  pen.scale(1 / scale.x, 1 / scale.y);
  Object.assign(pen, { font: `bold ${SIGN_SIDE}px ${theme.value.font}`, textAlign: "center", textBaseline: "middle" });
  for (const box of boxes) {
    const [x, y] = [box.x * scale.x, (box.y + box.height / 2) * scale.y];
    const cell = `${Math.round(x / SIGN_SIDE)} ${Math.round(y / SIGN_SIDE)}`;
    if (taken.has(cell)) continue;
    taken.add(cell);
    pen.fillStyle = colour;
    pen.fillRect(x, y - SIGN_SIDE / 2, SIGN_SIDE, SIGN_SIDE);
    pen.fillStyle = theme.value.surface;
    pen.fillText(sign, x + SIGN_SIDE / 2, y + 0.5);
  }
  pen.restore();
}

export function paintOutline(pen: Pen, { x, y, width, height }: Rect, k: number): void {
  pen.strokeStyle = theme.value.accent;
  pen.lineWidth = 1.5 / k;
  pen.strokeRect(x, y, width, height);
}

/** Tints the ground behind a box, to show that it belongs to a subtree that is open in place. */
export function paintGround(pen: Pen, boxes: Box[], flow: Flow): void {
  const [along, across] = [GAP.levels / 2, GAP.siblings];
  const [x, y] = flow.deep === "x" ? [along, across] : [across, along];
  pen.beginPath();
  for (const box of boxes) pen.rect(box.x - x, box.y - y, box.width + 2 * x, box.height + 2 * y);
  pen.fillStyle = theme.value["accent-soft"];
  pen.fill();
}
