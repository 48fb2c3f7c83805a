import { computed, useComputed, useSignal } from "@preact/signals";
import { setPort } from "../model/edits";
import { SUBTREE } from "../model/graph";
import { bindingText, keysOf, literalText, portsOf, readBinding } from "../model/ports";
import { brief, dictionary } from "../model/value";
import { boundValue } from "../run/readings";
import { live } from "../run/watch";
import { catalog, graph } from "../state/document";
import { perform, scope } from "../state/view";
import { Select } from "../widgets/Select";
import { TextField } from "../widgets/TextField";
import type { Port } from "../wire.gen";
import { hasError, type NodeProps, ProblemNotes, Property } from "./Property";
import { saveTyped } from "./typed";

const MOST_SUGGESTIONS = 200;
/** With a longer text than this, the fields go below their names and take the whole width. */
const LONGEST_BESIDE_NAME = 16;
const CHOICES = dictionary({ bool: ["true", "false"], status: ["SUCCESS", "FAILURE", "RUNNING", "SKIPPED"] });

const knownKeys = computed(() => keysOf(graph.value));
const suggestedKeys = computed(() => [...knownKeys.value].slice(0, MOST_SUGGESTIONS).sort());

function currentValue(id: string, name: string): string {
  const binding = graph.value.nodes[id]?.ports?.[name];
  if (!binding?.key || scope.value === undefined) return "";
  const value = boundValue(live(), graph.value, scope.value, name, binding);
  return value === undefined ? "" : `= ${brief(value)}`;
}

function PortField({ id, node, name, port }: NodeProps & { name: string; port: Port }) {
  const binding = node.ports?.[name];
  const text = bindingText(binding);
  const wantsKey = useSignal(port.direction === "out" || port.default_key !== undefined);
  const asKey = binding ? Boolean(binding.key) : wantsKey.value;
  const now = useComputed(() => currentValue(id, name));
  const bind = (typed: string, keyed: boolean) =>
    setPort(graph.value, id, name, readBinding(typed, keyed, port, knownKeys.value));
  const switchTo = (mode: string) => {
    wantsKey.value = mode === "key";
    if (binding) perform(bind(text, wantsKey.value));
  };
  const fallback = port.default === undefined ? undefined : literalText(port.default);
  const suggestions = asKey ? suggestedKeys.value : (port.choices ?? CHOICES[port.type ?? ""] ?? []);
  return (
    <>
      <Property name={name} aside={port.direction === "in" ? "" : port.direction} help={port.help}>
        <div class="port" data-keyed={asKey}>
          <TextField
            label={name}
            class="mono"
            value={text}
            placeholder={(asKey ? port.default_key : fallback) ?? (port.required ? "required" : port.type)}
            list={`suggest-${name}`}
            multiline={port.type === "script" && !asKey}
            invalid={hasError(id, name)}
            onCommit={(typed, overtaken) => typed !== text && saveTyped({ id, node }, bind(typed, asKey), overtaken)}
          />
          <Select
            label={`Value or key for ${name}`}
            class="port-mode"
            value={asKey ? "key" : "value"}
            options={["value", "key"]}
            onChange={switchTo}
          />
        </div>
        <datalist id={`suggest-${name}`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
        <span class="port-now mono clipped">{now}</span>
      </Property>
      <ProblemNotes id={id} field={name} />
    </>
  );
}

export function Ports({ id, node }: NodeProps) {
  const description = catalog.value[node.type];
  const added = useSignal<string[]>([]);
  const ports = new Map(portsOf(graph.value, node, description));
  for (const name of added.value) if (!ports.has(name)) ports.set(name, {});
  const isOpen = node.type === SUBTREE || description?.simulated;
  const add = (name: string) => {
    if (name.trim()) added.value = [...added.value, name.trim()];
  };
  const isLong = [...ports].some(
    ([name, { type }]) => type === "script" || bindingText(node.ports?.[name]).length > LONGEST_BESIDE_NAME,
  );
  if (ports.size === 0 && !isOpen) return null;
  return (
    <section aria-label="Ports" class={isLong ? "stacked" : undefined}>
      <h2 class="heading">Ports</h2>
      {[...ports].map(([name, port]) => (
        <PortField key={`${node.type}/${name}`} id={id} node={node} name={name} port={port} />
      ))}
      {isOpen && (
        <div class="inspector-block">
          <TextField label="Add a port" class="adder" placeholder="+ Add a port" value="" onCommit={add} />
        </div>
      )}
    </section>
  );
}
