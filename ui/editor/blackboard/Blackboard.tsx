import { computed, signal, untracked, useSignal } from "@preact/signals";
import { whyNotLiteral } from "../model/ports";
import { fromTyped } from "../model/value";
import { writeKey } from "../run/control";
import { pathLabel } from "../run/readings";
import { live, runState } from "../run/watch";
import { graph } from "../state/document";
import { scope } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { matches, SearchField } from "../widgets/SearchField";
import { type Address, idOf } from "./series";
import { ValueRow } from "./ValueRow";
import "./blackboard.css";

const query = signal("");
const writes = computed(() => live().writes);
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

let lastKeys: [string, string[]][] = [];

/** The keys of each scope that has some. It stays the same object while only their values change. */
const keys = computed(() => {
  writes.value;
  const scopes = [...untracked(live).scopes].filter(([, values]) => values.size > 0);
  const now = scopes.map(([name, values]): [string, string[]] => [name, [...values.keys()]]);
  const isSame = ([name, all]: [string, string[]], index: number) => {
    const [oldName, old = []] = lastKeys[index] ?? [];
    return name === oldName && all.length === old.length && all.every((key, at) => key === old[at]);
  };
  if (now.length !== lastKeys.length || !now.every(isSame)) lastKeys = now;
  return lastKeys;
});

/** The rows, with the name of a scope before its keys. The scope on show comes first, and then its callers. */
const rows = computed(() => {
  const here = `${scope.value ?? ""}/`;
  const nearness = (name: string) => (name === "" || here.startsWith(`${name}/`) ? name.length : -1);
  const isPlain = keys.value.every(([name]) => name === "");
  return keys.value
    .toSorted(([a], [b]) => nearness(b) - nearness(a))
    .flatMap(([name, all]): (string | Address)[] => {
      const found = all.filter((key) => matches(key, query.value)).sort(byName);
      return [...(isPlain || found.length === 0 ? [] : [name]), ...found.map((key): Address => [name, key])];
    });
});

function NewKey() {
  const fault = useSignal<string | undefined>(undefined);
  const add = (event: Event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const data = new FormData(form);
    const text = String(data.get("value"));
    fault.value = whyNotLiteral(text);
    if (fault.value) return;
    writeKey(scope.value ?? "", String(data.get("key")).trim(), fromTyped(text));
    form.reset();
  };
  return (
    <form class="new-key" onSubmit={add}>
      <input class="field mono" name="key" aria-label="New key" placeholder="key" autocomplete="off" required />
      <input class="field mono" name="value" aria-label="New value" placeholder="value" autocomplete="off" required />
      <button type="submit" class="button">
        Set
      </button>
      {fault.value && (
        <p class="field-fault" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

function emptyText(): string {
  if (keys.value.length > 0) return "No key has that in its name. Try a shorter filter.";
  if (runState.value === "stopped") return "Start the run to see its keys here, and to change them while it runs.";
  return "Nothing has been written yet. Set a key below, or add a Script node.";
}

export function Blackboard() {
  return (
    <div class="blackboard">
      {keys.value.length > 0 && <SearchField label="Filter keys" query={query} />}
      {rows.value.length === 0 && <p class="hint">{emptyText()}</p>}
      <CappedList items={rows.value}>
        {(row) =>
          typeof row === "string" ? (
            <li key={row}>
              <h2 class="heading clipped">{row ? pathLabel(graph.value, row) : "Main tree"}</h2>
            </li>
          ) : (
            <ValueRow key={idOf(row)} address={row} />
          )
        }
      </CappedList>
      <NewKey />
    </div>
  );
}
