import { computed, useComputed } from "@preact/signals";
import { RotateCcw } from "lucide";
import { KeyName } from "../blackboard/KeyName";
import { valueAt } from "../blackboard/series";
import { whyNotLiteral } from "../model/ports";
import { inCapitals } from "../model/scopeRules";
import { brief, equal, fromTyped, toTyped, type Value } from "../model/value";
import { setInput, setup, writeKey } from "../run/control";
import { runState } from "../run/watch";
import { analysis } from "../state/document";
import { IconButton } from "../widgets/IconButton";
import { TextField } from "../widgets/TextField";
import type { Input } from "../wire.gen";
import { comparisons } from "./comparisons";

/** An input, or a key that the setup still sets though the tree no longer needs it, and so has no guess. */
export type Listed = Omit<Input, "guess"> & { guess?: Value };

const constants = computed(
  () => new Map(analysis.value?.inputs.filter(({ scope }) => !scope).map((input) => [input.key, input])),
);

function valueFor({ scope = "", key, guess }: Listed): Value | undefined {
  return setup.value.inputs?.[scope]?.[key] ?? (setup.value.real ? undefined : guess);
}

/** Returns the values that would take the tree into another branch, each with its name. */
function choicesFor({ key, guess, choices = [] }: Listed): [string, Value][] {
  if (inCapitals(key)) return [];
  const named = [...(comparisons.value.get(key) ?? [])].sort().flatMap((text): [string, Value][] => {
    const other = constants.value.get(text);
    const value = inCapitals(text) ? other && valueFor(other) : fromTyped(text);
    return value === undefined ? [] : [[text, value]];
  });
  const plain: Value[] = typeof guess === "boolean" ? [false, true] : choices;
  return [...plain.map((value): [string, Value] => [toTyped(value), value]), ...named];
}

/** Leaves out the words that several names start with, as the members of an enum do. */
function shortened(name: string, all: string[]): string {
  const cuts = [...name.matchAll(/_(?=.)/g)].map(({ index }) => index + 1);
  const isShared = (cut: number) => all.length > 1 && all.every((other) => other.startsWith(name.slice(0, cut)));
  return inCapitals(name) ? name.slice(cuts.findLast(isShared)) : name;
}

/** Says what the key holds, when the tree or the user has written something else over the input. */
function Overwritten({ scope, name, value }: { scope: string; name: string; value: Value | undefined }) {
  const now = useComputed(() =>
    ["running", "paused"].includes(runState.value) ? valueAt([scope, name]) : undefined,
  ).value;
  return now === undefined || equal(now, value) ? null : <div class="clipped">Since overwritten with {brief(now)}</div>;
}

export function InputRow({ input }: { input: Listed }) {
  const { scope = "", key, guess } = input;
  const given = setup.value.inputs?.[scope]?.[key];
  const value = valueFor(input);
  const choices = choicesFor(input);
  // A run writes an input only when it changes, and the tree may have overwritten it since.
  const set = (next: Value | undefined) =>
    next !== undefined && equal(next, given) ? writeKey(scope, key, next) : setInput(scope, key, next);
  const isSwitch = typeof guess === "boolean" && typeof (given ?? guess) === "boolean" && choices.length === 2;
  const names = choices.map(([name]) => name);
  const chips = (
    <fieldset class="chips" aria-label={`Choices for ${key}`}>
      {choices.map(([name, choice]) => (
        <button
          key={name}
          type="button"
          class="mono clipped"
          title={name}
          aria-pressed={equal(choice, value)}
          onClick={() => set(choice)}
        >
          {shortened(name, names)}
        </button>
      ))}
    </fieldset>
  );
  return (
    <li class="input-row" data-guessed={given === undefined}>
      <KeyName scope={scope} name={key} />
      {isSwitch ? (
        chips
      ) : (
        <TextField
          label={`Input ${key}`}
          class="mono"
          value={given === undefined ? "" : toTyped(given)}
          placeholder={value === undefined ? "not set" : toTyped(value)}
          check={whyNotLiteral}
          onCommit={(text) => set(text === "" ? undefined : fromTyped(text))}
        />
      )}
      {given === undefined ? (
        <span class="input-guess muted">{value !== undefined && "guess"}</span>
      ) : (
        <IconButton of={RotateCcw} label={`Clear the input ${key}`} onClick={() => set(undefined)} />
      )}
      <div class="input-more muted">
        {!isSwitch && choices.length > 0 && chips}
        {guess === undefined && "The tree does not need this. Clear it if it is left over."}
        <Overwritten scope={scope} name={key} value={value} />
      </div>
    </li>
  );
}
