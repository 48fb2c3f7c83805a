// What is lit on the canvas: the nodes that match a search, or the readers and writers of a key.
import { batch, computed, signal, untracked } from "@preact/signals";
import { holdersOf } from "../canvas/holders";
import type { Box } from "../canvas/layout";
import type { Access } from "../model/keys";
import { catalog } from "../state/document";
import { litKey, pathPrefix, scene, scope, shown } from "../state/view";
import { entryOf, type Hit, search, usersOf } from "./search";

/** What is being searched for. It is undefined while the search field is closed. */
export const query = signal<string | undefined>(undefined);

export const VERBS: Record<Access, string> = { read: "reads", write: "writes", both: "reads, writes", unknown: "uses" };

/** Counts the times that a key was lit, since the same name can mean another entry the next time. */
const lightings = signal(0);

const litEntry = computed(() => {
  const key = litKey.value;
  lightings.value;
  if (key === undefined) return undefined;
  return untracked(() =>
    entryOf(shown.value, catalog.value, {
      way: scope.value ? scope.value.split("/") : [],
      tree: scene.value.tree,
      key,
    }),
  );
});

export const hits = computed<Hit[]>(() => {
  if (litEntry.value) return usersOf(shown.value, catalog.value, litEntry.value);
  return search(shown.value, query.value ?? "");
});

/** Says why a box is lit, if it is. The function is absent while nothing is. */
export const litBox = computed(() => {
  if (hits.value.length === 0) return undefined;
  const byPath = new Map(hits.value.map(({ path, access }) => [path, access ? VERBS[access] : "match"]));
  const holders = holdersOf(
    shown.value,
    hits.value.map(({ id }) => id),
  );
  const calls = new Set(hits.value.flatMap(({ path }) => path.split("/").slice(0, -1)));
  const everywhere = holdersOf(shown.value, byPath.keys());
  const prefix = pathPrefix.value ?? "";
  return ({ id, key, closed }: Box): string | undefined => {
    const isCall = shown.peek().nodes[id]?.tree !== undefined;
    const hides = closed && (isCall ? calls.has(id) || everywhere.has(id) : holders.has(id));
    return byPath.get(prefix + key) ?? byPath.get(id) ?? (hides ? "inside" : undefined);
  };
});

export function light(key: string): void {
  batch(() => {
    litKey.value = key;
    lightings.value++;
  });
}

export const isFinding = (): boolean => query.value !== undefined || litKey.value !== undefined;

export function stopFinding(): void {
  batch(() => {
    query.value = undefined;
    litKey.value = undefined;
  });
}
