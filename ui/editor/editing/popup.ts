import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { selectedKey, sought, uncover } from "../state/view";
import type { Anchor } from "../widgets/Floating";

/** What floats over the page. There is one such thing at a time. */
export const popup = signal<VNode | undefined>(undefined);

export function closePopup(): void {
  popup.value = undefined;
}

/** Brings the card of the node selected last into view, and leaves the selection as it is. */
export function reveal(): void {
  const key = selectedKey.value;
  if (!key) return;
  uncover(key);
  sought.value = { key };
}

export function cardOf(id: string | undefined): DOMRect | undefined {
  // A tree that is open in several places has several cards for a node.
  const cards = [...document.querySelectorAll(`.card[data-id="${CSS.escape(id ?? "")}"]`)];
  return (cards.find((card) => card.ariaSelected === "true") ?? cards[0])?.getBoundingClientRect();
}

/** Returns the room around a node's card or, without a card, a point high on the canvas. */
export function anchorAt(id: string | undefined): Anchor {
  const CLEARANCE = 10;
  const card = cardOf(id);
  if (card)
    return {
      left: card.left,
      right: card.right + 2 * CLEARANCE,
      top: card.top - CLEARANCE,
      bottom: card.bottom + CLEARANCE,
    };
  const { left, top, width, height } = (document.querySelector(".canvas") as Element).getBoundingClientRect();
  return { left: left + width / 2 - 180, top: top + height / 5, bottom: top + height / 5 };
}
