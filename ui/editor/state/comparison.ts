import { signal } from "@preact/signals";
import type { Graph } from "../wire.gen";
import { tell } from "./toasts";

export type Difference = "added" | "removed" | "moved" | "changed";

export interface Comparison {
  /** The later graph, with the removed nodes and trees of the earlier one put back where they were. */
  graph: Graph;
  differences: ReadonlyMap<string, Difference>;
}

/** While this is set, the editor shows its graph in place of the open one, without live status, and takes no edits. */
export const comparison = signal<Comparison | undefined>(undefined);

export function endComparison(): void {
  comparison.value = undefined;
}

export const NOT_EDITABLE = "This is the history, which cannot be edited";

/** Answers whether a comparison is on show, and if so tells the user that it takes no edits. */
export function refusedByComparison(): boolean {
  if (!comparison.peek()) return false;
  tell({ text: `${NOT_EDITABLE}.`, action: { label: "Back to now", run: endComparison } });
  return true;
}
