import { computed, signal } from "@preact/signals";
import { inCapitals } from "../model/scopeRules";
import { setup } from "../run/control";
import { pathLabel } from "../run/readings";
import { runState } from "../run/watch";
import { analysis, graph } from "../state/document";
import { CappedList } from "../widgets/CappedList";
import { matches, SearchField } from "../widgets/SearchField";
import { InputRow, type Listed } from "./InputRow";
import "./run-panel.css";

const MOST_WITHOUT_FILTER = 8;
const query = signal("");
const idOf = ({ scope = "", key }: Listed) => `${scope}\0${key}`;

const listed = computed((): Listed[] => {
  const inputs = analysis.value?.inputs ?? [];
  const needed = new Set(inputs.map(idOf));
  const given = Object.entries(setup.value.inputs ?? {}).flatMap(([scope, values]) =>
    Object.keys(values).map((key) => ({ scope, key })),
  );
  return [...inputs, ...given.filter((input) => !needed.has(idOf(input)))];
});

function groupOf({ scope, key }: Listed): string {
  if (!scope && inCapitals(key)) return "Constants";
  return scope ? `In ${pathLabel(graph.value, scope)}` : "";
}

/** The inputs in the order in which the tree reads them, with a heading before each group but the first. */
const rows = computed(() => {
  const groups = new Map<string, Listed[]>([["", []]]);
  const found = listed.value.filter(({ key }) => matches(key, query.value));
  for (const input of found.sort((a, b) => +inCapitals(a.key) - +inCapitals(b.key))) {
    if (!groups.get(groupOf(input))?.push(input)) groups.set(groupOf(input), [input]);
  }
  return [...groups].flatMap(([name, inputs]) => (name ? [name, ...inputs] : inputs));
});

function advice(): string {
  if (runState.value === "done") return "The run has finished. Start it again, or turn on Loop, to try other values.";
  if (setup.value.real) return "The tree reads these before it sets them. A real run guesses nothing.";
  return "The tree reads these before it sets them. Replace a guess to steer it.";
}

/** The keys that must come from outside, with the values that this run gives them. */
export function Inputs() {
  if (listed.value.length === 0) {
    return <p class="hint">Nothing needs a value. Keys that the tree reads and never sets will be listed here.</p>;
  }
  return (
    <div class="inputs">
      {(listed.value.length > MOST_WITHOUT_FILTER || query.value) && (
        <SearchField label="Filter inputs" query={query} />
      )}
      <p class="hint">{rows.value.length > 0 ? advice() : "No input has that in its name. Try a shorter filter."}</p>
      <CappedList items={rows.value}>
        {(row) =>
          typeof row === "string" ? (
            <li key={row}>
              <h2 class="heading clipped">{row}</h2>
            </li>
          ) : (
            <InputRow key={idOf(row)} input={row} />
          )
        }
      </CappedList>
    </div>
  );
}
