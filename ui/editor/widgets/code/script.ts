// The script language for CodeMirror: colours, completion, and the server's problems as marks.
import type { CompletionContext } from "@codemirror/autocomplete";
import type { StringStream } from "@codemirror/language";
import type { Diagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { KEYWORDS } from "../../model/keys";
import type { Problem } from "../../wire.gen";
import type { Suggestion } from "../suggestions";
import type { CodeMirror } from "./editor";

const FUNCTIONS = {
  has: "whether a key exists",
  len: "length",
  abs: "absolute value",
  floor: "round down",
  round: "round",
  sqrt: "square root",
  min: "the least",
  max: "the greatest",
  random: "a real, from 0 up to 1",
};

const BUILT_IN = [
  ...Object.entries(FUNCTIONS).map(([name, detail]) => ({ label: `${name}()`, apply: `${name}(`, detail })),
  ...[...KEYWORDS].map((label) => ({ label })),
  { label: "graft.time", detail: "the clock, in nanoseconds" },
  { label: "graft.dt", detail: "the step, in nanoseconds" },
].map((option) => ({ ...option, boost: -1 }));

function token(stream: StringStream): string | null {
  if (stream.eatSpace()) return null;
  if (stream.match(/^('[^']*'?|"[^"]*"?)/)) return "string";
  if (stream.match(/^\d\w*(\.\d\w*)?/)) return "number";
  if (!stream.match(/^@?[\p{L}_][\p{L}\d_]*(\.[\p{L}_][\p{L}\d_]*)*/u)) {
    stream.next();
    return "operator";
  }
  if (KEYWORDS.has(stream.current())) return "atom";
  return stream.peek() === "(" ? "keyword" : "variableName";
}

let language: Extension | undefined;

/** As in a text field, no completion is chosen at first, so that Enter keeps a new name as it was typed. */
export function scriptLanguage(cm: CodeMirror, names: () => Suggestion[]): Extension {
  const complete = (context: CompletionContext) => {
    const word = context.matchBefore(/[@\p{L}\d_.]*/u);
    const isInText = /['"]/.test(context.state.sliceDoc(0, context.pos).replace(/'[^']*'|"[^"]*"/g, ""));
    if (!word || isInText || !(context.explicit || /^[@\p{L}_]/u.test(word.text))) return null;
    return { from: word.from, options: [...names(), ...BUILT_IN], validFor: /^[@\p{L}_][\p{L}\d_.]*$/u };
  };
  language ??= cm.StreamLanguage.define({ token });
  return [
    language,
    cm.autocompletion({ override: [complete], selectOnOpen: false, icons: false, interactionDelay: 0 }),
    cm.keymap.of([
      {
        key: "Tab",
        run: (view) =>
          cm.acceptCompletion(view) || (cm.moveCompletionSelection(true)(view) && cm.acceptCompletion(view)),
      },
    ]),
  ];
}

export type Fault = Pick<Problem, "position" | "severity" | "message">;

/** Marks the word at each problem's position, or the last character if the script ends too soon. */
export function diagnose(script: string, problems: Fault[]): Diagnostic[] {
  const characters = [...script.trimEnd()];
  return problems.flatMap(({ position, severity, message }) => {
    if (!position || characters.length === 0) return [];
    const from = characters.slice(0, Math.min(position, characters.length) - 1).join("").length;
    const word = /^[@\p{L}\d_]+|^./su.exec(script.slice(from))?.[0] ?? "";
    return [{ from, to: from + word.length, severity, message }];
  });
}
