// The history that has been loaded, and the two revisions of it that the canvas compares.
import { batch, computed, effect, signal } from "@preact/signals";
import { storeAndWrite } from "../files/state";
import { comparison } from "../state/comparison";
import { connection, graphUrl, revision, sender, sent, undo, versionsSaved } from "../state/document";
import { attempt, tell } from "../state/toasts";
import { goTo, selected } from "../state/view";
import { request } from "../sync/api";
import type { Compared, DescribedChange, Revision, Rollback, Version } from "../wire.gen";

/** Two revisions to compare. Without `from` it is the newest, which previews a rollback to the other. */
export interface Span {
  from?: number;
  to: number;
}

const PAGE = 100;
const MOST_AT_ONCE = 1000;

export const isOpen = signal(false);
/** The newest first, without gaps. */
export const revisions = signal<Revision[]>([]);
export const versions = signal<Version[]>([]);
export const span = signal<Span | undefined>(undefined);
/** What differs across the span, once that is known. */
export const changes = signal<DescribedChange[] | undefined>(undefined);

const query = computed(() => span.value && `from=${span.value.from ?? revision.value}&to=${span.value.to}`);

export function look(at: Span | undefined): void {
  span.value = at;
}

export function toggleHistory(): void {
  batch(() => {
    isOpen.value = !isOpen.value;
    look(undefined);
  });
}

function revisionsBefore(before: number, limit: number): Promise<Revision[]> {
  return request("GET", `${graphUrl}/revisions?before=${before}&limit=${limit}`);
}

export async function loadOlder(): Promise<void> {
  const oldest = revisions.value.at(-1)?.revision ?? 0;
  const older = await revisionsBefore(oldest, PAGE);
  if (revisions.value.at(-1)?.revision === oldest) revisions.value = [...revisions.value, ...older];
}

/** Starts a request from an effect, and returns the clean-up that makes its answer go unheard. */
function follow<T>(what: string, answer: Promise<T>, hear: (answer: T) => void): () => void {
  let isWanted = true;
  attempt(
    what,
    answer.then((content) => isWanted && hear(content)),
  );
  return () => {
    isWanted = false;
  };
}

effect(() => {
  if (!isOpen.value || connection.value !== "online") return;
  const known = revisions.peek();
  const lacking = revision.value - (known[0]?.revision ?? 0);
  if (lacking === 0) return;
  const joinsUp = known.length > 0 && lacking > 0 && lacking <= MOST_AT_ONCE;
  return follow("load the history", revisionsBefore(revision.value + 1, joinsUp ? lacking : PAGE), (newer) => {
    revisions.value = joinsUp ? [...newer, ...revisions.value] : newer;
  });
});

effect(() => {
  if (!isOpen.value || connection.value !== "online") return;
  versionsSaved.value;
  return follow("load the versions", request<Version[]>("GET", `${graphUrl}/versions`), (all) => {
    versions.value = all;
  });
});

effect(() => {
  changes.value = undefined;
  if (!query.value) comparison.value = undefined;
  if (!query.value || connection.value !== "online") return;
  return follow("compare the revisions", request<Compared>("GET", `${graphUrl}/compare?${query.value}`), (compared) =>
    batch(() => {
      comparison.value = { graph: compared.graph, differences: new Map(Object.entries(compared.kinds)) };
      changes.value = compared.changes;
      const first = compared.changes.find(({ node }) => node)?.node;
      if (first && !compared.kinds[selected.value ?? ""]) goTo(first);
    }),
  );
});

// A comparison can be ended from elsewhere too.
comparison.subscribe((shown) => shown || look(undefined));

export async function rollBack(to: number): Promise<void> {
  await sent();
  const body: Rollback = { revision: to, ...sender() };
  await storeAndWrite("/rollback", body, {
    text: `Rolled back to revision ${to}`,
    action: { label: "Undo", run: undo },
  });
  look(undefined);
}

export async function takeBack(number: number): Promise<void> {
  await sent();
  await request("POST", `${graphUrl}/revert`, { revision: number, ...sender() } satisfies Rollback);
  look(undefined);
  tell({ text: `Took back revision ${number}. Later edits stay.`, action: { label: "Undo", run: undo } });
}
