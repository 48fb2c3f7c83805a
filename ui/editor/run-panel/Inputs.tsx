import { Property } from "../inspector/Property";
import { fromTyped, toTyped } from "../model/value";
import { setInput, setup } from "../run/control";
import { pathLabel } from "../run/readings";
import { analysis, graph } from "../state/document";
import { CappedList } from "../widgets/CappedList";
import { TextField } from "../widgets/TextField";
import type { Input } from "../wire.gen";

function InputField({ input: { scope = "", key, guess, choices } }: { input: Input }) {
  const value = setup.value.inputs?.[scope]?.[key];
  return (
    <Property name={key} aside={scope && `in ${pathLabel(graph.value, scope)}`} help={choices?.join(", ")}>
      <TextField
        label={`Input ${key}`}
        class="mono"
        value={value === undefined ? "" : toTyped(value)}
        placeholder={setup.value.real ? "not set" : `${toTyped(guess)} (a guess)`}
        onCommit={(text) => setInput(scope, key, text === "" ? undefined : fromTyped(text))}
      />
    </Property>
  );
}

/** The keys that the graph reads and never sets, with the values that this run gives them. */
export function Inputs() {
  const inputs = analysis.value?.inputs ?? [];
  if (inputs.length === 0) {
    return <p class="hint">Nothing needs a value. Keys that the tree reads and never sets will be listed here.</p>;
  }
  return (
    <>
      <p class="hint">The tree reads these and never sets them. What you type is kept for every start.</p>
      <CappedList items={inputs}>
        {(input) => (
          <li key={`${input.scope}/${input.key}`}>
            <InputField input={input} />
          </li>
        )}
      </CappedList>
    </>
  );
}
