import { useComputed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { select, tree } from "../state/view";
import { Backdrop } from "./Backdrop";
import { Banner } from "./Banner";
import { Breadcrumbs } from "./Breadcrumbs";
import { Card } from "./Card";
import { DropMarker } from "./DragPreview";
import { EmptyTree } from "./EmptyTree";
import { boxesIn } from "./layout";
import { Minimap } from "./Minimap";
import { attach, layout, showsCards, transform, visible, worldAt } from "./viewport";
import { ZoomControls } from "./ZoomControls";
import "./canvas.css";

/** Below this scale, cards show only their names. */
const FAR = 0.6;

function Cards() {
  return <>{showsCards.value && visible.value.map((box) => <Card key={box.id} box={box} />)}</>;
}

function selectUnder(event: MouseEvent): void {
  const point = worldAt(event);
  if (!point || (event.target as Element).closest(".card")) return;
  select(...boxesIn(layout.value, { ...point, width: 0, height: 0 }).map(({ id }) => id));
}

export function Canvas() {
  const surface = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const far = useComputed(() => transform.value.k < FAR).value;
  const isEmpty = useComputed(() => layout.value.boxes.length === 0).value;
  useLayoutEffect(() => attach(surface.current as HTMLElement), []);
  useSignalEffect(() => {
    const { x, y, k } = transform.value;
    world.current?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${k})`);
  });
  return (
    <main class="canvas">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the command registry handles the keys. */}
      <div
        ref={surface}
        class="surface"
        role="listbox"
        aria-multiselectable
        aria-label={`Nodes of ${tree.value}`}
        tabIndex={0}
        // Taking the focus first lets a field of the inspector save its text before the selection changes.
        onPointerDownCapture={() => surface.current?.focus({ preventScroll: true })}
        onClick={selectUnder}
      >
        <Backdrop />
        <div ref={world} class="world" data-far={far}>
          <Cards />
          <DropMarker />
        </div>
      </div>
      {isEmpty ? <EmptyTree /> : <Minimap />}
      <Breadcrumbs />
      <ZoomControls />
      <Banner />
    </main>
  );
}
