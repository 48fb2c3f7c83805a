// The open graph as signals, and the only way to change it.
import { batch, computed, signal } from "@preact/signals";
import { between } from "../model/between";
import type { Change } from "../model/edits";
import { emptyGraph, newId } from "../model/graph";
import { DiffError } from "../model/validate";
import { dictionary } from "../model/value";
import { Replica, type Step } from "../sync/replica";
import { UndoStack } from "../sync/undo";
import type { Ack, Analysis, Description, Edit, Hello, Message, NodeType, Problem, Reject } from "../wire.gen";
import { tell, withdrawOffers } from "./toasts";

export const shell = document.getElementById("editor") as HTMLElement;
export const graphUrl = `/api/graphs/${encodeURIComponent(shell.dataset.graph ?? "")}`;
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

function describeOwn(type: NodeType): Description {
  const most = { control: -1, decorator: 1, action: 0, condition: 0, subtree: 0 }[type.kind];
  return { ...type, source: "graph", min_children: Math.abs(most), max_children: most, simulated: !type.script };
}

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

const replica = new Replica();
const undoStack = new UndoStack(replica);
let send: (message: Message) => void = () => {};

function publish(): void {
  batch(() => {
    graph.value = replica.graph;
    revision.value = replica.revision;
    unsaved.value = replica.pending.length;
    nextUndo.value = undoStack.done.at(-1);
    nextRedo.value = undoStack.undone.at(-1);
  });
}

function sendStep({ id, base, diff }: Step): void {
  send({ type: "diff", id, base, diff });
}

function take(what: string, makeStep: () => Step | undefined): Step | undefined {
  try {
    const step = makeStep();
    if (step) withdrawOffers();
    if (step && connection.peek() === "online") sendStep(step);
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
  const step = take(`${label} did not work`, () => {
    const made = replica.edit(diff, label);
    if (made) undoStack.record(made);
    return made;
  });
  return step !== undefined;
}

export function undo(): void {
  const step = take("That edit can no longer be undone", () => undoStack.undo());
  if (step) tell({ text: `Undone: ${step.label}` });
}

export function redo(): void {
  const step = take("That edit can no longer be redone", () => undoStack.redo());
  if (step) tell({ text: `Redone: ${step.label}` });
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

/** Takes the graph from a new connection, and sends the unconfirmed edits over it. */
export function greet(hello: Hello, sendMessage: typeof send): void {
  send = sendMessage;
  replica.reset(hello.graph, hello.revision);
  for (const step of replica.pending) sendStep(step);
  batch(() => {
    connection.value = "online";
    graphName.value = hello.name;
    builtIn.value = hello.catalog;
    analysis.value = hello.analysis;
    publish();
  });
}

export function hear(message: Ack | Reject | Edit): void {
  if (message.type === "ack") replica.acknowledge(message.id, message.revision);
  else if (message.type === "edit") hearEdit(message);
  else hearReject(message);
  publish();
}

function hearEdit(edit: Edit): void {
  const before = replica.graph;
  const isOwnRollback = edit.client === client && !replica.pending.some(({ id }) => id === edit.id);
  replica.receive(edit);
  if (!isOwnRollback) return;
  const inverse = between(replica.graph, before);
  undoStack.record({ id: newId(), label: "Roll back", diff: edit.diff, inverse, base: edit.revision });
}

function hearReject({ id, error }: Reject): void {
  const step = replica.reject(id);
  if (step) undoStack.forget(step);
  const text = step ? `Your edit was not saved (${step.label}): ${error.message}` : error.message;
  tell({ text, alarm: true });
}
