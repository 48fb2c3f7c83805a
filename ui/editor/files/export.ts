import { graph, graphUrl, settled } from "../state/document";
import { attempt } from "../state/toasts";
import { request } from "../sync/api";
import { reportOnExport } from "./Dialect";

export type Format = "xml" | "zip" | "json" | "svg";

export function hasSeveralFiles(): boolean {
  return Object.keys(graph.value.files ?? {}).length > 1;
}

// A plain download would miss an edit that is still on its way, and would hide the server's reason for a refusal.
async function download(format: Format, query: string): Promise<void> {
  const href = `${graphUrl}/export?${query}`;
  await settled();
  await request("GET", href);
  Object.assign(document.createElement("a"), { href, download: "" }).click();
  if (format === "xml" || format === "zip") await reportOnExport(query);
}

export function exportAs(format: Format, options: { revision?: string; tree?: string } = {}): void {
  attempt("export", download(format, String(new URLSearchParams({ format, ...options }))));
}
