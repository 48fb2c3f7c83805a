import type { EditorView } from "@codemirror/view";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../wire.gen";
import type { Suggestion } from "../suggestions";
import { TextField } from "../TextField";
import { type CodeMirror, codeMirror, mountEditor } from "./editor";
import { diagnose, scriptLanguage } from "./script";
import { syntaxMarks } from "./syntax";

interface Props {
  label: string;
  value: string;
  /** As for a TextField. */
  onCommit(text: string, overtaken: boolean): void;
  /** The names that the script can see. */
  names(): Suggestion[];
  /** What the server found in the stored script. */
  problems: Problem[];
  placeholder: string;
  focused?: boolean;
  /** Makes it this tall at least. Enter then starts a new line, and Mod+Enter saves. */
  lines?: number;
}

const hasError = ({ problems }: Props) => problems.some(({ severity }) => severity === "error");

function Editor({ cm, ...props }: Props & { cm: CodeMirror }) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;
  /** The stored script that the editor last showed. */
  const shown = useRef(props.value);
  // CodeMirror keeps lines, not the characters between them.
  const isEdited = (editor: EditorView) => !editor.state.doc.eq(editor.state.toText(shown.current));

  const markStored = (editor: EditorView) =>
    editor.dispatch(cm.setDiagnostics(editor.state, diagnose(editor.state.doc.toString(), latest.current.problems)));
  const showStored = (editor: EditorView) => {
    shown.current = latest.current.value;
    if (isEdited(editor)) editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: shown.current } });
    markStored(editor);
  };
  const save = (editor: EditorView) => {
    if (!isEdited(editor)) return;
    const overtaken = shown.current !== latest.current.value;
    shown.current = editor.state.doc.toString();
    latest.current.onCommit(shown.current, overtaken);
  };

  useLayoutEffect(() => {
    const { label, lines, placeholder } = props;
    const then = (act: (editor: EditorView) => void, leave: boolean) => (editor: EditorView) => {
      act(editor);
      if (!leave) return true;
      editor.contentDOM.blur();
      // A caret that is left behind would go on taking keys.
      getSelection()?.removeAllRanges();
      return true;
    };
    // A long script is too much to lose to a key that also closes the completions.
    const onEscape = then(lines ? save : showStored, true);
    const editor = mountEditor(cm, host.current as HTMLElement, props.value, [
      cm.Prec.highest(
        cm.keymap.of([
          { key: "Escape", run: (view) => cm.currentCompletions(view.state).length === 0 && onEscape(view) },
        ]),
      ),
      scriptLanguage(cm, () => latest.current.names()),
      cm.keymap.of([{ key: lines ? "Mod-Enter" : "Enter", run: then(save, !lines) }]),
      syntaxMarks(cm, isEdited),
      cm.EditorView.updateListener.of(({ docChanged, view }) => {
        if (docChanged && !isEdited(view)) markStored(view);
      }),
      cm.placeholder(placeholder),
      cm.EditorView.lineWrapping,
      cm.EditorView.contentAttributes.of(() => ({
        "aria-label": label,
        "aria-invalid": String(hasError(latest.current)),
      })),
      cm.EditorView.theme({ ".cm-content": { minHeight: `${(lines ?? 1) * 20 + 8}px` } }),
    ]);
    editor.contentDOM.addEventListener("blur", () => save(editor));
    view.current = editor;
    return () => {
      save(editor);
      editor.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    if (view.current && !isEdited(view.current)) showStored(view.current);
  });
  useLayoutEffect(() => {
    if (props.focused) view.current?.focus();
  }, [props.focused]);
  return <div ref={host} class="field" data-invalid={hasError(props)} />;
}

/** A script, saved as a TextField's text is. It is one, too, until CodeMirror has come and the typing is over. */
export function ScriptField(props: Props) {
  const cm = codeMirror();
  const typingPlainly = useSignal(false);
  const isPlain = typeof cm === "string" || typingPlainly.value;
  const follow = (event: FocusEvent) => {
    typingPlainly.value = isPlain && event.type === "focusin";
  };
  return (
    <div class="script-field" onFocusIn={follow} onFocusOut={follow}>
      {isPlain ? (
        <TextField {...props} class="mono" multiline invalid={hasError(props)} />
      ) : (
        <Editor cm={cm} {...props} />
      )}
    </div>
  );
}
