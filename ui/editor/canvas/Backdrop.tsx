import { useLayoutEffect, useRef } from "preact/hooks";
import { toneOf } from "../run/marks";
import { selectedKeys } from "../state/view";
import { seatOf } from "./aim";
import { drag } from "./drag";
import { GAP, grown, overlaps, type Rect, toScreen } from "./geometry";
import { type Box, edgesIn } from "./layout";
import { looks, marks } from "./looks";
import { freshPen, keepPainted, paintBars, paintDots, paintEdges, paintGround, paintOutline, theme } from "./paint";
import { layout, showsCards, size, transform, view, visible, zoom } from "./viewport";

/** Where cards are closer than this on screen, only the edges that lead further than this are drawn. */
const FINEST = 4;

/** Edges that leave an area on one side share a trunk, so the outermost of a level stands for them all. */
function distinct(levels: Box[][], area: Rect): Box[] {
  const near = grown(area, GAP.levels);
  return levels.flatMap((level) =>
    level.filter((box, at) => at === 0 || at === level.length - 1 || overlaps(box, near)),
  );
}

function paintBranches(pen: CanvasRenderingContext2D): void {
  const { flow } = layout.value;
  const markAt = marks();
  const levels = edgesIn(layout.value, view.value);
  const least = flow.breadth * zoom.value < FINEST ? FINEST / zoom.value : 0;
  const isLong = (box: Box) => Math.abs(box[flow.wide] - (box.parent as Box)[flow.wide]) >= least;
  const stroke = (chosen: (box: Box) => boolean, colour: string, width: number) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    const kept = levels.map((level) => level.filter(chosen));
    paintEdges(pen, transform.value, flow, distinct(kept, view.value));
  };
  stroke(isLong, theme.value.edge, Math.max(1, 1.5 * zoom.value));
  stroke(({ key }) => toneOf(markAt(key)) === "running", theme.value.running, Math.max(2, 2.5 * zoom.value));
  const landing = drag.value?.landing;
  const seat = landing && !("refusal" in landing.plan) && seatOf(layout.value, landing);
  pen.strokeStyle = theme.value.accent;
  if (seat) paintEdges(pen, transform.value, flow, [seat]);
}

function paint(canvas: HTMLCanvasElement): void {
  const to = transform.value;
  const pen = freshPen(canvas, size.value);
  paintDots(pen, size.value, to, zoom.value);
  const opened = showsCards.value ? visible.value.filter(({ within }) => within) : [];
  paintGround(pen, to, layout.value.flow, opened);
  paintBranches(pen);
  if (showsCards.value) return;
  paintBars(pen, to, visible.value, looks());
  const keys = selectedKeys.value;
  if (keys.size === 0) return;
  for (const box of visible.value) if (keys.has(box.key)) paintOutline(pen, grown(toScreen(to, box), 3));
}

/** What lies behind the cards: the dots, the edges and, when cards are too many, the nodes themselves. */
export function Backdrop() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => keepPainted(() => paint(canvas.current as HTMLCanvasElement)), []);
  return <canvas ref={canvas} class="backdrop" />;
}
