import { useSignal } from "@preact/signals";
import { changeNode } from "../model/edits";
import { CONDITIONS } from "../model/graph";
import { graph } from "../state/document";
import { ScriptField } from "../widgets/code/ScriptField";
import { Select } from "../widgets/Select";
import { suggestKeys } from "./keys";
import { type NodeProps, ProblemNotes, Property, problemsAt } from "./Property";
import { saveTyped } from "./typed";

export function Conditions({ id, node }: NodeProps) {
  // A condition is stored only once it has a script, so that adding one never stops a run from following edits.
  const adding = useSignal("");
  const names = Object.keys(CONDITIONS);
  const shown = names.filter((name) => node.conditions?.[name] !== undefined || name === adding.value);
  const others = names.filter((name) => !shown.includes(name));
  const set = (name: string, script: string, overtaken: boolean) => {
    adding.value = "";
    const change = changeNode(graph.value, id, { conditions: { [name]: script.trim() || null } }, `Set ${name} of`);
    saveTyped({ id, node }, change, overtaken);
  };
  return (
    <section aria-label="Conditions" class="stacked">
      <h2 class="heading">Conditions</h2>
      {shown.map((name) => (
        <div key={name}>
          <Property name={name} aside={CONDITIONS[name]?.toLowerCase()}>
            <ScriptField
              label={name}
              focused={name === adding.value}
              names={suggestKeys}
              value={node.conditions?.[name] ?? ""}
              placeholder="script"
              problems={problemsAt(id, name)}
              onCommit={(script, overtaken) => set(name, script, overtaken)}
            />
          </Property>
          <ProblemNotes id={id} field={name} />
        </div>
      ))}
      <div class="inspector-block">
        <Select
          label="Add a condition"
          class="field adder"
          value=""
          options={[
            ["", "+ Add a condition"],
            ...others.map((name): [string, string] => [name, `${name}: ${CONDITIONS[name]}`]),
          ]}
          onChange={(name) => {
            adding.value = name;
          }}
        />
      </div>
    </section>
  );
}
