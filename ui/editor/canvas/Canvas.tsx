import { computed, useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Find } from "../find/Find";
import { selectedKey, tree } from "../state/view";
import { Backdrop } from "./Backdrop";
import { Banner } from "./Banner";
import { Breadcrumbs } from "./Breadcrumbs";
import { Card } from "./Card";
import { DropMarker, Lasso } from "./DragPreview";
import { EmptyTree } from "./EmptyTree";
import { keepFramed } from "./framing";
import { Minimap } from "./Minimap";
import { NowRunning } from "./NowRunning";
import { click, doubleClick, pans, press } from "./pointing";
import { attach, flow, isFar, layout, showsCards, transform, visible } from "./viewport";
import { ZoomControls } from "./ZoomControls";
import "./canvas.css";

const activeCard = computed(() => {
  const key = selectedKey.value;
  return key && showsCards.value && visible.value.some((box) => box.key === key) ? `card-${key}` : undefined;
});

function Cards() {
  return <>{showsCards.value && visible.value.map((box) => <Card key={box.key} box={box} />)}</>;
}

/** Its children float over the tree, in the areas that canvas.css names. */
export function Canvas({ children }: { children: ComponentChildren }) {
  const surface = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const isEmpty = useComputed(() => layout.value.boxes.length === 0).value;
  useLayoutEffect(() => attach(surface.current as HTMLElement, pans), []);
  useLayoutEffect(keepFramed, []);
  useSignalEffect(() => {
    const { x, y, scale } = transform.value;
    world.current?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${scale.x}, ${scale.y})`);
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
        aria-activedescendant={activeCard}
        tabIndex={0}
        // Taking the focus first lets a field of the inspector save its text before the selection changes.
        onPointerDownCapture={() => surface.current?.focus({ preventScroll: true })}
        onPointerDown={press}
        onClick={click}
        onDblClick={doubleClick}
      >
        <Backdrop />
        <div ref={world} class="world" data-far={isFar} data-deep={flow.value.deep}>
          <Cards />
        </div>
        <DropMarker />
        <Lasso />
      </div>
      {isEmpty ? <EmptyTree /> : <Minimap />}
      <Breadcrumbs />
      <ZoomControls />
      <NowRunning />
      <Banner />
      <Find />
      {children}
    </main>
  );
}
