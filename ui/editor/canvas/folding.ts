// Folding branches and opening subtrees in place.
import { batch } from "@preact/signals";
import { SUBTREE } from "../model/graph";
import { firstFolds } from "../state/folds";
import { folds, selectedKey, selectWithin, setFolds, shown } from "../state/view";
import { showBranch } from "./framing";
import { centreOf } from "./geometry";
import type { Box } from "./layout";
import { holding, layout } from "./viewport";

export const canFold = (box: Box): boolean => box.closed || box.children.length > 0;

export function selectedBox(): Box | undefined {
  return layout.value.byKey.get(selectedKey.value ?? "");
}

function toggled(keys: ReadonlySet<string>, key: string): Set<string> {
  const result = new Set(keys);
  if (!result.delete(key)) result.add(key);
  return result;
}

/** Folds or unfolds a branch, or opens or closes a subtree, and selects its node. */
export function toggleFold(box: Box): void {
  const { folded, opened } = folds.value;
  const node = shown.value.nodes[box.id];
  const inner = node?.type === SUBTREE && firstFolds(shown.value, shown.value.trees[node.tree ?? ""]?.root);
  const change = inner
    ? { opened: toggled(opened, box.key), folded: new Set([...folded, ...inner.map((id) => `${box.key}/${id}`)]) }
    : { folded: toggled(folded, box.key) };
  holding(centreOf(box), () =>
    batch(() => {
      setFolds(change);
      selectWithin(box.within, [box.id]);
    }),
  );
  if (box.closed) showBranch(box.key);
}

export function unfoldAll(): void {
  setFolds({ folded: new Set() });
}

/** Folds all but the way to the selected node or, without one, all below the root's children. */
export function foldOthers(): void {
  const folded = new Set([...folds.value.folded, ...layout.value.boxes.filter(canFold).map(({ key }) => key)]);
  for (let box = selectedBox() ?? layout.value.boxes[0]; box; box = box.parent) folded.delete(box.key);
  setFolds({ folded });
}
