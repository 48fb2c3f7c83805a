// The URL holds the run, the tree with the way to its instance, and the selected node.
import { batch, computed, effect, untracked } from "@preact/signals";
import { loaded } from "./document";
import { MAIN_RUN, openTree, runName, seekKey, selectedKey, shown, tree, way } from "./view";

/** Browsers limit how often a page may change its URL. */
const DELAY_MS = 150;

const asked = () => new URLSearchParams(location.hash.slice(1));

function hashOf(parts: Record<string, string | undefined>): string {
  return new URLSearchParams(Object.entries(parts).filter((part): part is [string, string] => !!part[1])).toString();
}

/** The part that Back returns to. Selecting a node makes no entry in the browser's history. */
const place = computed(() =>
  hashOf({
    run: runName.value === MAIN_RUN ? "" : runName.value,
    tree: tree.value === shown.value.main || !shown.value.trees[tree.value] ? "" : tree.value,
    via: way.value?.join("/"),
  }),
);

const url = computed(() => {
  const hash = [place.value, hashOf({ node: selectedKey.value })].filter(Boolean).join("&");
  return location.pathname + (hash && `#${hash}`);
});

/** Goes where the URL says, now and on Back and Forward, and keeps it current. Call it before connecting. */
export function followUrl(): void {
  let current: { place: string; url: string } | undefined;
  const arrive = () => {
    const parts = asked();
    batch(() => {
      if (current) runName.value = parts.get("run") ?? MAIN_RUN;
      openTree(parts.get("tree") ?? "", parts.get("via")?.split("/"));
      const key = parts.get("node");
      if (key) seekKey(key);
      current = { place: place.value, url: url.value };
    });
  };
  runName.value = asked().get("run") ?? MAIN_RUN;
  addEventListener("popstate", () => loaded.value && arrive());
  effect(() => {
    if (!loaded.value) return;
    if (!current) untracked(arrive);
    const [before, now] = [current, { place: place.value, url: url.value }];
    current = now;
    if (before && before.place !== now.place) {
      history.replaceState(null, "", before.url);
      history.pushState(null, "", now.url);
    }
    const timer = setTimeout(() => history.replaceState(null, "", now.url), DELAY_MS);
    return () => clearTimeout(timer);
  });
}
