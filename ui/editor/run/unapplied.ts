// The edits that the watched run does not have: it holds an older revision while there are errors, or if it is real.
import { computed, effect, signal } from "@preact/signals";
import { equal } from "../model/value";
import { graph, graphUrl, online, revision } from "../state/document";
import { attempt } from "../state/toasts";
import { request } from "../sync/api";
import type { GraphReply } from "../wire.gen";
import { live, runState } from "./watch";

/** A run that follows edits catches up within this time, and nothing need be fetched or shown. */
const PATIENCE_MS = 400;

const heldRevision = computed(() => {
  const isActive = runState.value === "running" || runState.value === "paused";
  return isActive && live().revision < revision.value ? live().revision : undefined;
});
const fetched = signal<GraphReply | undefined>(undefined);

/** The nodes that are new or different since the revision that the run holds. */
export const unapplied = computed<ReadonlySet<string>>(() => {
  const held = fetched.value;
  if (!held || held.revision !== heldRevision.value) return new Set();
  const { nodes } = graph.value;
  return new Set(Object.keys(nodes).filter((id) => !equal(nodes[id], held.graph.nodes[id])));
});

export function findUnappliedEdits(): void {
  effect(() => {
    const wanted = heldRevision.value;
    if (!wanted || !online() || fetched.peek()?.revision === wanted) return;
    const fetchIt = async () => {
      fetched.value = await request<GraphReply>("GET", `${graphUrl}?revision=${wanted}`);
    };
    const timer = setTimeout(() => attempt("find the edits that the run lacks", fetchIt()), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
}
