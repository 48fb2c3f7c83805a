import { comparison } from "../state/comparison";
import { loaded } from "../state/document";
import { perform, selection, selectWithin, within } from "../state/view";
import type { Outcome } from "./gestures/rework";

export const canEdit = (): boolean => loaded.value && !comparison.value;
export const canEditSelection = (): boolean => canEdit() && selection.value.length > 0;

/** Carries out a gesture and selects what it says, or tells why it cannot be. With announce, it offers to undo. */
export function act(outcome: Outcome, announce = false): boolean {
  if ("refusal" in outcome || !outcome.select) return perform(outcome, announce);
  const changed = perform({ ...outcome, focus: outcome.select.at(-1) }, announce);
  if (changed) selectWithin(within.value, outcome.select);
  return changed;
}
