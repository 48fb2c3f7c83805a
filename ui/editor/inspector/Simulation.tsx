import { useSignal } from "@preact/signals";
import { portsOf, whyNotLiteral } from "../model/ports";
import { fromTyped, toTyped, withEntry } from "../model/value";
import { changeOutcome, setup } from "../run/control";
import { likenessOf, RESULTS, resultsFor } from "../run-panel/simulated";
import { analysis, catalog, graph } from "../state/document";
import { Select } from "../widgets/Select";
import { TextField } from "../widgets/TextField";
import type { Outcome } from "../wire.gen";
import { type NodeProps, Property } from "./Property";

function whyNotDuration(text: string): string | undefined {
  return Number.isFinite(Number(text)) && Number(text) >= 0 ? undefined : "Use a number of seconds, such as 2.5.";
}

/** What a node without an implementation does in the watched run. */
export function Simulation({ id, node }: NodeProps) {
  const { nodes, types } = setup.value;
  const likeness = likenessOf(node);
  const group = useSignal<"nodes" | "types">(types?.[likeness] && !nodes?.[id] ? "types" : "nodes");
  const description = catalog.value[node.type];
  const kind = description?.kind;
  const results = resultsFor(node);
  if (results.length === 0) {
    const does = kind === "control" ? "acts as a Sequence" : "passes its child’s answer on";
    return <p class="hint">This type has no implementation, so in a simulated run it {does}.</p>;
  }

  const byNode = group.value === "nodes";
  const name = byNode ? id : likeness;
  const own = setup.value[group.value]?.[name] ?? {};
  const inherited = (byNode && types?.[likeness]) || {};
  const result = own.result ?? inherited.result ?? "SUCCESS";
  const usualMs = inherited.duration_ms ?? (analysis.value?.instant.includes(id) ? 0 : 1000);
  const outputs = portsOf(graph.value, node, description).filter(
    ([port, { direction }]) => direction !== "in" && (direction || node.ports?.[port]?.key),
  );

  const change = (fields: Outcome) => changeOutcome(group.value, name, (old) => ({ ...old, ...fields }));
  const setDuration = (text: string) => change({ duration_ms: text.trim() ? Number(text) * 1000 : undefined });
  const setOutput = (port: string, text: string) =>
    changeOutcome(group.value, name, (old) => ({
      ...old,
      outputs: withEntry(old.outputs, port, text === "" ? undefined : fromTyped(text)),
    }));
  const outputText = ({ outputs: values }: Outcome, port: string) =>
    values?.[port] === undefined ? "" : toTyped(values[port]);

  return (
    <section aria-label="Simulation">
      <h2 class="heading">Simulation</h2>
      <fieldset class="results" aria-label="Result">
        {results.map((choice) => (
          <button
            key={choice}
            type="button"
            data-result={choice}
            aria-pressed={choice === result}
            onClick={() => change({ result: choice })}
          >
            {RESULTS[choice]}
          </button>
        ))}
      </fieldset>
      <Property name="for">
        <Select
          label="Simulate for"
          value={group.value}
          options={[
            ["nodes", "this node"],
            ["types", `every ${likeness}`],
          ]}
          onChange={(choice) => {
            group.value = choice === "types" ? "types" : "nodes";
          }}
        />
      </Property>
      {!byNode && nodes?.[id] && (
        <p class="hint">
          This node has settings of its own, which come first.{" "}
          <button type="button" class="link" onClick={() => changeOutcome("nodes", id, () => ({}))}>
            Clear them
          </button>
        </p>
      )}
      {kind !== "condition" && result !== "RUNNING" && (
        <Property name="takes" aside="seconds">
          <TextField
            label="Duration in seconds"
            class="mono"
            value={own.duration_ms === undefined ? "" : String(own.duration_ms / 1000)}
            placeholder={String(usualMs / 1000)}
            check={whyNotDuration}
            onCommit={setDuration}
          />
        </Property>
      )}
      {outputs.length > 0 && (
        <details class="outputs" open={own.outputs !== undefined}>
          <summary>Values that it writes</summary>
          {outputs.map(([port]) => (
            <Property key={port} name={port}>
              <TextField
                label={`Simulated ${port}`}
                class="mono"
                value={outputText(own, port)}
                placeholder={outputText(inherited, port) || "nothing"}
                check={whyNotLiteral}
                onCommit={(text) => setOutput(port, text)}
              />
            </Property>
          ))}
        </details>
      )}
    </section>
  );
}
