import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./floating.css";

/** A rectangle of the page. */
export type Anchor = Pick<DOMRect, "left" | "top" | "bottom"> & { right?: number };

interface Props {
  class: string;
  /** Asked on each frame. The box goes below it or, without room there, above it, or else beside it. */
  anchor(): Anchor;
  onClose(): void;
  children: ComponentChildren;
}

const MARGIN = 8;

/**
 * A box above the page that takes the focus, for its first field or its menu, and gives it back. Escape or a press
 * elsewhere closes it.
 */
export function Floating({ class: look, anchor, onClose, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef({ anchor, onClose });
  latest.current = { anchor, onClose };
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const opener = document.activeElement as HTMLElement;
    let frame = 0;
    const follow = () => {
      const { left, top, bottom, right = left } = latest.current.anchor();
      const within = (at: number, room: number) => Math.max(MARGIN, Math.min(at, room - MARGIN));
      const fits = (at: number) => at === within(at, innerHeight - box.offsetHeight);
      const y = [bottom, top - box.offsetHeight].find(fits);
      box.style.left = `${within(y === undefined ? right : left, innerWidth - box.offsetWidth)}px`;
      box.style.top = `${within(y ?? top, innerHeight - box.offsetHeight)}px`;
      frame = requestAnimationFrame(follow);
    };
    const pressed = (event: Event) => box.contains(event.target as Node) || latest.current.onClose();
    box.showPopover();
    follow();
    box.querySelector<HTMLElement>("input, [role=menu]")?.focus();
    addEventListener("pointerdown", pressed, true);
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener("pointerdown", pressed, true);
      // A button that only the pointer reaches, such as the + on a card, would take the next Enter.
      if (!opener.matches("button[tabindex='-1']")) opener.focus({ preventScroll: true });
    };
  }, []);
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    onClose();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of what is inside.
    <div ref={element} popover="manual" class={`popup ${look}`} onKeyDown={closeOnEscape}>
      {children}
    </div>
  );
}
