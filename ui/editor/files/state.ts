// How the graph stands to its files on disk, and the requests that write them.
import { effect, signal } from "@preact/signals";
import { graphUrl, settled } from "../state/document";
import { dismiss, type Toast, tell } from "../state/toasts";
import { ApiError, request } from "../sync/api";
import type { Edit, Files, FilesCommand } from "../wire.gen";

/** Undefined for a graph that was not opened from a file. */
export const files = signal<Files | undefined>(undefined);

export type Standing = "unserved" | "missing" | "unreadable" | "conflict" | "unwritten" | "written";

export function standingOf({ served, missing, unreadable, conflict, unwritten }: Files): Standing {
  if (!served) return "unserved";
  if (missing) return "missing";
  if (unreadable) return "unreadable";
  if (conflict) return "conflict";
  return unwritten ? "unwritten" : "written";
}

export function baseName(path: string): string {
  return path.slice(path.search(/[^/\\]*$/));
}

export function hearFromDisk({ client }: Edit): void {
  if (client === "disk") tell({ text: "Took in a change that was made on disk" });
}

let failedWrite: Toast | undefined;

effect(() => {
  if (files.value && standingOf(files.value) === "written" && failedWrite) dismiss(failedWrite);
});

/**
 * Sends a version or a rollback, which also writes the files being served, and then tells the news. If it was stored
 * but the files were not written, an alarm says so instead.
 */
export async function storeAndWrite(path: string, body: object, news: Toast, writes = true): Promise<void> {
  try {
    await request("POST", graphUrl + path, body);
    const written = writes && files.value?.served && baseName(files.value.name);
    tell(written ? { ...news, text: `${news.text}. ${written} is up to date.` } : news);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "not_written") throw error;
    if (failedWrite) dismiss(failedWrite);
    failedWrite = { text: `${error.message.replace(/^./, (first) => first.toUpperCase())}.`, alarm: true };
    tell(failedWrite);
  }
}

export async function commandFiles(command: FilesCommand): Promise<void> {
  await settled();
  await request("POST", `${graphUrl}/files`, command);
}
