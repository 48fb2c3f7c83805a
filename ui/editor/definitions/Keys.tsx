// The keys that a graph declares: its variables, and the ports of its trees.
import { Notes } from "../inspector/Property";
import { setVariable, tidy, typeFor } from "../model/definitions";
import { whyNotName } from "../model/keys";
import { renameKey } from "../model/rename";
import { graph, problems } from "../state/document";
import { perform, scene } from "../state/view";
import { TextField } from "../widgets/TextField";
import type { Variable } from "../wire.gen";
import { PortTable } from "./PortTable";
import { Table, TypeCell, ValueCell } from "./Table";

function whyNotAmong(entries: object | undefined, name: string): string | undefined {
  return Object.hasOwn(entries ?? {}, name) ? `“${name}” is there already. Choose another name` : whyNotName(name);
}

export function Variables() {
  const { variables, main = "" } = graph.value;
  const set = (verb: string, name: string, variable: Variable | null) =>
    perform(setVariable(name, variable && tidy(variable), `${verb} the variable “${name}”`), variable === null);
  return (
    <>
      <p class="hint">
        Keys of the main tree, with the values that they have when a run starts. A subtree reaches one as{" "}
        <code>@name</code>. Renaming one renames its uses.
      </p>
      <Table
        noun="variable"
        columns={["type", "first value", "note"]}
        entries={variables}
        example="battery = 100"
        whyNot={(name) => whyNotAmong(variables, name)}
        add={(name, initial) => set("Add", name, { type: typeFor(initial), initial })}
        rename={(from, to) => renameKey(scene.value, main, from, to)}
        remove={(name) => set("Remove", name, null)}
      >
        {(name, variable) => {
          const change = (fields: Variable) => set("Change", name, { ...variable, ...fields });
          return (
            <>
              <TypeCell name={name} type={variable.type} onChange={(type) => change({ type })} />
              <ValueCell
                label={`First value of ${name}`}
                value={variable.initial}
                port={variable}
                onChange={(initial) => change({ initial })}
              />
              <TextField label={`Note on ${name}`} value={variable.note ?? ""} onCommit={(note) => change({ note })} />
            </>
          );
        }}
      </Table>
      <Notes problems={problems.value.filter(({ code }) => code === "variable")} />
    </>
  );
}

export function TreePorts({ name }: { name: string }) {
  if (!graph.value.trees[name])
    return <p class="hint">This graph has no such tree any more. Close this and choose another.</p>;
  const ports = graph.value.trees[name].ports;
  return (
    <>
      <p class="hint">
        Each SubTree node that calls this tree offers these ports. Inside the tree, a port is a key of the same name.
      </p>
      <PortTable
        ports={ports}
        whyNot={(port) => whyNotAmong(ports, port)}
        rename={(from, to) => renameKey(scene.value, name, from, to)}
        onChange={(next, what) =>
          perform({ diff: { set_trees: { [name]: { ports: next } } }, label: `${what} of “${name}”` })
        }
      />
    </>
  );
}
