// Finding, and keeping in view, where the tree is running.
import { computed, effect, signal, untracked } from "@preact/signals";
import { toneOf } from "../run/marks";
import { seekKey, shown, tree, uncover } from "../state/view";
import { deepest } from "./holders";
import { marks } from "./looks";
import { reveal } from "./viewport";

/** The key of the node at the end of the running path, which may be in a folded branch or a subtree. */
export const runningKey = computed(() => {
  const root = shown.value.trees[tree.value]?.root;
  const markAt = marks();
  const runs = (key: string) => toneOf(markAt(key)) === "running";
  return root && runs(root) ? deepest(shown.value, root, runs) : undefined;
});

export const follows = signal(false);

export function goToRunning(): void {
  if (runningKey.value) seekKey(runningKey.value);
}

/** While the view follows the run, opens the way to the running node and shows it. The selection stays. */
export function followRun(): () => void {
  return effect(() => {
    const key = follows.value && runningKey.value;
    if (!key) return;
    untracked(() => {
      uncover(key);
      reveal(key);
    });
  });
}
