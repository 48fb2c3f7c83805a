import { computed, type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { live } from "../run/watch";

/** Changes once a second while the run is running, and otherwise with every write. Rows out of sight follow this. */
export const slowBeat = computed(() => {
  const { state, time, writes } = live();
  return state === "running" ? `second ${Math.floor(time / 1000)}` : `write ${writes}`;
});

export function useInSight(element: RefObject<HTMLElement | null>): ReadonlySignal<boolean> {
  const inSight = useSignal(true);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      inSight.value = changes.at(-1)?.isIntersecting ?? true;
    });
    observer.observe(element.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return inSight;
}
