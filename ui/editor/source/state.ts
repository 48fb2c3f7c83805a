// The XML of the graph, what has been typed over it, and what the server makes of that.
import { batch, computed, effect, signal } from "@preact/signals";
import { connection, graph, graphUrl, revision, sender, sent, undo } from "../state/document";
import { attempt, tell } from "../state/toasts";
import { selected } from "../state/view";
import { request } from "../sync/api";
import type { Source, SourceCheck, SourceEdit, Stored } from "../wire.gen";

const PAUSE_MS = 250;

export const isOpen = signal(false);
/** The file on show, with plain line ends. It holds still while there is a draft. */
export const source = signal<Source | undefined>(undefined);
/** What has been typed, until it is applied or discarded. It outlasts closing the pane. */
export const draft = signal<string | undefined>(undefined);
export const hasDraft = computed(() => draft.value !== undefined);
/** The server's word on the draft as it is now, once that has come. */
export const check = signal<SourceCheck | undefined>(undefined);
export const failure = signal("");

const chosenFile = signal("");
const file = computed(() => (graph.value.files?.[chosenFile.value] ? chosenFile.value : ""));

export function toggleSource(): void {
  isOpen.value = !isOpen.value;
}

export function showFile(name: string): void {
  chosenFile.value = name;
}

export function typed(text: string): void {
  draft.value = text === source.value?.text ? undefined : text;
}

export function discard(): void {
  draft.value = undefined;
}

function editOf(text: string): SourceEdit {
  return { text, file: source.peek()?.file, base: source.peek()?.revision };
}

/** Asks the server after a pause. Returns the clean-up for an effect, which calls the question off. */
function askSoon<T>(pause: number, ask: () => Promise<T>, hear: (answer: T) => void): () => void {
  let isWanted = true;
  const settle = (problem: string, answer?: T) =>
    batch(() => {
      if (!isWanted) return;
      failure.value = problem;
      if (answer) hear(answer);
    });
  const timer = setTimeout(
    () =>
      ask().then(
        (answer) => settle("", answer),
        (error: Error) => settle(error.message),
      ),
    pause,
  );
  return () => {
    isWanted = false;
    clearTimeout(timer);
  };
}

function fetchSource(name: string): Promise<Source> {
  return request("GET", `${graphUrl}/source?${new URLSearchParams({ file: name })}`);
}

function show(fetched: Source): void {
  source.value = { ...fetched, text: fetched.text.replace(/\r\n?/g, "\n") };
}

effect(() => {
  if (!isOpen.value || hasDraft.value || connection.value !== "online") return;
  const name = file.value;
  const isFollowing = revision.value !== (source.peek()?.revision ?? revision.value);
  return askSoon(isFollowing ? PAUSE_MS : 0, () => fetchSource(name), show);
});

effect(() => {
  check.value = undefined;
  if (draft.value === undefined || connection.value !== "online") return;
  const edit = editOf(draft.value);
  const hear = (answer: SourceCheck) => {
    check.value = answer;
  };
  return askSoon(PAUSE_MS, () => request<SourceCheck>("POST", `${graphUrl}/source/check`, edit), hear);
});

// Selecting a node of another file shows that file.
selected.subscribe((id) => {
  const home = graph.peek().nodes[id ?? ""]?.origin?.replace(/:\d+:\d+$/, "");
  if (home && !hasDraft.peek()) showFile(home);
});

addEventListener("beforeunload", (event) => hasDraft.value && event.preventDefault());

async function store(text: string): Promise<void> {
  await sent();
  const stored = await request<Stored>("POST", `${graphUrl}/source`, { ...editOf(text), ...sender() });
  const old = source.peek() as Source;
  // What was typed in the meantime is now a draft on the new revision.
  batch(() => {
    source.value = { ...old, revision: stored.revision, text, places: check.peek()?.places ?? {} };
    typed(draft.peek() ?? text);
  });
  tell({ text: `Applied the XML as revision ${stored.revision}`, action: { label: "Undo", run: undo } });
}

let isApplying = false;

/** Makes the draft one revision. */
export async function applyDraft(): Promise<void> {
  if (draft.value === undefined || isApplying) return;
  isApplying = true;
  await attempt("apply the XML", store(draft.value));
  isApplying = false;
}
