// The recent past of the numbers on show, sampled once for each screen frame in which the run has stepped.
import { effect, signal, untracked } from "@preact/signals";
import { isContainer, numberOf, type Value } from "../model/value";
import { live } from "../run/watch";
import { runName } from "../state/view";

/** A key of a scope, and then the way to a part of its value. */
export type Address = [scope: string, key: string, ...parts: string[]];

const MOST_SAMPLES = 6000;
const MOST_SERIES = 500;

/** The run's time at each sample, in seconds. A series that is younger has only the last of them. */
export const times: number[] = [];
const tracked = new Map<string, { address: Address; values: (number | null)[] }>();
/** Rises with every sample. */
export const samples = signal(0);
export const plotted = signal<Address[]>([]);

export const idOf = (address: Address): string => JSON.stringify(address);

export function valueAt([scope, key, ...parts]: Address): Value | undefined {
  const whole = live().scopes.get(scope)?.get(key);
  return parts.reduce((value, part) => (isContainer(value) ? Reflect.get(value, part) : undefined), whole);
}

const sampleAt = (address: Address) => numberOf(untracked(() => valueAt(address))) ?? null;

/** Returns the samples of a number, and has it sampled from now on. The one asked for longest ago makes room. */
export function seriesAt(address: Address): (number | null)[] {
  const id = idOf(address);
  const series = tracked.get(id) ?? { address, values: times.length > 0 ? [sampleAt(address)] : [] };
  tracked.delete(id);
  tracked.set(id, series);
  if (tracked.size > MOST_SERIES) tracked.delete(tracked.keys().next().value as string);
  return series.values;
}

export function togglePlot(address: Address): void {
  const others = plotted.value.filter((other) => idOf(other) !== idOf(address));
  plotted.value = others.length < plotted.value.length ? others : [...others, address];
}

function keepLast(count: number): void {
  for (const list of [times, ...[...tracked.values()].map(({ values }) => values)]) list.splice(0, list.length - count);
}

/** Samples until the function that it returns is called. Another run, or a new start, begins a new past. */
export function record(): () => void {
  let last = { run: "", step: 0, time: 0, state: "" };
  return effect(() => {
    const { step, time, state } = live();
    const run = runName.peek();
    const restarted = ["stopped", "done"].includes(last.state) && ["running", "paused"].includes(state);
    const isNew = run !== last.run || restarted || step < last.step || time < last.time;
    const moved = time > last.time || times.length === 0;
    if (isNew) keepLast(0);
    last = { run, step, time, state };
    if (step > 0 && (isNew || moved)) {
      if (times.length >= MOST_SAMPLES) keepLast(MOST_SAMPLES * 0.9);
      times.push(time / 1000);
      for (const { address, values } of tracked.values()) values.push(sampleAt(address));
    } else if (!isNew) return;
    samples.value = samples.peek() + 1;
  });
}
