// Asks things of the watched run. Requests go one at a time and after the edits made so far, so they keep their order.
import { computed, signal } from "@preact/signals";
import { dictionary, type Value } from "../model/value";
import { graphUrl, settled } from "../state/document";
import { attempt } from "../state/toasts";
import { runName } from "../state/view";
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
  runName.value = "main";
  ask("remove the run", (url) => request("DELETE", url), name);
}

export function writeKey(scope: string, key: string, value: Value): void {
  const query = scope ? `?${new URLSearchParams({ scope })}` : "";
  ask(`set “${key}”`, (url) => request("PATCH", `${url}/blackboard${query}`, { [key]: value }));
}

/** Changes the outcome of one simulated node or type, starting from the setup that the server has now. */
export function changeOutcome(group: "nodes" | "types", name: string, change: (old: Outcome) => Outcome): void {
  ask("change the simulation", async (url) => {
    const stored = await request<Setup>("GET", `${url}/setup`);
    const outcomes = dictionary(stored[group]);
    outcomes[name] = change(outcomes[name] ?? {});
    if (Object.values(outcomes[name]).every((field) => field === undefined)) delete outcomes[name];
    await request("PUT", `${url}/setup`, { ...stored, [group]: outcomes });
  });
}
