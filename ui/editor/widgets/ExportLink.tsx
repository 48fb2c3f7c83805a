import type { ComponentChildren } from "preact";
import { reportOnExport } from "../files/Dialect";
import { graphUrl, settled } from "../state/document";
import { attempt } from "../state/toasts";
import { request } from "../sync/api";

interface Props {
  query: string;
  class: string;
  title?: string;
  children: ComponentChildren;
}

// A plain download would miss an edit that is still on its way, and would hide the server's reason for a refusal.
async function download(href: string): Promise<void> {
  await settled();
  await request("GET", href);
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

export function ExportLink({ query, class: look, title, children }: Props) {
  const href = `${graphUrl}/export?${query}`;
  const start = (event: MouseEvent) => {
    event.preventDefault();
    (event.target as Element).closest<HTMLElement>("[popover]")?.hidePopover();
    attempt(
      "export",
      download(href).then(() => reportOnExport(query)),
    );
  };
  return (
    <a class={look} href={href} title={title} aria-label={title} onClick={start}>
      {children}
    </a>
  );
}
