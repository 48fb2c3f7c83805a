import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { tell } from "../state/toasts";
import { type Suggestion, useSuggestions } from "./suggestions";

interface Props {
  label: string;
  value: string;
  /** The text is overtaken if the value changed, out of sight, while the field had the focus. */
  onCommit(text: string, overtaken: boolean): void;
  id?: string;
  class?: string;
  placeholder?: string;
  /** A shorter form of the value, shown while the field does not have the focus. */
  glance?: string;
  /** Says why a text cannot be saved. The text then stays in the field, with the reason under it. */
  check?(text: string): string | undefined;
  suggest?(): Suggestion[];
  invalid?: boolean;
  /** Grows with its text, and takes Shift+Enter as a new line. */
  multiline?: boolean;
  /** Takes the focus when this becomes true. */
  focused?: boolean;
  /** Keeps the focus after Enter, for adding one thing after another. */
  repeats?: boolean;
}

/**
 * Text that is saved on Enter or on leaving it, and restored by Escape. While it has the focus it holds still,
 * however the value changes.
 */
export function TextField(props: Props) {
  const { label, value, onCommit, check, suggest } = props;
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const draft = useSignal<string | undefined>(undefined);
  const atFocus = useSignal<string | undefined>(undefined);
  const fault = useSignal<string | undefined>(undefined);
  const faultId = useId();
  useLayoutEffect(() => {
    if (props.focused) element.current?.focus();
  }, [props.focused]);
  useLayoutEffect(
    () => () => {
      if (fault.value) tell({ text: `“${draft.value}” was not saved. ${fault.value}` });
    },
    [],
  );

  const commit = () => {
    const text = draft.value;
    suggestions.hide();
    fault.value = text === undefined ? undefined : check?.(text);
    if (fault.value) return;
    const overtaken = (atFocus.value ?? value) !== value;
    draft.value = undefined;
    atFocus.value = undefined;
    if (text !== undefined) onCommit(text, overtaken);
  };
  const finish = (text: string | undefined) => {
    draft.value = text;
    commit();
    if (!fault.value && !(props.repeats && text)) element.current?.blur();
  };
  const suggestions = useSuggestions(suggest, finish);

  const shared = {
    ref: element,
    id: props.id,
    class: `field ${props.class ?? ""}`,
    placeholder: props.placeholder,
    "aria-label": label,
    "aria-invalid": props.invalid || fault.value !== undefined,
    "aria-describedby": fault.value && faultId,
    value: draft.value ?? atFocus.value ?? props.glance ?? value,
    spellcheck: false,
    autocomplete: "off",
    onFocus: () => {
      atFocus.value ??= value;
      const field = element.current;
      if (!field || draft.value !== undefined) return;
      if (value === "") suggestions.show(field, "");
      if (props.glance === undefined) return;
      field.value = value;
      field.select();
    },
    onBlur: commit,
    onInput: (event: Event) => {
      const field = event.target as HTMLInputElement;
      draft.value = field.value;
      fault.value = undefined;
      suggestions.show(field, field.value);
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.isComposing || event.shiftKey) return;
      draft.value = suggestions.press(event) ?? draft.value;
      if (event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      finish(event.key === "Enter" ? draft.value : undefined);
    },
  };
  // An input would drop the line breaks of a value that has some.
  const isTall = props.multiline || value.includes("\n");
  return (
    <>
      {isTall ? <textarea rows={1} {...shared} /> : <input {...shared} {...(suggestions.attributes as object)} />}
      {suggestions.list}
      {fault.value && (
        <p id={faultId} class="field-fault" role="alert">
          {fault.value}
        </p>
      )}
    </>
  );
}
