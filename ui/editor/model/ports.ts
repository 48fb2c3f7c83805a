// Ports as people read and type them.
import type { Binding, Description, Graph, GraphNode, Port } from "../wire.gen";
import { SUBTREE } from "./graph";
import { dictionary, fromTyped, toJson, type Value } from "./value";

/** Returns the ports of a node's type or tree, and any others that the node binds: inputs first, then by name. */
export function portsOf(graph: Graph, node: GraphNode, description: Description | undefined): [string, Port][] {
  const ports = dictionary(description?.ports);
  if (node.type === SUBTREE) Object.assign(ports, graph.trees[node.tree ?? ""]?.ports);
  for (const name of Object.keys(node.ports ?? {})) ports[name] ??= {};
  return Object.entries(ports).sort(
    ([a, first], [b, second]) => +(first.direction === "out") - +(second.direction === "out") || a.localeCompare(b),
  );
}

/** A literal from XML is text whatever its port's type, so text is shown without quotes. */
export function literalText(value: Value): string {
  return typeof value === "string" ? value : toJson(value);
}

/** Returns a binding's literal, or its key and path without braces. */
export function bindingText(binding: Binding | undefined): string {
  if (binding?.value !== undefined) return literalText(binding.value);
  const path = binding?.path ?? "";
  return (binding?.key ?? "") + (path === "" || path.startsWith("[") ? path : `.${path}`);
}

const textual = new Set(["string", "script", "key", "status"]);

/** Reads what was typed into a port's field. Braces mean a key in either mode, and nothing unsets the port. */
export function readBinding(text: string, asKey: boolean, port: Port): Binding | null {
  if (text.trim() === "") return null;
  const braced = port.type === "script" ? undefined : text.trim().match(/^\{([^{}":]+)\}$/)?.[1];
  if (braced === undefined && !asKey) return { value: textual.has(port.type ?? "") ? text : fromTyped(text) };
  const [, key, path] = (braced ?? text).trim().match(/^(.?[^.[]*)\.?(.*)$/s) as string[];
  return path ? { key, path } : { key };
}
