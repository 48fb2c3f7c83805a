// The second line of a card: what matters most about the node now.
import { labelOf, SUBTREE } from "../model/graph";
import { bindingText, portsOf } from "../model/ports";
import { brief } from "../model/value";
import { boundValue, progressText } from "../run/readings";
import { live } from "../run/watch";
import { catalog, graph } from "../state/document";
import { pathOf, scope } from "../state/view";
import type { Binding, GraphNode, Port } from "../wire.gen";

const MOST_PORTS = 3;

function portText(name: string, port: Port, binding: Binding): string {
  const text = bindingText(binding);
  if (!binding.key) return port.type === "script" ? text : `${name} ${text}`;
  const value = scope.value === undefined ? undefined : boundValue(live(), graph.value, scope.value, name, binding);
  return value === undefined ? `${name} {${text}}` : `${binding.key === "=" ? name : text}: ${brief(value)}`;
}

export function detailOf(id: string, node: GraphNode): string {
  const description = catalog.value[node.type];
  const ports = portsOf(graph.value, node, description)
    .flatMap(([name, port]) => {
      const binding = node.ports?.[name];
      return binding && !name.startsWith("_") ? [{ name, port, binding }] : [];
    })
    // Literals tell one use of a type from another, so they come before keys.
    .sort((a, b) => +Boolean(a.binding.key) - +Boolean(b.binding.key))
    .slice(0, MOST_PORTS)
    .map(({ name, port, binding }) => portText(name, port, binding));
  const isLeaf = !node.children && node.type !== SUBTREE;
  const running = live().progress.get(pathOf(id));
  const progress = running ? progressText(running, live().time, isLeaf) : "";
  const type = labelOf(node) === node.type || (isLeaf && ports.length > 0) ? "" : node.type;
  return [progress, type, ...ports].filter(Boolean).join(" · ");
}
