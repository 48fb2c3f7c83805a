// Putting other keys, parts of keys or values in the place of a node's keys.
import { labelOf, SUBTREE } from "../../model/graph";
import { bindingText } from "../../model/ports";
import { dictionary, isContainer, partAt, toJson, type Value } from "../../model/value";
import type { Binding, GraphNode } from "../../wire.gen";
import { Refusal } from "./rework";
import type { Scopes } from "./scopes";

/** Returns the node's ports and conditions with each of its keys replaced as the map says. */
export function rebind(scopes: Scopes, node: GraphNode, to: ReadonlyMap<string, Binding>): Partial<GraphNode> {
  const [ports, conditions] = [dictionary(node.ports), dictionary(node.conditions)];
  const bindings = scopes.bindings(node);
  // From the last use to the first, so that the places of those still to come hold.
  for (const { key, part, field, at } of scopes.uses(node).toReversed()) {
    const other = to.get(key);
    if (!other || (other.key === key && !other.path)) continue;
    const isScript = part === "conditions" || scopes.portsOf(node)[field]?.type === "script";
    const spliced = (text: string) => {
      const words = isScript ? inScript(other) : other.path ? undefined : other.key;
      if (words === undefined) throw cannotTake(node, key, other);
      return text.slice(0, at) + words + text.slice((at as number) + key.length);
    };
    if (part === "conditions") conditions[field] = spliced(conditions[field] as string);
    else if (at !== undefined) ports[field] = bindings[field] = { value: spliced(bindings[field]?.value as string) };
    else ports[field] = inPort(scopes, node, field, key, other);
  }
  return { ports, conditions };
}

function cannotTake(node: GraphNode, key: string, other: Binding): Refusal {
  const what = bindingText(other);
  return new Refusal(`“${labelOf(node)}” cannot have ${what} in place of ${key}. Bind ${key} to a plain key first`);
}

function inPort(scopes: Scopes, node: GraphNode, field: string, key: string, other: Binding): Binding {
  const inner = node.ports?.[field]?.path;
  if (other.key !== undefined) {
    const path = [other.path, inner].filter(Boolean).join(inner?.startsWith("[") ? "" : ".");
    return path ? { key: other.key, path } : { key: other.key };
  }
  const value = partAt(other.value, inner);
  const namesKey = node.type !== SUBTREE && scopes.portsOf(node)[field]?.type === "key";
  if (value === undefined || namesKey) throw cannotTake(node, key, other);
  return { value };
}

/** Returns how a script writes a binding, if it can. */
function inScript(binding: Binding): string | undefined {
  if (binding.key === undefined) return literal(binding.value as Value);
  return /^(@?[\p{L}_][\p{L}\d_]*|graft\.\w+)$/u.test(binding.key) ? bindingText(binding) : undefined;
}

function literal(value: Value): string | undefined {
  if (isContainer(value)) return undefined;
  if (typeof value !== "string") return toJson(value).replace(/^-.*/, "($&)");
  const quote = ["'", '"'].find((mark) => !value.includes(mark));
  return quote && quote + value + quote;
}
