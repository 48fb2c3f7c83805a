import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Tone, toneOf } from "../run/marks";
import { live } from "../run/watch";
import { pathOf, selection } from "../state/view";
import { CARD, GAP, grown, overlaps, type Rect } from "./geometry";
import { type Box, edgesIn } from "./layout";
import { freshPen, paintBars, paintDots, paintEdges, paintOutline, theme } from "./paint";
import { layout, showsCards, size, transform, view, visible } from "./viewport";

/** Edges shorter than this on screen are left out. */
const SHORTEST_EDGE = 2;

export function toneOfBox({ id }: Box): Tone {
  return toneOf(live().markAt(pathOf(id)));
}

/** Edges that leave an area on one side share a trunk, so the outermost of a column stands for them all. */
function distinct(columns: Box[][], area: Rect): Box[] {
  const near = grown(area, CARD.height);
  return columns.flatMap((column) =>
    column.filter((box, at) => at === 0 || at === column.length - 1 || overlaps(box, near)),
  );
}

/** What lies behind the cards: the dots, the edges and, when cards are too many, the nodes themselves. */
export function Backdrop() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    if (!canvas.current) return;
    const { k } = transform.value;
    const pen = freshPen(canvas.current, size.value, transform.value);
    paintDots(pen, view.value, k);
    if (GAP.across * k >= SHORTEST_EDGE) {
      const columns = edgesIn(layout.value, view.value);
      const lit = columns.map((column) => column.filter((box) => toneOfBox(box) === "running"));
      paintEdges(pen, distinct(columns, view.value), theme.value.edge, Math.max(1.5, 1 / k));
      paintEdges(pen, distinct(lit, view.value), theme.value.running, Math.max(2.5, 2 / k));
    }
    if (showsCards.value) return;
    paintBars(pen, visible.value, { x: k, y: k }, toneOfBox);
    for (const id of selection.value) {
      const box = layout.value.byId.get(id);
      if (box) paintOutline(pen, grown(box, 3 / k), k);
    }
  });
  return <canvas ref={canvas} class="backdrop" />;
}
