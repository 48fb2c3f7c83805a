import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import "./chooser.css";

interface Props<T> {
  label: string;
  placeholder?: string;
  query: Signal<string>;
  items: T[];
  row(item: T): ComponentChildren;
  isDisabled?(item: T): boolean;
  onChoose(item: T): void;
  /** Hears the keys that the list has no use for. */
  onKey?(event: KeyboardEvent, current: T | undefined): void;
  /** What stands below the list. */
  footer(current: T | undefined): ComponentChildren;
}

/** A field that filters a list. The focus stays in the field, while the arrows move through the list. */
export function Chooser<T>({ label, placeholder, query, items, row, isDisabled, onChoose, onKey, footer }: Props<T>) {
  const id = useId();
  const steps = useSignal(0);
  const usable = items.filter((item) => !isDisabled?.(item));
  const current = usable.at(steps.value % usable.length);
  const currentId = current === undefined ? undefined : `${id}-${items.indexOf(current)}`;
  useLayoutEffect(() => {
    document.getElementById(currentId ?? "")?.scrollIntoView({ block: "nearest" });
  }, [currentId]);
  const press = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (!["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return onKey?.(event, current);
    event.preventDefault();
    if (event.key !== "Enter") steps.value += event.key === "ArrowDown" ? 1 : -1;
    else if (current !== undefined) onChoose(current);
  };
  useLayoutEffect(() => {
    steps.value = 0;
  }, [query.value]);
  return (
    <div class="chooser">
      <input
        class="field"
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        aria-label={label}
        aria-expanded={items.length > 0}
        aria-controls={id}
        aria-activedescendant={currentId}
        placeholder={placeholder ?? label}
        value={query.value}
        onInput={(event) => {
          query.value = event.currentTarget.value;
        }}
        onKeyDown={press}
      />
      <div id={id} role="listbox" aria-label={label} onMouseDown={(event) => event.preventDefault()}>
        {items.map((item, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the field has the keys.
          <div
            key={index}
            id={`${id}-${index}`}
            class="item"
            role="option"
            aria-selected={item === current}
            aria-disabled={isDisabled?.(item)}
            onClick={() => isDisabled?.(item) || onChoose(item)}
          >
            {row(item)}
          </div>
        ))}
      </div>
      <div class="chooser-footer">{footer(current)}</div>
    </div>
  );
}
