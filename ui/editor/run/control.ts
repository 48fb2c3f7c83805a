// Asks things of the watched run. Requests go one at a time and after the edits made so far, so they keep their order.
import { computed, signal } from "@preact/signals";
import { type Value, withEntry } from "../model/value";
import { graphUrl, settled } from "../state/document";
import { attempt } from "../state/toasts";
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

export async function createRun(name: string): Promise<boolean> {
  const made = await ask("make the run", (url) => request("POST", url, {}), name);
  if (made) runName.value = name;
  return made;
}

export function removeRun(): void {
  const name = runName.value;
  runName.value = MAIN_RUN;
  ask("remove the run", (url) => request("DELETE", url), name);
}

export function writeKey(scope: string, key: string, value: Value): void {
  const query = scope ? `?${new URLSearchParams({ scope })}` : "";
  ask(`set “${key}”`, (url) => request("PATCH", `${url}/blackboard${query}`, { [key]: value }));
}

/** Changes the setup, starting from the one that the server has now. */
function changeSetup(change: (stored: Setup) => Setup): void {
  ask("change the run’s setup", async (url) => {
    const stored = await request<Setup>("GET", `${url}/setup`);
    await request("PUT", `${url}/setup`, { ...stored, ...change(stored) });
  });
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
export function setInput(scope: string, key: string, value: Value | undefined): void {
  changeSetup(({ inputs }) => ({ inputs: withEntry(inputs, scope, withEntry(inputs?.[scope], key, value)) }));
}
