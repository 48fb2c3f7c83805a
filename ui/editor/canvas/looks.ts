// What there is to show about a node besides its name: its status, how it differs, and what it hides.
import { computed } from "@preact/signals";
import { litBox } from "../find/lit";
import { type Tone, toneOf } from "../run/marks";
import { marked } from "../run/watch";
import { comparison, type Difference } from "../state/comparison";
import { problemsByNode } from "../state/document";
import { pathPrefix, shown } from "../state/view";
import { holdersOf } from "./holders";
import type { Box } from "./layout";

/** The one thing that a node says where it has room only for a colour. */
export type Look = Tone | Difference | "lit";

export const SIGNS: Record<Difference, string> = { added: "+", removed: "−", moved: "↕", changed: "~" };

/** Returns how to read marks by key. There are none in a comparison, or in a tree that no run has. */
export function marks(): (key: string) => number {
  const prefix = pathPrefix.value;
  if (comparison.value || prefix === undefined) return () => 0;
  const picture = marked();
  return (key) => picture.markAt(prefix + key);
}

const holdDifferences = computed(() => holdersOf(shown.value, comparison.value?.differences.keys() ?? []));

/** A closed node counts as changed if anything in it differs. */
export function differenceOf({ id, closed }: Box): Difference | undefined {
  return comparison.value?.differences.get(id) ?? (closed && holdDifferences.value.has(id) ? "changed" : undefined);
}

/** The nodes that have a node with a problem below them. */
export const holdProblems = computed(() => {
  const ids = [...problemsByNode.value.keys()].filter((id) => id !== undefined);
  return holdersOf(shown.value, ids);
});

/** Returns how to tell the look of a box. It reads its signals once, since it is asked about thousands. */
export function looks(): (box: Box) => Look {
  const [markAt, lit] = [marks(), litBox.value];
  if (comparison.value) return (box) => (lit?.(box) ? "lit" : (differenceOf(box) ?? "idle"));
  return (box) => (lit?.(box) ? "lit" : toneOf(markAt(box.key)));
}
