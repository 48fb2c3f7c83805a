// What the editor uses of CodeMirror. It is a file of its own in the browser, so import only types from here, and get
// the rest from the loader.
export {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  currentCompletions,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
export { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
export { xml } from "@codemirror/lang-xml";
export { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
export { setDiagnostics } from "@codemirror/lint";
export { Compartment, EditorState, Prec, Transaction } from "@codemirror/state";
export { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
export { tags } from "@lezer/highlight";
