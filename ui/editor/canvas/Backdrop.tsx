import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Tone, toneOf } from "../run/marks";
import { live } from "../run/watch";
import { pathOf, selection } from "../state/view";
import { GAP, grown } from "./geometry";
import { type Box, edgesIn } from "./layout";
import { freshPen, paintBars, paintDots, paintEdges, paintOutline, theme } from "./paint";
import { layout, showsCards, size, transform, view, visible } from "./viewport";

/** Edges shorter than this on screen are left out. */
const SHORTEST_EDGE = 2;

export function toneOfBox({ id }: Box): Tone {
  return toneOf(live().markAt(pathOf(id)));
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
      const edges = edgesIn(layout.value, view.value);
      const lit = edges.filter((box) => toneOfBox(box) === "running");
      paintEdges(pen, edges, theme.value.edge, Math.max(1.5, 1 / k));
      paintEdges(pen, lit, theme.value.running, Math.max(2.5, 2 / k));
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
