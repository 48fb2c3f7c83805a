import { Notes, Property } from "../inspector/Property";
import { warnIfOvertaken } from "../inspector/typed";
import { renameMember, setType, tidy, whyNotMember } from "../model/definitions";
import { keysInScript } from "../model/keys";
import { withEntry } from "../model/value";
import { graph, problems } from "../state/document";
import { tell } from "../state/toasts";
import { perform } from "../state/view";
import { ScriptField } from "../widgets/code/ScriptField";
import { Select } from "../widgets/Select";
import { TextField } from "../widgets/TextField";
import type { Kind, NodeType } from "../wire.gen";
import { PortTable } from "./PortTable";
import { Table, ValueCell } from "./Table";

interface Props {
  name: string;
  type: NodeType;
}

function change(name: string, fields: Partial<NodeType>, what: string, overtaken = false): void {
  const type = graph.value.types?.[name];
  if (!type)
    tell({ text: `“${name}” was renamed or deleted while you typed, so your text was not saved.`, alarm: true });
  else if (perform(setType(name, tidy({ ...type, ...fields }), `${what} of “${name}”`))) warnIfOvertaken(overtaken);
}

function Kept({ name, type, part, help }: Props & { part: "state" | "memory"; help: string }) {
  const set = (verb: string, member: string, value: NonNullable<NodeType["state"]>[string] | undefined) =>
    change(name, { [part]: withEntry(type[part], member, value) }, `${verb} the ${part} “${member}”`);
  return (
    <section>
      <h3 class="heading">
        {part} <span>{help}</span>
      </h3>
      <Table
        noun={part}
        columns={["first value"]}
        entries={type[part]}
        example={part === "state" ? "ticks = 0" : "total = 0"}
        whyNot={(member) => whyNotMember(type, member)}
        add={(member, value) => set("Add", member, value ?? 0)}
        rename={(from, to) => renameMember(graph.value, name, from, to)}
        remove={(member) => set("Remove", member, undefined)}
      >
        {(member, value) => (
          <ValueCell
            label={`First value of ${member}`}
            value={value}
            onChange={(next) => set("Change", member, next ?? 0)}
          />
        )}
      </Table>
    </section>
  );
}

function Script({
  name,
  type,
  field,
  label,
  ...look
}: Props & { field: "script" | "on_halt"; label: string; placeholder: string; lines: number }) {
  const script = type[field] ?? "";
  const found = problems.value.filter((problem) => problem.type === name && problem.field === field);
  const names = () => {
    const declared = (["ports", "state", "memory"] as const).flatMap((part) =>
      Object.keys(type[part] ?? {}).map((member) => [member, part === "ports" ? "port" : part] as const),
    );
    const made = keysInScript(script).flatMap(({ key, access }) => (access === "write" ? [[key, ""] as const] : []));
    return [...new Map([...made, ...declared])].map(([member, detail]) => ({ label: member, detail }));
  };
  const save = (text: string, overtaken: boolean) =>
    change(name, { [field]: text.trim() && text }, `Change the ${label.toLowerCase()}`, overtaken);
  return (
    <>
      <div class="inspector-block">
        <ScriptField {...look} label={label} value={script} names={names} problems={found} onCommit={save} />
      </div>
      <Notes problems={found} />
    </>
  );
}

/** The fields of a type that the graph describes. */
export function TypeForm({ name, type }: Props) {
  const isLeaf = type.kind === "action" || type.kind === "condition";
  const isAction = type.kind === "action";
  const shared = { name, type };
  return (
    <>
      <Property name="kind">
        <Select
          label="Kind"
          value={type.kind}
          options={type.script ? ["action", "condition"] : ["action", "condition", "decorator", "control"]}
          onChange={(kind) => change(name, { kind: kind as Kind }, "Change the kind")}
        />
      </Property>
      <Property name="help">
        <TextField
          label="Help"
          multiline
          placeholder="What it does, for the palette and the inspector"
          value={type.help ?? ""}
          onCommit={(help, overtaken) => change(name, { help }, "Change the help", overtaken)}
        />
      </Property>
      <Notes
        problems={problems.value.filter(
          (problem) => problem.type === name && !["script", "on_halt"].includes(problem.field ?? ""),
        )}
      />
      <h3 class="heading">Ports</h3>
      <PortTable
        ports={type.ports}
        canRequire
        whyNot={(port) => whyNotMember(type, port)}
        rename={(from, to) => renameMember(graph.value, name, from, to)}
        onChange={(ports, what) => change(name, { ports }, what)}
      />
      {(isLeaf || type.script) && (
        <>
          <div class="define-kept">
            <Kept {...shared} part="state" help="restored when the node is reset" />
            <Kept {...shared} part="memory" help="kept for the whole run" />
          </div>
          <h3 class="heading">
            Script <span>runs on each tick, and its last value is the answer. Without one, the type is simulated</span>
          </h3>
          <Script
            {...shared}
            field="script"
            label="Script"
            lines={4}
            placeholder={isAction ? "ticks += 1;\nticks < 10 ? RUNNING : SUCCESS" : "level < 20"}
          />
        </>
      )}
      {((isAction && type.script) || type.on_halt) && (
        <>
          <h3 class="heading">
            Halt script <span>runs when a running node is halted</span>
          </h3>
          <Script {...shared} field="on_halt" label="Halt script" lines={1} placeholder="nothing" />
        </>
      )}
    </>
  );
}
