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

/** Returns the keys that a graph declares or binds, and those of the clock. */
export function keysOf(graph: Graph): Set<string> {
  const keys = new Set([...Object.keys(graph.variables ?? {}), "graft.time", "graft.dt"]);
  for (const node of Object.values(graph.nodes)) {
    for (const { key } of Object.values(node.ports ?? {})) if (key) keys.add(key);
  }
  return keys;
}

/** A key may itself hold dots, so the path begins after the longest known key, or else after the first name. */
function splitPath(text: string, known: ReadonlySet<string>): Binding {
  const ends = [...text.matchAll(/(?!^)[.[]|$/g)].map(({ index }) => index);
  const end = ends.findLast((at) => known.has(text.slice(0, at))) ?? ends[0];
  const [key, path] = [text.slice(0, end), text.slice(end).replace(/^\./, "")];
  return path ? { key, path } : { key };
}

/** Reads what was typed into a port's field. Braces mean a key in either mode, and nothing unsets the port. */
export function readBinding(text: string, asKey: boolean, port: Port, known: ReadonlySet<string>): Binding | null {
  if (text.trim() === "") return null;
  const braced = port.type === "script" ? undefined : text.trim().match(/^\{([^{}":]+)\}$/)?.[1];
  if (braced === undefined && !asKey) return { value: textual.has(port.type ?? "") ? text : fromTyped(text) };
  return splitPath((braced ?? text).trim(), known);
}
