import { computed, signal } from "@preact/signals";
import type { Frame } from "../wire.gen";
import { Picture } from "./picture";

const picture = new Picture();
const flushes = signal(0);
let scheduled = false;

/**
 * Returns the watched run, and subscribes to every screen frame in which it changes. Components call it inside a
 * computed that yields something small, so that they render only when that changes.
 */
export function live(): Picture {
  flushes.value;
  return picture;
}

export const runState = computed(() => live().state);

const markings = computed(() => live().markings);

/** Returns the watched run, and subscribes only to changes of its marks. */
export function marked(): Picture {
  markings.value;
  return picture;
}

export function watchFrame(frame: Frame): void {
  picture.receive(frame);
  schedule();
}

function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame(() => {
    scheduled = false;
    if (picture.flush()) schedule();
    flushes.value++;
  });
}
