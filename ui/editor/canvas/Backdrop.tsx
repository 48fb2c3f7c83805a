import { useLayoutEffect, useRef } from "preact/hooks";
import { toneOf } from "../run/marks";
import { selectedKeys } from "../state/view";
import { GAP, grown, overlaps, type Rect } from "./geometry";
import { type Box, boxesIn, edgesIn } from "./layout";
import { looks, marks } from "./looks";
import { freshPen, keepPainted, paintBars, paintDots, paintEdges, paintGround, paintOutline, theme } from "./paint";
import { layout, showsCards, size, transform, view, visible } from "./viewport";

/** Edges shorter than this on screen are left out. */
const SHORTEST_EDGE = 3;

/** Edges that leave an area on one side share a trunk, so the outermost of a level stands for them all. */
function distinct(levels: Box[][], area: Rect): Box[] {
  const near = grown(area, GAP.levels);
  return levels.flatMap((level) =>
    level.filter((box, at) => at === 0 || at === level.length - 1 || overlaps(box, near)),
  );
}

function paint(canvas: HTMLCanvasElement): void {
  const { k } = transform.value;
  const { flow } = layout.value;
  const pen = freshPen(canvas, size.value, transform.value);
  paintDots(pen, view.value, k);
  if (GAP.levels * k >= SHORTEST_EDGE) {
    const opened = boxesIn(layout.value, grown(view.value, GAP.levels)).filter(({ within }) => within);
    paintGround(pen, opened, flow);
    const markAt = marks();
    const levels = edgesIn(layout.value, view.value);
    const lit = levels.map((level) => level.filter(({ key }) => toneOf(markAt(key)) === "running"));
    paintEdges(pen, flow, distinct(levels, view.value), theme.value.edge, Math.max(1.5, 1 / k));
    paintEdges(pen, flow, distinct(lit, view.value), theme.value.running, Math.max(2.5, 2 / k));
  }
  if (showsCards.value) return;
  paintBars(pen, visible.value, { x: k, y: k }, looks());
  for (const key of selectedKeys.value) {
    const box = layout.value.byKey.get(key);
    if (box) paintOutline(pen, grown(box, 3 / k), k);
  }
}

/** What lies behind the cards: the dots, the edges and, when cards are too many, the nodes themselves. */
export function Backdrop() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => keepPainted(() => paint(canvas.current as HTMLCanvasElement)), []);
  return <canvas ref={canvas} class="backdrop" />;
}
