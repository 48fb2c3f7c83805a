import type { Change } from "../model/edits";
import { labelOf } from "../model/graph";
import { graph, undo } from "../state/document";
import { tell } from "../state/toasts";
import { perform } from "../state/view";
import type { NodeProps } from "./Property";

/**
 * Saves what was typed into a field of a node. The server sees no conflict with an edit that arrived during the typing,
 * though the field never showed it, so it is here that the user is told.
 */
export function saveTyped({ id, node }: NodeProps, change: Change, overtaken: boolean): void {
  if (!graph.value.nodes[id]) {
    tell({ text: `“${labelOf(node)}” was deleted while you typed, so your text was not saved.`, alarm: true });
  } else if (perform(change)) {
    warnIfOvertaken(overtaken);
  }
}

export function warnIfOvertaken(overtaken: boolean): void {
  const text = "Someone else changed that field while you typed, and your text has replaced theirs.";
  if (overtaken) tell({ text, alarm: true, action: { label: "Undo", run: undo } });
}
