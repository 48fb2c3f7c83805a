// Nodes on the system's clipboard. Its text is their XML, for text editors. Its HTML carries the whole fragment, with
// the types and trees that the nodes need, for other tabs.
import { isInSheet, takesText } from "../commands/registry";
import { apply } from "../model/apply";
import { emptyGraph, named } from "../model/graph";
import { parseJson, toJson } from "../model/value";
import { refusedByComparison } from "../state/comparison";
import { analysis, graphUrl } from "../state/document";
import { attempt, tell } from "../state/toasts";
import { scene, selected, selection } from "../state/view";
import { request } from "../sync/api";
import { act, canEdit } from "./act";
import { type Fragment, fragmentOf, paste } from "./gestures/fragment";

interface Copied extends Fragment {
  /** The address of the graph that it came from. */
  source?: string;
}

const CARRIER = /data-graft-fragment="([^"]*)"/;
const home = location.origin + graphUrl;
const version = () => analysis.peek()?.dialect?.version;

/** What was copied here and is not on the clipboard, because that takes a moment or because the browser refused. */
let unwritten: Copied | undefined;

export function copy(): void {
  const fragment = fragmentOf(scene.value, selection.value);
  const copied = { ...fragment, source: home };
  unwritten = copied;
  tell({ text: `Copied ${named(fragment.graph, fragment.tops)}` });
  write(copied, fragment).then(
    () => {
      if (unwritten === copied) unwritten = undefined;
    },
    () => unwritten === copied && tell({ text: "The browser kept its clipboard shut, so paste in this tab." }),
  );
}

async function write(copied: Copied, fragment: Fragment): Promise<void> {
  // Without the server there is no XML, and JSON stands in for it.
  const text = request<{ xml: string }>("POST", "/api/fragments/to-xml", { fragment, version: version() }).then(
    ({ xml }) => xml,
    () => toJson(fragment),
  );
  const html = text.then((shown) => {
    const block = document.createElement("pre");
    block.dataset.graftFragment = encodeURIComponent(toJson(copied));
    block.textContent = shown;
    return block.outerHTML;
  });
  const blob = async (type: string, content: Promise<string>) => new Blob([await content], { type });
  const flavours = { "text/plain": blob("text/plain", text), "text/html": blob("text/html", html) };
  await navigator.clipboard.write([new ClipboardItem(flavours)]);
}

/** Any page can write to the clipboard, so this throws unless the fragment is a sound graph. */
function unpack(carried: string): Copied {
  const copied = parseJson<Copied>(decodeURIComponent(carried));
  const sound = apply(emptyGraph, { add_nodes: copied.graph.nodes, set_trees: copied.graph.trees });
  if (!copied.tops.every((id) => sound.nodes[id])) throw new Error("the copied nodes are damaged. Copy them again.");
  return copied;
}

async function pasteFrom(html: string, xml: string): Promise<void> {
  const near = selected.value;
  const carried = CARRIER.exec(html)?.[1];
  if (!unwritten && !carried && xml.trim() === "") throw new Error("the clipboard has no text. Copy some nodes first.");
  const copied =
    unwritten ??
    (carried ? unpack(carried) : await request<Copied>("POST", "/api/fragments/from-xml", { xml, version: version() }));
  act(paste(scene.value, copied, near, copied.source === home), true);
}

/** Pastes for a menu. Unlike the key, this needs the browser's leave. */
export async function readAndPaste(): Promise<void> {
  const read = async (type: string, [item]: ClipboardItems) =>
    item?.types.includes(type) ? (await item.getType(type)).text() : "";
  let items: ClipboardItems = [];
  try {
    if (!unwritten) items = await navigator.clipboard.read();
  } catch {
    return tell({ text: "The browser does not let this page read the clipboard. Press Ctrl+V or ⌘V instead." });
  }
  await attempt("paste", pasteFrom(await read("text/html", items), await read("text/plain", items)));
}

export function listenForPaste(signal: AbortSignal): void {
  const pasted = (event: ClipboardEvent) => {
    const target = document.activeElement ?? document.body;
    if (!event.clipboardData || takesText(target) || isInSheet()) return;
    if (refusedByComparison() || !canEdit()) return;
    event.preventDefault();
    attempt("paste", pasteFrom(event.clipboardData.getData("text/html"), event.clipboardData.getData("text/plain")));
  };
  // From here on the clipboard may hold something newer.
  const forget = () => {
    unwritten = undefined;
  };
  addEventListener("paste", pasted, { signal });
  for (const type of ["blur", "copy", "cut"]) addEventListener(type, forget, { signal });
}
