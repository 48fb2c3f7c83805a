// Joins a CodeMirror view to the source, its remarks and the canvas's selection.
import type { Text } from "@codemirror/state";
import { effect } from "@preact/signals";
import { onLineWanted } from "../problems/place";
import { problems } from "../state/document";
import { goTo, selected } from "../state/view";
import { type CodeMirror, mountEditor } from "../widgets/code/editor";
import type { Place, Remark } from "../wire.gen";
import { applyDraft, check, draft, hasDraft, source, typed } from "./state";

export interface XmlEditor {
  goToPlace(place: Place): void;
  destroy(): void;
}

function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const hasPairs = /[\ud800-\udbff]/.test(text); // A column counts characters, and an offset their halves.
  return from + (hasPairs ? [...text].slice(0, column - 1).join("").length : Math.min(column - 1, text.length));
}

/** Returns the one replacement that turns a text into another, so that the cursor and the scrolling stay. */
function replacement(old: string, fresh: string) {
  const shorter = Math.min(old.length, fresh.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === fresh[start]) start++;
  while (end < shorter - start && old.at(-end - 1) === fresh.at(-end - 1)) end++;
  return { from: start, to: old.length - end, insert: fresh.slice(start, fresh.length - end) };
}

/** Returns the node in whose opening tag the cursor is, or else one that starts on its line. */
function nodeAt(doc: Text, starts: Map<string, number>, cursor: number): string | undefined {
  const line = doc.lineAt(cursor);
  const reach = Math.max(cursor, line.from + line.text.search(/\S|$/));
  let nearest: [string, number] | undefined;
  for (const entry of starts) if (entry[1] <= reach && entry[1] > (nearest?.[1] ?? -1)) nearest = entry;
  if (!nearest) return undefined;
  const between = doc.sliceString(nearest[1], Math.max(nearest[1], line.from));
  return between.replace(/"[^"]*"|'[^']*'/g, "").includes(">") ? undefined : nearest[0];
}

function remarks(): Remark[] | undefined {
  if (hasDraft.value) return check.value?.fault ? [check.value.fault] : check.value?.remarks;
  return problems.value.flatMap(({ node, severity, message }) => {
    const place = source.value?.places[node ?? ""];
    return place ? [{ ...place, severity, message }] : [];
  });
}

export function mountXmlEditor(cm: CodeMirror, host: HTMLElement): XmlEditor {
  let starts = new Map<string, number>();
  const apply = () => {
    applyDraft();
    return hasDraft.value;
  };
  const view = mountEditor(cm, host, draft.peek() ?? source.peek()?.text ?? "", [
    cm.xml(),
    cm.lineNumbers(),
    cm.highlightActiveLine(),
    cm.keymap.of(["Mod-Enter", "Mod-s"].map((key) => ({ key, run: apply }))),
    cm.EditorView.contentAttributes.of({ "aria-label": "XML text", tabindex: "0" }),
    cm.EditorView.theme({ ".cm-activeLine": { background: "var(--accent-soft) !important" } }),
    cm.EditorView.updateListener.of(({ transactions, docChanged, changes, state }) => {
      if (docChanged) for (const [id, start] of starts) starts.set(id, changes.mapPos(start, 1));
      if (docChanged && !transactions.some((one) => one.annotation(cm.Transaction.remote))) typed(String(state.doc));
      if (!transactions.some((one) => one.isUserEvent("select"))) return;
      const id = nodeAt(state.doc, starts, state.selection.main.head);
      if (id && id !== selected.peek()) goTo(id);
    }),
  ]);
  const moveTo = (anchor: number) =>
    view.dispatch({
      selection: { anchor },
      effects: cm.EditorView.scrollIntoView(anchor, { xMargin: 200, yMargin: 80 }),
    });
  const showSelected = (id: string | undefined) => {
    const start = starts.get(id ?? "");
    if (start !== undefined && !view.hasFocus) moveTo(start);
  };
  const stops = [
    effect(() => {
      const { text = "", places } = source.value ?? {};
      if (!hasDraft.value && String(view.state.doc) !== text) {
        const annotations = [cm.Transaction.remote.of(true), cm.Transaction.addToHistory.of(false)];
        view.dispatch({ changes: replacement(String(view.state.doc), text), annotations });
      }
      const known = hasDraft.value ? (check.value?.fault ? undefined : check.value?.places) : places;
      if (!known) return;
      starts = new Map(Object.entries(known).map(([id, place]) => [id, offsetOf(view.state.doc, place)]));
      if (!hasDraft.value) showSelected(selected.peek());
    }),
    effect(() => {
      const { doc } = view.state;
      const diagnostics = remarks()?.map(({ severity, message, ...place }) => {
        const from = Math.min(offsetOf(doc, place), Math.max(0, doc.length - 1));
        const word = /^<?\/?[^\s<>/]*/.exec(doc.sliceString(from, from + 100))?.[0] ?? "";
        return { from, to: Math.min(doc.length, from + Math.max(1, word.length)), severity, message };
      });
      if (diagnostics) view.dispatch(cm.setDiagnostics(view.state, diagnostics));
    }),
    selected.subscribe(showSelected),
    onLineWanted((place) => moveTo(offsetOf(view.state.doc, place))),
  ];
  view.focus();
  return {
    goToPlace(place) {
      moveTo(offsetOf(view.state.doc, place));
      view.focus();
    },
    destroy() {
      for (const stop of stops) stop();
      view.destroy();
    },
  };
}
