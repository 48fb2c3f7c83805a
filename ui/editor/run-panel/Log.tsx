import { computed, signal } from "@preact/signals";
import { pathLabel } from "../run/readings";
import { live } from "../run/watch";
import { graph } from "../state/document";
import { goTo } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { matches, SearchField } from "../widgets/SearchField";
import { StatusMark } from "../widgets/StatusMark";
import "./run-panel.css";

const query = signal("");
const lines = computed(() => live().log);

export function Log() {
  if (lines.value.length === 0)
    return <p class="hint">Errors appear here, and the messages of any Log node you add.</p>;
  const found = lines.value
    .map((line) => ({ ...line, source: line.node ? pathLabel(graph.value, line.node) : "" }))
    .filter(({ message, source }) => matches(`${message}\n${source}`, query.value));
  return (
    <>
      <SearchField label="Filter the log" query={query} />
      {found.length === 0 && <p class="hint">No line has that in it. Try a shorter filter.</p>}
      <CappedList items={found.reverse()}>
        {({ serial, step, node, source, message, error }) => (
          <li key={serial}>
            <button type="button" class="item log-line" onClick={() => node && goTo(node)}>
              {error && <StatusMark tone="error" />}
              <span>
                {message} <span class="muted">{source}</span>
              </span>
              <span class="muted">step {step.toLocaleString()}</span>
            </button>
          </li>
        )}
      </CappedList>
    </>
  );
}
