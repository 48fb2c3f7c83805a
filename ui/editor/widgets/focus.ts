/** Focuses a field for the first selector that finds one, after Preact has rendered, which it does in a microtask. */
export function focusSoon(...selectors: string[]): void {
  queueMicrotask(() => {
    const field = selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
    (field?.shadowRoot?.querySelector<HTMLElement>("[contenteditable]") ?? field)?.focus();
    if (field instanceof HTMLInputElement) field.select();
  });
}
