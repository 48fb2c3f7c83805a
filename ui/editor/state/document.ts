// The open graph as signals, and the only way to change it.
import { batch, computed, signal } from "@preact/signals";
import { type Change, describeOwn } from "../model/edits";
import { emptyGraph, newId } from "../model/graph";
import { DiffError } from "../model/validate";
import { dictionary } from "../model/value";
import { Outbox } from "../sync/outbox";
import type { Step } from "../sync/replica";
import { type Parcel, Session } from "../sync/session";
import { author } from "../together/name";
import type { Ack, Analysis, Description, Edit, Hello, Message, Problem, Reject } from "../wire.gen";
import { refusedByComparison } from "./comparison";
import { tell, withdrawOffers } from "./toasts";

export const shell = document.getElementById("editor") as HTMLElement;
const graphId = encodeURIComponent(shell.dataset.graph ?? "");
export const graphUrl = `/api/graphs/${graphId}`;
/** Tells this tab's edits from everyone else's. */
export const client = newId();

export const connection = signal<"loading" | "online" | "offline" | "gone">("loading");
export const online = (): boolean => connection.value === "online";
export const graphName = signal(shell.dataset.name ?? "");
export const graph = signal(emptyGraph);
export const revision = signal(0);
/** The number of edits that the server has not yet confirmed. */
export const unsaved = signal(0);
export const nextUndo = signal<Step | undefined>(undefined);
export const nextRedo = signal<Step | undefined>(undefined);
export const analysis = signal<Analysis | undefined>(undefined);
export const loaded = computed(() => analysis.value !== undefined);
/** Rises whenever anyone saves a version. */
export const versionsSaved = signal(0);

const builtIn = signal(dictionary<Description>());

/** Every type that can be used here. One that was just defined is known before the server has analysed it. */
export const catalog = computed(() => {
  const all = Object.assign(dictionary(builtIn.value), analysis.value?.types);
  for (const [name, type] of Object.entries(graph.value.types ?? {})) all[name] ??= describeOwn(type);
  return all;
});

export const problems = computed(() =>
  (analysis.value?.problems ?? []).filter(({ node }) => !node || graph.value.nodes[node]),
);

export const problemsByNode = computed(() => {
  const byNode = new Map<string | undefined, Problem[]>();
  for (const problem of problems.value) {
    if (!byNode.get(problem.node)?.push(problem)) byNode.set(problem.node, [problem]);
  }
  return byNode;
});

export const outbox = new Outbox(graphId, client);

const session = new Session({
  client,
  author: () => author.peek(),
  keep: (parcel) => outbox.keep(parcel),
  answered: (parcel) => outbox.drop(parcel),
  refused: ({ message }, parcel) =>
    tell({ text: parcel ? `Your edit was not saved (${parcel.label}): ${message}` : message, alarm: true }),
});

/** Signs a request that makes a revision, so that it has an author and can be undone here. */
export function sender(): { client: string; author: string } {
  return { client, author: author.peek() };
}

function publish(): void {
  const { replica, undoStack } = session;
  batch(() => {
    graph.value = replica.graph;
    revision.value = replica.revision;
    unsaved.value = replica.pending.length;
    nextUndo.value = undoStack.done.at(-1);
    nextRedo.value = undoStack.undone.at(-1);
  });
}

function take(what: string, makeStep: () => Step | undefined): Step | undefined {
  if (refusedByComparison()) return undefined;
  try {
    const step = makeStep();
    if (step) withdrawOffers();
    return step;
  } catch (error) {
    if (!(error instanceof DiffError)) throw error;
    tell({ text: `${what}: ${error.message}.`, alarm: true });
    return undefined;
  } finally {
    publish();
  }
}

/** Makes one edit, which is one undo step. Answers whether it changed anything. */
export function commit({ diff, label }: Change): boolean {
  return take(`${label} did not work`, () => session.edit(diff, label)) !== undefined;
}

export function undo(): void {
  const step = take("That edit can no longer be undone", () => session.undo());
  if (step) tell({ text: `Undone: ${step.label}` });
}

export function redo(): void {
  const step = take("That edit can no longer be redone", () => session.redo());
  if (step) tell({ text: `Redone: ${step.label}` });
}

/** Takes on the edits that a closed or reloaded tab left unsaved. */
export function adopt(parcels: Parcel[]): void {
  const count = session.adopt(parcels);
  if (count === 0) return;
  tell({ text: `Recovered ${count === 1 ? "an edit" : `${count} edits`} that a closed page had not saved` });
  publish();
}

/** Resolves once the server has answered every edit, or cannot. */
export function settled(): Promise<void> {
  const done = computed(() => unsaved.value === 0 || connection.value !== "online");
  return new Promise((resolve) => {
    const stop = done.subscribe((isDone) => {
      if (!isDone) return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

/** Like settled, but fails if edits are left unsaved. */
export async function sent(): Promise<void> {
  await settled();
  if (unsaved.value > 0) throw new Error("your last edits have not reached the server. Try again once it is back.");
}

/** Takes the graph from a new connection, and sends the unconfirmed edits over it. */
export function greet(hello: Hello, send: (message: Message) => void): void {
  session.greet(hello, send);
  batch(() => {
    connection.value = "online";
    graphName.value = hello.name;
    builtIn.value = hello.catalog;
    analysis.value = hello.analysis;
    publish();
  });
}

export function hear(message: Ack | Reject | Edit): void {
  session.hear(message);
  publish();
}

export function goOffline(): void {
  session.disconnect();
  connection.value = "offline";
}
