// Who else is in this graph and where, and telling them the same.
import { computed, effect, signal } from "@preact/signals";
import { client, connection, nextUndo } from "../state/document";
import { selection } from "../state/view";
import type { Message, Peer } from "../wire.gen";
import { author } from "./name";

/** The server takes no more than this many. */
const MOST_NODES = 100;
const SETTLE_MS = 60;
/** How long someone counts as editing after an edit or a keystroke in a field. */
const EDITING_MS = 4000;

export const everyone = signal<Peer[]>([]);

/** The other tabs that have this graph open, one's own included. */
export const peers = computed(() =>
  connection.value === "online" ? everyone.value.filter((peer) => peer.client !== client) : [],
);

export const peersByNode = computed(() => {
  const byNode = new Map<string, Peer[]>();
  for (const peer of peers.value) {
    for (const id of peer.nodes) byNode.set(id, [...(byNode.get(id) ?? []), peer]);
  }
  return byNode;
});

export function sharePresence(send: (message: Message) => void): void {
  const editing = signal(false);
  let rest: ReturnType<typeof setTimeout> | undefined;
  const stir = () => {
    editing.value = true;
    clearTimeout(rest);
    rest = setTimeout(() => {
      editing.value = false;
    }, EDITING_MS);
  };
  nextUndo.subscribe((step) => step && stir());
  addEventListener("input", ({ target }) => (target as Element).closest("[aria-label=Inspector], .canvas") && stir());
  effect(() => {
    if (connection.value !== "online") return;
    const nodes = selection.value.slice(-MOST_NODES);
    const message: Message = { type: "presence", author: author.value, nodes, editing: editing.value };
    const timer = setTimeout(() => send(message), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
