import { signal } from "@preact/signals";

/** Returns a reader that starts a load when it is first called, and subscribes its caller to the result. */
export function onDemand<T extends object>(load: () => Promise<T>): () => T | "loading" | "failed" {
  const state = signal<T | "loading" | "failed">("loading");
  let started = false;
  const start = async () => {
    started = true;
    state.value = await load().catch(() => "failed" as const);
  };
  return () => {
    if (!started) start();
    return state.value;
  };
}
