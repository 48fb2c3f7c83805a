// The rows in which ports, variables, state and memory are edited.
import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { performRename } from "../inspector/RenameKey";
import type { Plan } from "../model/edits";
import { literalText, readLiteral, whyNotLiteral } from "../model/ports";
import { fromTyped, toTyped, type Value } from "../model/value";
import { CappedList } from "../widgets/CappedList";
import { IconButton } from "../widgets/IconButton";
import { TextField } from "../widgets/TextField";
import type { Port } from "../wire.gen";

interface Props<T> {
  /** What one row is: "port". */
  noun: string;
  /** The headings after the name's. */
  columns: string[];
  entries: Record<string, T> | undefined;
  example: string;
  whyNot(name: string): string | undefined;
  /** Gets the value that was typed after the name and an "=", if any. */
  add(name: string, value: Value | undefined): void;
  rename(from: string, to: string): Plan;
  remove(name: string): void;
  children(name: string, entry: T): ComponentChildren;
}

export function refusalOf(plan: Plan): string | undefined {
  return "refusal" in plan ? plan.refusal : undefined;
}

export function byName([a]: [string, unknown], [b]: [string, unknown]): number {
  return a.localeCompare(b);
}

function split(typed: string): [name: string, value: string] {
  const [name = "", ...rest] = typed.split(/:?=/);
  return [name.trim(), rest.join("=").trim()];
}

export function Table<T>({ noun, columns, entries = {}, example, whyNot, add, rename, remove, children }: Props<T>) {
  const rows = Object.entries(entries).sort(byName);
  const addTyped = (typed: string) => {
    const [name, value] = split(typed);
    if (name) add(name, value === "" ? undefined : fromTyped(value));
  };
  return (
    <div class="define-table" data-columns={columns.length}>
      {rows.length > 0 && (
        <div class="define-row muted" aria-hidden="true">
          {["name", ...columns].map((column) => (
            <span key={column}>{column}</span>
          ))}
        </div>
      )}
      <CappedList items={rows}>
        {([name, entry]) => (
          <li key={name} class="define-row">
            <TextField
              label={`Name of ${name}`}
              class="mono"
              value={name}
              check={(to) => (to.trim() === name ? undefined : refusalOf(rename(name, to.trim())))}
              onCommit={(to) => to.trim() !== name && performRename(rename(name, to.trim()))}
            />
            {children(name, entry)}
            <IconButton of={X} label={`Remove the ${noun} ${name}`} onClick={() => remove(name)} />
          </li>
        )}
      </CappedList>
      <TextField
        label={`New ${noun}`}
        class="adder"
        placeholder={`+ Add ${noun === "state" || noun === "memory" ? "" : "a "}${noun}, such as ${example}`}
        value=""
        repeats
        check={(typed) =>
          typed.trim() === "" ? undefined : (whyNot(split(typed)[0]) ?? whyNotLiteral(split(typed)[1]))
        }
        onCommit={addTyped}
      />
    </div>
  );
}

const TYPES = ["number", "int", "bool", "string", "list", "object", "status", "script", "key"].map((label) => ({
  label,
}));

/** Any name will do: a type that Graft does not know, such as one of C++, passes its values unchanged. */
export function TypeCell({ name, type = "", onChange }: { name: string; type?: string; onChange(type: string): void }) {
  return (
    <TextField
      label={`Type of ${name}`}
      class="mono"
      placeholder="any"
      value={type}
      suggest={() => TYPES}
      onCommit={(text) => onChange(text.trim())}
    />
  );
}

interface ValueProps {
  label: string;
  value: Value | undefined;
  port?: Port;
  onChange(value: Value | undefined): void;
}

export function ValueCell({ label, value, port = {}, onChange }: ValueProps) {
  return (
    <TextField
      label={label}
      class="mono"
      placeholder="none"
      value={value === undefined ? "" : port.type && value !== "" ? literalText(value) : toTyped(value)}
      check={(text) => whyNotLiteral(text, port)}
      onCommit={(text) => onChange(text === "" ? undefined : text === '""' ? "" : readLiteral(text, port.type))}
    />
  );
}
