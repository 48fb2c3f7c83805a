import { useSignal } from "@preact/signals";
import { SUBTREE } from "../model/graph";
import { bindingText, linkedPorts, portsOf } from "../model/ports";
import { catalog, graph } from "../state/document";
import { TextField } from "../widgets/TextField";
import { PortField } from "./PortField";
import type { NodeProps } from "./Property";

/** With a longer text than this, the fields go below their names and take the whole width. */
const LONGEST_BESIDE_NAME = 14;

export function Ports({ id, node }: NodeProps) {
  const description = catalog.value[node.type];
  const added = useSignal<string[]>([]);
  const ports = new Map(portsOf(graph.value, node, description));
  for (const name of [...linkedPorts(graph.value, id), ...added.value]) if (!ports.has(name)) ports.set(name, {});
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
