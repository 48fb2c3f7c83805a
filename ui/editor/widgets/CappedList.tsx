import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const PAGE = 100;

/** The first items of a list that may be very long, with a way to see more. */
export function CappedList<T>({ items, children }: { items: T[]; children(item: T): ComponentChildren }) {
  const shown = useSignal(PAGE);
  const showMore = () => {
    shown.value += PAGE;
  };
  return (
    <ul class="list">
      {items.slice(0, shown.value).map((item) => children(item))}
      {items.length > shown.value && (
        <li>
          <button type="button" class="item link" onClick={showMore}>
            Show more of the {items.length.toLocaleString()}
          </button>
        </li>
      )}
    </ul>
  );
}
