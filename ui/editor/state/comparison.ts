import { signal } from "@preact/signals";
import type { Graph } from "../wire.gen";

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
