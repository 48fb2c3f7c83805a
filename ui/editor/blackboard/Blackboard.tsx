import { computed, signal, untracked } from "@preact/signals";
import { fromTyped } from "../model/value";
import { writeKey } from "../run/control";
import { pathLabel } from "../run/readings";
import { live, runState } from "../run/watch";
import { graph } from "../state/document";
import { scope } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { matches, SearchField } from "../widgets/SearchField";
import { ValueRow } from "./ValueRow";
import "./blackboard.css";

const query = signal("");
const writes = computed(() => live().writes);

/** The scopes that matter where the user is: that of the instance on show, and those of the trees that call it. */
const scopes = computed(() => {
  const way = scope.value ? scope.value.split("/") : [];
  return [...way.map((_, depth) => way.slice(0, way.length - depth).join("/")), ""];
});

const entries = computed(() => {
  writes.value;
  return scopes.value.map((name) => ({ name, keys: [...(untracked(live).scopes.get(name) ?? [])] }));
});

function add(event: Event): void {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const data = new FormData(form);
  writeKey(scope.value ?? "", String(data.get("key")).trim(), fromTyped(String(data.get("value"))));
  form.reset();
}

export function Blackboard() {
  const isEmpty = entries.value.every(({ keys }) => keys.length === 0);
  return (
    <>
      {isEmpty ? (
        <p class="hint">
          {runState.value === "stopped"
            ? "Start the run to see its keys here, and to change them while it runs."
            : "Nothing has been written yet. Set a key below, or add a Script node."}
        </p>
      ) : (
        <SearchField label="Filter keys" query={query} />
      )}
      {entries.value.map(({ name, keys }) => (
        <section key={name}>
          {entries.value.length > 1 && keys.length > 0 && (
            <h2 class="heading">{name ? pathLabel(graph.value, name) : "Main tree"}</h2>
          )}
          <CappedList items={keys.filter(([key]) => matches(key, query.value)).sort(([a], [b]) => a.localeCompare(b))}>
            {([key, value]) => (
              <ValueRow key={key} name={key} value={value} onChange={(next) => writeKey(name, key, next)} />
            )}
          </CappedList>
        </section>
      ))}
      <form class="row new-key" onSubmit={add}>
        <input class="field mono" name="key" aria-label="New key" placeholder="key" autocomplete="off" required />
        <input class="field mono" name="value" aria-label="New value" placeholder="value" autocomplete="off" required />
        <button type="submit" class="button">
          Set
        </button>
      </form>
    </>
  );
}
