import type { Extension } from "@codemirror/state";
import type { CodeMirror } from "./editor";

const LOOK = {
  "&": { height: "100%", color: "var(--text)", font: "12px / 20px var(--mono)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-line": { padding: "0 9px" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--muted)" },
  ".cm-activeLine": { background: "color-mix(in srgb, var(--muted) 9%, transparent)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--accent-soft)" },
  ".cm-lintRange": { paddingBottom: "0", textDecorationSkipInk: "none", textUnderlineOffset: "3px" },
  ".cm-lintRange-error": { background: "var(--error-soft)", textDecoration: "underline wavy var(--error)" },
  ".cm-lintRange-warning": { background: "none", textDecoration: "underline wavy var(--muted)" },
  ".cm-diagnostic": { maxWidth: "320px", border: "none", font: "12.5px / 1.4 var(--font)" },
  ".cm-tooltip": {
    overflow: "hidden",
    border: "1px solid var(--border)",
    borderRadius: "var(--radius)",
    background: "var(--surface)",
    boxShadow: "var(--shadow-large)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { minWidth: "200px", font: "inherit", scrollbarWidth: "thin" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 9px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent-soft)", color: "var(--text)" },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "12px", color: "var(--muted)", font: "12px var(--font)" },
};

let made: Extension | undefined;

/** The look of code, in the page's own colours, so that it follows light and dark. */
export function theme({ EditorView, HighlightStyle, syntaxHighlighting, tags }: CodeMirror): Extension {
  made ??= [
    EditorView.theme(LOOK),
    syntaxHighlighting(
      HighlightStyle.define([
        { tag: [tags.variableName, tags.tagName], color: "var(--accent)" },
        { tag: [tags.string, tags.attributeValue], color: "var(--success-text)" },
        { tag: [tags.number, tags.atom], color: "var(--running-text)" },
        { tag: [tags.operator, tags.angleBracket, tags.meta], color: "var(--muted)" },
        { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
        { tag: tags.keyword, fontWeight: "600" },
      ]),
    ),
  ];
  return made;
}
