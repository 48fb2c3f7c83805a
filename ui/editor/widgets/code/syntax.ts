// Marking a script's syntax while it is typed. The server has the only parser, so offline nothing is marked.
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { online } from "../../state/document";
import { request } from "../../sync/api";
import type { CodeMirror } from "./editor";
import { diagnose, type Fault } from "./script";

const PAUSE_MS = 300;

async function faultsIn(script: string): Promise<Fault[]> {
  if (!online() || script.trim() === "") return [];
  const reply = await request<{ fault?: Omit<Fault, "severity"> }>("POST", "/api/scripts/check", { script }).catch(
    () => undefined,
  );
  return reply?.fault ? [{ ...reply.fault, severity: "error" }] : [];
}

/** Checks the text at each pause in the typing, as long as it is not saved: a saved script has fuller problems. */
export function syntaxMarks(cm: CodeMirror, isEdited: (view: EditorView) => boolean): Extension {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return cm.EditorView.updateListener.of(({ docChanged, view, state: { doc } }) => {
    if (!docChanged) return;
    const isWanted = () => view.dom.isConnected && view.state.doc === doc && isEdited(view);
    clearTimeout(timer);
    timer = setTimeout(async () => {
      if (!isWanted()) return;
      const faults = await faultsIn(doc.toString());
      if (isWanted()) view.dispatch(cm.setDiagnostics(view.state, diagnose(doc.toString(), faults)));
    }, PAUSE_MS);
  });
}
