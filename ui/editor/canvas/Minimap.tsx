import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { centreOf, moveToHold, pinning } from "./geometry";
import { boxesIn } from "./layout";
import { looks } from "./looks";
import { freshPen, keepPainted, paintBars } from "./paint";
import { centreOn, layout, view } from "./viewport";

const SIZE = { width: 148, height: 100 };
const MARGIN = 8;
const LARGEST = 0.14;

/** Each axis has a scale of its own, so that a very tall tree is more than a line. */
const mapping = computed(() => {
  const { bounds } = layout.value;
  const scale = {
    x: Math.min(LARGEST, (SIZE.width - 2 * MARGIN) / bounds.width),
    y: Math.min(LARGEST, (SIZE.height - 2 * MARGIN) / bounds.height),
  };
  return pinning(centreOf(bounds), { x: SIZE.width / 2, y: SIZE.height / 2 }, scale);
});

function Window() {
  const { x, y, scale } = mapping.value;
  const area = view.value;
  const { x: acrossToSeeAll, y: downToSeeAll } = moveToHold(area, layout.value.bounds);
  if (acrossToSeeAll === 0 && downToSeeAll === 0) return null;
  const inset = (distance: number) => `${Math.max(MARGIN / 2, distance)}px`;
  const style = {
    left: inset(x + area.x * scale.x),
    top: inset(y + area.y * scale.y),
    right: inset(SIZE.width - x - (area.x + area.width) * scale.x),
    bottom: inset(SIZE.height - y - (area.y + area.height) * scale.y),
  };
  return <div class="minimap-window" style={style} />;
}

function steer(event: PointerEvent): void {
  const canvas = event.currentTarget as HTMLElement;
  if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
  if (!canvas.hasPointerCapture(event.pointerId)) return;
  const { x, y, scale } = mapping.value;
  centreOn({ x: (event.offsetX - x) / scale.x, y: (event.offsetY - y) / scale.y });
}

function paint(canvas: HTMLCanvasElement): void {
  paintBars(freshPen(canvas, SIZE), mapping.value, boxesIn(layout.value, layout.value.bounds), looks());
}

export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => keepPainted(() => paint(canvas.current as HTMLCanvasElement)), []);
  return (
    <div class="minimap floating" title="The whole tree. Click or drag to go there">
      <canvas ref={canvas} onPointerDown={steer} onPointerMove={steer} />
      <Window />
    </div>
  );
}
