// The base of every code editor: loading CodeMirror, and mounting a view.
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { onDemand } from "../onDemand";
import { theme } from "./theme";

export type CodeMirror = typeof import("./codemirror.library");

/** Returns CodeMirror once it is here. A component that asks renders again when it comes, or fails to. */
export const codeMirror = onDemand(() => import("./codemirror.library"));

/**
 * Puts an editor, with the theme, undo and the usual keys, into an empty element. The caller destroys it.
 *
 * It goes into a shadow root, where CodeMirror adopts its style sheet. In the page itself it would add a style element,
 * which the Content-Security-Policy forbids. So style it with EditorView.theme: only variables and fonts reach it.
 */
export function mountEditor(cm: CodeMirror, host: HTMLElement, doc: string, extensions: Extension): EditorView {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open", delegatesFocus: true });
  // Outside the shadow root, a key seems to be pressed on the host. This keeps it from running a command.
  host.dataset.typing = "";
  const keys = cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]);
  return new cm.EditorView({
    root,
    parent: root,
    doc,
    extensions: [extensions, theme(cm), cm.history(), cm.bracketMatching(), keys],
  });
}
