import { useSignal } from "@preact/signals";

interface Props {
  label: string;
  value: string;
  /** The text is overtaken if the value changed, out of sight, while the field had the focus. */
  onCommit(text: string, overtaken: boolean): void;
  id?: string;
  class?: string;
  placeholder?: string;
  /** The id of a datalist of suggestions. */
  list?: string;
  invalid?: boolean;
  /** Grows with its text, and takes Shift+Enter as a new line. */
  multiline?: boolean;
}

/**
 * Text that is saved on Enter or on leaving it, and restored by Escape. While it has the focus it holds still,
 * however the value changes.
 */
export function TextField({ label, value, onCommit, invalid, multiline, list, class: look = "", ...rest }: Props) {
  const draft = useSignal<string | undefined>(undefined);
  const atFocus = useSignal<string | undefined>(undefined);
  const commit = () => {
    const text = draft.value;
    const overtaken = (atFocus.value ?? value) !== value;
    draft.value = undefined;
    atFocus.value = undefined;
    if (text !== undefined) onCommit(text, overtaken);
  };
  const shared = {
    ...rest,
    class: `field ${look}`,
    "aria-label": label,
    "aria-invalid": invalid,
    value: draft.value ?? atFocus.value ?? value,
    spellcheck: false,
    autocomplete: "off",
    onFocus: () => {
      atFocus.value = value;
    },
    onBlur: commit,
    onInput: (event: Event) => {
      draft.value = (event.target as HTMLInputElement).value;
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.isComposing || event.shiftKey || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Escape") draft.value = undefined;
      (event.target as HTMLElement).blur();
    },
  };
  // An input would drop the line breaks of a value that has some.
  return multiline || value.includes("\n") ? <textarea rows={1} {...shared} /> : <input list={list} {...shared} />;
}
