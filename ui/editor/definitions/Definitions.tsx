import { computed, signal } from "@preact/signals";
import { setType, whyNotTypeName } from "../model/definitions";
import { equal, toTyped } from "../model/value";
import { catalog, graph, problems } from "../state/document";
import { perform, scene, tree } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { matches, SearchField } from "../widgets/SearchField";
import { StatusMark } from "../widgets/StatusMark";
import { TextField } from "../widgets/TextField";
import { TypeIcon } from "../widgets/TypeIcon";
import { define, editing, type Subject } from "./state";
import { byName } from "./Table";
import "./definitions.css";

const MOST_WITHOUT_FILTER = 15;
const query = signal("");

const types = computed(() => {
  const inferred = Object.keys(catalog.value).filter((name) => catalog.value[name]?.source === "inferred");
  return [...new Set([...Object.keys(graph.value.types ?? {}), ...inferred])].sort();
});

function addType(name: string): void {
  if (name && perform(setType(name, { kind: "action" }, `Define the type “${name}”`))) define({ type: name });
}

function TypeItem({ name }: { name: string }) {
  const type = graph.value.types?.[name];
  const isOpen = equal(editing.value, { type: name });
  const isBroken = problems.value.some((problem) => problem.type === name && problem.severity === "error");
  return (
    <li>
      <button type="button" class="item" aria-current={isOpen} title={name} onClick={() => define({ type: name })}>
        <TypeIcon type={name} />
        <span class="clipped">{name}</span>
        {isBroken && <StatusMark tone="error" />}
        <span class="muted">{type ? type.script && "script" : "inferred"}</span>
      </button>
    </li>
  );
}

function Group({
  title,
  subject,
  rows,
  action,
}: {
  title: string;
  subject: Subject;
  rows: string[][];
  action: string;
}) {
  return (
    <section>
      <h2 class="heading clipped">{title}</h2>
      <CappedList items={rows.filter(([name = ""]) => matches(name, query.value))}>
        {([name, detail]) => (
          <li key={name}>
            <button type="button" class="item" onClick={() => define(subject)}>
              <span class="mono clipped">{name}</span>
              <span class="muted clipped">{detail}</span>
            </button>
          </li>
        )}
      </CappedList>
      <button type="button" class="item link" onClick={() => define(subject)}>
        {action}
      </button>
    </section>
  );
}

/** The list of what the graph defines. Each entry opens in the sheet. */
export function Definitions() {
  const variables = Object.entries(graph.value.variables ?? {}).sort(byName);
  const ports = Object.entries(graph.value.trees[tree.value]?.ports ?? {}).sort(byName);
  const isLong = types.value.length + variables.length > MOST_WITHOUT_FILTER;
  return (
    <>
      {(isLong || query.value) && <SearchField label="Filter definitions" query={query} />}
      <Group
        title="Variables"
        subject="variables"
        rows={variables.map(([name, { initial, type = "" }]) => [
          name,
          initial === undefined ? type : toTyped(initial).slice(0, 12),
        ])}
        action="+ Add a variable"
      />
      {graph.value.trees[tree.value] && (
        <Group
          title={`Ports of ${tree.value}`}
          subject={{ tree: tree.value }}
          rows={ports.map(([name, { direction = "" }]) => [name, direction])}
          action="+ Add a port to the tree"
        />
      )}
      <h2 class="heading">Node types</h2>
      <div class="define-adder">
        <TextField
          id="new-type"
          label="New type"
          class="adder"
          placeholder="+ Add a type"
          value=""
          check={(name) => (name.trim() && whyNotTypeName(scene.value, name.trim())) || undefined}
          onCommit={(name) => addType(name.trim())}
        />
      </div>
      {types.value.length === 0 && <p class="hint">Give a type ports and a script, and it runs with no Go or C++.</p>}
      <CappedList items={types.value.filter((name) => matches(name, query.value))}>
        {(name) => <TypeItem key={name} name={name} />}
      </CappedList>
    </>
  );
}
