import { signal } from "@preact/signals";
import { leftTab } from "../state/view";

/** What the sheet is editing. */
export type Subject = { type: string } | { tree: string } | "variables";

export const editing = signal<Subject | undefined>(undefined);

export function define(subject: Subject): void {
  leftTab.value = "Define";
  editing.value = subject;
}

export function closeSheet(): void {
  editing.value = undefined;
}
