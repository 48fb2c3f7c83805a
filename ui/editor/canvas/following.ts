// Finding where the tree is running and what made it fail, and keeping the running node in view.
import { computed, effect, signal, untracked } from "@preact/signals";
import { type Tone, toneOf } from "../run/marks";
import { selectedKey, shown, tree, uncover } from "../state/view";
import { reveal } from "./framing";
import { deepest, keysBelow } from "./holders";
import { marks } from "./looks";

function having(...tones: Tone[]): (key: string) => boolean {
  const markAt = marks();
  return (key) => tones.includes(toneOf(markAt(key)));
}

/**
 * Returns the key of the node that a node has its status from, which may be in a folded branch or a subtree. Of running
 * children it takes the one that got furthest. Of failed ones it takes the first, as later marks may be old.
 */
export function sourceOf(key: string): string {
  const tone = toneOf(marks()(key));
  const isAlike = having(tone);
  return deepest(shown.value, key, (keys) => (tone === "running" ? keys.findLast(isAlike) : keys.find(isAlike)));
}

const rootKey = computed(() => shown.value.trees[tree.value]?.root);

export const runningKey = computed(() => {
  const root = rootKey.value;
  return root && having("running")(root) ? sourceOf(root) : undefined;
});

/** What failed below the selected node or, if that did not fail, in the branch that the running one followed. */
export const causeKey = computed(() => {
  const [hasFailed, runs] = [having("failure", "error"), having("running")];
  let failed = [selectedKey.value, rootKey.value].find((key) => key && hasFailed(key));
  for (let key = rootKey.value; key && !failed; ) {
    const keys = keysBelow(shown.value, key);
    const at = keys.findLastIndex(runs);
    failed = keys.slice(0, Math.max(0, at)).findLast(hasFailed);
    key = keys[at];
  }
  return failed && sourceOf(failed);
});

export const follows = signal(false);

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
