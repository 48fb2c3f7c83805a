// Takes the XML view to the line of a file that a problem names.
import { batch, effect, signal } from "@preact/signals";
import { isOpen, showFile, source } from "../source/state";
import type { Place } from "../wire.gen";

const wanted = signal<{ file: string; line: number } | undefined>(undefined);

export function showLine(file: string, line: number): void {
  batch(() => {
    showFile(file);
    isOpen.value = true;
    wanted.value = { file, line };
  });
}

/** Hands over each line that is asked for, once its file is on show. It returns how to stop. */
export function onLineWanted(go: (place: Place) => void): () => void {
  return effect(() => {
    const asked = wanted.value;
    if (!asked || asked.file !== source.value?.file) return;
    wanted.value = undefined;
    go({ line: asked.line, column: 1 });
  });
}
