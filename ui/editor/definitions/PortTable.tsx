import { tidy, typeFor } from "../model/definitions";
import type { Plan } from "../model/edits";
import { bracedKey, literalText, readLiteral, whyNotLiteral } from "../model/ports";
import { withEntry } from "../model/value";
import { Select } from "../widgets/Select";
import { TextField } from "../widgets/TextField";
import type { Direction, Port } from "../wire.gen";
import { Table, TypeCell } from "./Table";

interface Props {
  ports: Record<string, Port> | undefined;
  /** Whether a port can be made one that each node must set. */
  canRequire?: boolean;
  whyNot(name: string): string | undefined;
  rename(from: string, to: string): Plan;
  /** Gets all the ports, and what was done to them in words. */
  onChange(ports: Record<string, Port>, what: string): void;
}

function defaultText(port: Port): string {
  if (port.default_key) return `{${port.default_key}}`;
  return port.default === undefined ? "" : literalText(port.default);
}

/** A port has a default or is required, never both: the default would always stand in for what is missing. */
function readDefault(text: string, port: Port): Port {
  const key = bracedKey(text, port);
  const value = key || text === "" ? undefined : readLiteral(text, port.type);
  return { default_key: key, default: value, required: port.required && text === "" };
}

/** The ports of a type or of a tree. */
export function PortTable({ ports, canRequire, whyNot, rename, onChange }: Props) {
  const set = (verb: string, name: string, port: Port | undefined) =>
    onChange(withEntry(ports, name, port && tidy(port)), `${verb} the port “${name}”`);
  const add = (name: string, value: Port["default"]) => {
    const key = typeof value === "string" ? bracedKey(value, {}) : undefined;
    set(
      "Add",
      name,
      key ? { direction: "in", default_key: key } : { direction: "in", type: typeFor(value), default: value },
    );
  };
  return (
    <Table
      noun="port"
      columns={["direction", "type", "default, or {key}", ...(canRequire ? ["required"] : []), "help"]}
      entries={ports}
      example="speed = 0.5"
      whyNot={whyNot}
      add={add}
      rename={rename}
      remove={(name) => set("Remove", name, undefined)}
    >
      {(name, port) => {
        const change = (fields: Port) => set("Change", name, { ...port, ...fields });
        return (
          <>
            <Select
              label={`Direction of ${name}`}
              value={port.direction ?? "unknown"}
              options={["in", "out", "inout"]}
              onChange={(direction) => change({ direction: direction as Direction })}
            />
            <TypeCell name={name} type={port.type} onChange={(type) => change({ type })} />
            <TextField
              label={`Default of ${name}`}
              class="mono"
              placeholder={port.required ? "required" : "none"}
              value={defaultText(port)}
              check={(text) => (bracedKey(text, port) ? undefined : whyNotLiteral(text, port))}
              onCommit={(text) => change(readDefault(text, port))}
            />
            {canRequire && (
              <input
                type="checkbox"
                aria-label={`Require ${name}`}
                title="Each node must give this port a value or a key, so it has no default"
                checked={port.required ?? false}
                onChange={() =>
                  change(port.required ? { required: false } : { ...readDefault("", port), required: true })
                }
              />
            )}
            <TextField label={`Help for ${name}`} value={port.help ?? ""} onCommit={(help) => change({ help })} />
          </>
        );
      }}
    </Table>
  );
}
