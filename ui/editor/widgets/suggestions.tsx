import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { matches } from "./SearchField";

export interface Suggestion {
  label: string;
  detail?: string;
}

const MOST = 8;
const ROW_HEIGHT = 24;

function best(all: Suggestion[], typed: string): Suggestion[] {
  const rank = ({ label }: Suggestion) => +!label.startsWith(typed);
  return all
    .filter(({ label }) => label !== typed && matches(label, typed))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST);
}

/** The list under a text field. Nothing in it is chosen at first, so that Enter keeps a new name as it was typed. */
export function useSuggestions(source: (() => Suggestion[]) | undefined, take: (text: string) => void) {
  const id = useId();
  const open = useSignal<{ items: Suggestion[]; under: DOMRect; at: number } | undefined>(undefined);
  const { items = [], under, at = -1 } = open.value ?? {};

  const show = (field: HTMLElement, typed: string) => {
    const found = best(source?.() ?? [], typed);
    open.value = found.length > 0 ? { items: found, under: field.getBoundingClientRect(), at: -1 } : undefined;
  };
  const hide = () => {
    open.value = undefined;
  };
  /** Returns the suggestion that the key accepts, if any. */
  const press = (event: KeyboardEvent): string | undefined => {
    const step = { ArrowDown: 1, ArrowUp: at < 0 ? 0 : -1 }[event.key];
    if (!source || step === undefined) return ["Enter", "Tab"].includes(event.key) ? items[at]?.label : undefined;
    event.preventDefault();
    if (open.value) open.value = { ...open.value, at: (at + step + items.length) % items.length };
    else show(event.target as HTMLElement, "");
    return undefined;
  };

  const attributes = source && {
    role: "combobox" as const,
    "aria-autocomplete": "list" as const,
    "aria-expanded": under !== undefined,
    "aria-controls": under && id,
    "aria-activedescendant": at < 0 ? undefined : `${id}-${at}`,
  };
  const list = under && (
    <div id={id} class="suggestions mono" role="listbox" aria-label="Suggestions" style={placeBy(under, items.length)}>
      {items.map(({ label, detail }, index) => (
        <div
          key={label}
          id={`${id}-${index}`}
          class="item"
          role="option"
          tabIndex={-1}
          aria-selected={index === at}
          onMouseDown={(event) => {
            event.preventDefault();
            take(label);
          }}
        >
          <span class="clipped">{label}</span>
          <span class="muted clipped">{detail}</span>
        </div>
      ))}
    </div>
  );
  return { show, hide, press, attributes, list };
}

function placeBy(field: DOMRect, rows: number) {
  const fitsBelow = field.bottom + (rows + 1) * ROW_HEIGHT < innerHeight;
  const side = fitsBelow ? { top: `${field.bottom + 2}px` } : { bottom: `${innerHeight - field.top + 2}px` };
  return { ...side, right: `${innerWidth - field.right}px`, minWidth: `${field.width}px` };
}
