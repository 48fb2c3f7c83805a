// Asks things of the watched run. Requests go one at a time and after the edits made so far, so they keep their order.
import { computed, signal } from "@preact/signals";
import { type Value, withEntry } from "../model/value";
import { graphUrl, settled } from "../state/document";
import { attempt, tell } from "../state/toasts";
import { MAIN_RUN, runName } from "../state/view";
import { request } from "../sync/api";
import type { Outcome, RunCommand, RunInfo, Setup } from "../wire.gen";

export const runs = signal<RunInfo[]>([]);
export const setup = computed<Setup>(() => runs.value.find(({ name }) => name === runName.value)?.setup ?? {});

const DEFAULT_RATE = 20;
export const rate = computed(() => setup.value.rate_hz ?? DEFAULT_RATE);

let queue: Promise<unknown> = Promise.resolve();

function ask(what: string, work: (url: string) => Promise<unknown>, name = runName.value): Promise<boolean> {
  const url = `${graphUrl}/runs/${encodeURIComponent(name)}`;
  const asked = queue.then(settled).then(() => attempt(what, work(url)));
  queue = asked;
  return asked;
}

export function command(body: RunCommand): void {
  ask(`${body.action ?? "change"} the run`, (url) => request("POST", url, body));
}

export async function createRun(name: string, from: Setup): Promise<boolean> {
  const make = async (url: string) => {
    if (runs.value.some((run) => run.name === name))
      throw new Error(`there is a run “${name}” already. Choose another name.`);
    await request("PUT", `${url}/setup`, from);
  };
  const made = await ask("make the run", make, name);
  if (made) runName.value = name;
  return made;
}

export async function removeRun(): Promise<void> {
  const [name, old] = [runName.value, setup.value];
  runName.value = MAIN_RUN;
  if (!(await ask("remove the run", (url) => request("DELETE", url), name))) return;
  tell({ text: `Removed the run “${name}”`, action: { label: "Bring it back", run: () => createRun(name, old) } });
}

export function sendEvent(name: string, payload: Value | undefined): Promise<boolean> {
  return ask(`send “${name}”`, (url) => request("POST", `${url}/events`, { name, payload }));
}

/** Writes a key of the blackboard. Null removes it. */
export function writeKey(scope: string, key: string, value: Value): void {
  const query = scope ? `?${new URLSearchParams({ scope })}` : "";
  ask(`set “${key}”`, (url) => request("PATCH", `${url}/blackboard${query}`, { [key]: value }));
}

/** Changes the setup, starting from the one that the server has now. */
export function changeSetup(change: (stored: Setup) => Setup, name?: string): Promise<boolean> {
  const work = async (url: string) => {
    const stored = await request<Setup>("GET", `${url}/setup`);
    await request("PUT", `${url}/setup`, { ...stored, ...change(stored) });
  };
  return ask("change the run’s setup", work, name);
}

/** Returns the setup once the changes asked for so far are in it. */
export async function fetchSetup(): Promise<Setup | undefined> {
  let stored: Setup | undefined;
  await ask("read the run’s setup", async (url) => {
    stored = await request<Setup>("GET", `${url}/setup`);
  });
  return stored;
}

/** Replaces the setup, and says so. Whether the run is real, and follows edits, is never for a file to change. */
export async function replaceSetup(next: Setup, text: string): Promise<void> {
  const [name, old] = [runName.value, setup.value];
  const blank = { rate_hz: undefined, loop: undefined, inputs: undefined, nodes: undefined, types: undefined };
  const put = (whole: Setup) =>
    changeSetup(({ real, follow_edits }) => ({ ...blank, ...whole, real, follow_edits }), name);
  if (await put(next)) tell({ text, action: { label: "Undo", run: () => put(old) } });
}

/** Lets a renamed type keep its simulated result in every run. The old name keeps it too, for an undo. */
export function copyTypeOutcome(from: string, to: string): void {
  for (const { name } of runs.value.filter((run) => run.setup.types?.[from])) {
    changeSetup(({ types }) => ({ types: withEntry(types, to, types?.[from]) }), name);
  }
}

/** Changes the outcome of one simulated node or type. */
export function changeOutcome(group: "nodes" | "types", name: string, change: (old: Outcome) => Outcome): void {
  changeSetup((stored) => {
    const outcome = change(stored[group]?.[name] ?? {});
    const isSet = Object.values(outcome).some((field) => field !== undefined);
    return { [group]: withEntry(stored[group], name, isSet ? outcome : undefined) };
  });
}

/** Gives a key a value at every start of the run, and now. Without a value, it is guessed again. */
export function setInput(scope: string, key: string, value: Value | undefined, run?: string): void {
  changeSetup(({ inputs }) => {
    const values = withEntry(inputs?.[scope], key, value ?? undefined);
    return { inputs: withEntry(inputs, scope, Object.keys(values).length > 0 ? values : undefined) };
  }, run);
}

/** Lets a renamed key keep the inputs that runs give it in some scopes. The old name keeps them too, for an undo. */
export function copyInputs(inScope: (scope: string) => boolean, from: string, to: string): void {
  for (const { name, setup: known } of runs.value) {
    for (const [scope, { [from]: value }] of Object.entries(known.inputs ?? {})) {
      if (value !== undefined && inScope(scope)) setInput(scope, to, value, name);
    }
  }
}
