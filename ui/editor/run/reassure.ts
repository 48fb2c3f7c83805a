import { effect, untracked } from "@preact/signals";
import { graph, nextUndo, undo } from "../state/document";
import { tell } from "../state/toasts";
import { pathLabel, runningTips } from "./readings";
import { live } from "./watch";

/** When the run takes over an edit made here, says which action went on undisturbed. Nothing else would show that. */
export function reportLiveEdits(): void {
  let before = { revision: 0, progress: untracked(live).progress };
  effect(() => {
    const { revision, progress } = live();
    if (revision !== before.revision && revision === nextUndo.peek()?.revision) {
      const kept = runningTips(graph.peek(), progress).find(
        ([path, { since }]) => before.progress.get(path)?.since === since,
      );
      const text = kept && `Edit applied. “${pathLabel(graph.peek(), kept[0])}” kept running`;
      if (text) tell({ text, action: { label: "Undo", run: undo } });
    }
    before = { revision, progress };
  });
}
