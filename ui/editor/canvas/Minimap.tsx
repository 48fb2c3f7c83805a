import { computed, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { toneOfBox } from "./Backdrop";
import { fitted, grown, toWorld } from "./geometry";
import { freshPen, paintBars } from "./paint";
import { centreOn, layout, view } from "./viewport";

const SIZE = { width: 148, height: 100 };
const LARGEST = 0.12;

const mapping = computed(() => fitted(layout.value.bounds, grown({ x: 0, y: 0, ...SIZE }, -8), LARGEST));

function Window() {
  const { x, y, k } = mapping.value;
  const area = view.value;
  const style = {
    translate: `${x + area.x * k}px ${y + area.y * k}px`,
    width: `${area.width * k}px`,
    height: `${area.height * k}px`,
  };
  return <div class="minimap-window" style={style} />;
}

function steer(event: PointerEvent): void {
  const canvas = event.currentTarget as HTMLElement;
  if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
  if (!canvas.hasPointerCapture(event.pointerId)) return;
  centreOn(toWorld(mapping.value, { x: event.offsetX, y: event.offsetY }));
}

export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    if (!canvas.current) return;
    paintBars(freshPen(canvas.current, SIZE, mapping.value), layout.value.boxes, mapping.value.k, toneOfBox);
  });
  return (
    <div class="minimap floating" title="The whole tree. Click or drag to go there">
      <canvas ref={canvas} onPointerDown={steer} onPointerMove={steer} />
      <Window />
    </div>
  );
}
