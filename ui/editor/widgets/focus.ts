/** Focuses a field for the first selector that finds one, after Preact has rendered, which it does in a microtask. */
export function focusSoon(...selectors: string[]): void {
  queueMicrotask(() => {
    const field = selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
    (field?.shadowRoot?.querySelector<HTMLElement>("[contenteditable]") ?? field)?.focus();
    if (field instanceof HTMLInputElement) field.select();
  });
}

/** What was last pressed or focused, and then its ancestors, since saving a field may replace its row. */
let lastUsed: EventTarget[] = [];

/** Starts to note where the user last worked, for focusedPlace. */
export function followFocus(): void {
  const note = (event: Event) => {
    lastUsed = event.composedPath();
  };
  for (const type of ["focusin", "pointerdown"]) addEventListener(type, note, true);
}

/** Returns what has the focus or, once a field has saved its text and let the focus go, that field. */
export function focusedPlace(): Element {
  const focused = document.activeElement ?? document.body;
  const remaining = lastUsed.find((each): each is Element => each instanceof Element && document.contains(each));
  return focused === document.body ? (remaining ?? focused) : focused;
}
