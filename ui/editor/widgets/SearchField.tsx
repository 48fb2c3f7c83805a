import type { Signal } from "@preact/signals";

interface Props {
  label: string;
  query: Signal<string>;
  id?: string;
  onEnter?(): void;
}

export function SearchField({ label, query, id, onEnter }: Props) {
  return (
    <div class="search">
      <input
        id={id}
        class="field"
        type="search"
        autocomplete="off"
        spellcheck={false}
        aria-label={label}
        placeholder={label}
        value={query.value}
        onInput={(event) => {
          query.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => {
          if (event.key === "Enter") onEnter?.();
          if (event.key === "Escape" && query.value === "") event.currentTarget.blur();
        }}
      />
    </div>
  );
}

export function matches(text: string, query: string): boolean {
  return text.toLowerCase().includes(query.trim().toLowerCase());
}
