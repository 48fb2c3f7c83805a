// The second line of a card: what matters most about the node now.
import { labelOf, SUBTREE } from "../model/graph";
import { bindingText, literalText, portsOf } from "../model/ports";
import { brief } from "../model/value";
import { boundValue, progressText } from "../run/readings";
import { live } from "../run/watch";
import { catalog, graph } from "../state/document";
import { pathOf, scope } from "../state/view";
import type { Binding, GraphNode, Port } from "../wire.gen";

const MOST_PORTS = 3;
/** About how many characters a card has room for. */
const ROOM = 22;

/** Ranks a port, 0 first: literals tell one use of a type from another, and one left at its default says least. */
function glance(name: string, port: Port, binding: Binding): { rank: number; text: string } {
  const text = bindingText(binding);
  if (!binding.key) {
    const rank = text === "" || (port.default !== undefined && text === literalText(port.default)) ? 3 : 0;
    const named = `${name} ${text}`;
    const speaksForItself = port.type === "script" || (named.length > ROOM && Number.isNaN(Number(text)));
    return { rank, text: speaksForItself ? text : shortened(name, ` ${text}`) };
  }
  const key = binding.key === "=" ? name : text;
  const value = scope.value === undefined ? undefined : boundValue(live(), graph.value, scope.value, name, binding);
  return value === undefined ? { rank: 2, text: `{${key}}` } : { rank: 1, text: shortened(key, `: ${brief(value)}`) };
}

/** Cuts a name so that the value after it can be seen. */
function shortened(name: string, value: string): string {
  const room = Math.max(ROOM / 2, ROOM - value.length);
  return (name.length > room ? `${name.slice(0, room - 1)}…` : name) + value;
}

export function detailOf(id: string, node: GraphNode): string {
  const ports = portsOf(graph.value, node, catalog.value[node.type])
    .flatMap(([name, port]) => {
      const binding = node.ports?.[name];
      return binding && !name.startsWith("_") ? [glance(name, port, binding)] : [];
    })
    .sort((a, b) => a.rank - b.rank || a.text.length - b.text.length)
    .slice(0, MOST_PORTS)
    .map(({ text }) => text);
  const isLeaf = !node.children && node.type !== SUBTREE;
  const running = live().progress.get(pathOf(id));
  const progress = running ? progressText(running, live().time, isLeaf) : "";
  const sort = node.type === SUBTREE && (node.name || ports.length > 0) ? node.tree : node.type;
  const type = labelOf(node) === sort || (isLeaf && ports.length > 0) ? "" : sort;
  return [progress, type, ...ports].filter(Boolean).join(" · ");
}
