// Ports as people read and type them.
import type { Binding, Description, Graph, GraphNode, Port } from "../wire.gen";
import { SUBTREE } from "./graph";
import { dictionary, fromTyped, isContainer, toJson, type Value, whyUnfit } from "./value";

/** Returns the ports of a node's type, and those of the tree that it calls. */
export function describedPorts(graph: Graph, node: GraphNode, description?: Description): Record<string, Port> {
  const ports = dictionary(description?.ports);
  return node.type === SUBTREE ? Object.assign(ports, graph.trees[node.tree ?? ""]?.ports) : ports;
}

/** Returns the ports of a node's type or tree, and any others that the node binds: inputs first, then by name. */
export function portsOf(graph: Graph, node: GraphNode, description: Description | undefined): [string, Port][] {
  const ports = describedPorts(graph, node, description);
  for (const name of Object.keys(node.ports ?? {})) ports[name] ??= {};
  return Object.entries(ports).sort(
    ([a, first], [b, second]) => +(first.direction === "out") - +(second.direction === "out") || a.localeCompare(b),
  );
}

/** Returns the ports of a node at which a link starts or ends. */
export function linkedPorts(graph: Graph, id: string): string[] {
  return (graph.links ?? [])
    .flatMap(({ from, to }) => [from, to])
    .flatMap((end) => (end.node === id ? [end.port] : []));
}

/** A literal from XML is text whatever its port's type, so text is shown without quotes. */
export function literalText(value: Value): string {
  return typeof value === "string" ? value : toJson(value);
}

export const AUTOREMAP = "_autoremap";

/** Whether a node is a SubTree that shares every key it does not bind. */
export function autoremaps(node: GraphNode | undefined): boolean {
  return node?.type === SUBTREE && /^(true|1)$/i.test(literalText(node.ports?.[AUTOREMAP]?.value ?? false));
}

/** Returns a binding's literal, or its key and path without braces. */
export function bindingText(binding: Binding | undefined): string {
  if (binding?.value !== undefined) return literalText(binding.value);
  const path = binding?.path ?? "";
  return (binding?.key ?? "") + (path === "" || path.startsWith("[") ? path : `.${path}`);
}

const textual = new Set(["string", "script", "key", "status"]);

const STATUSES = ["SUCCESS", "FAILURE", "RUNNING", "SKIPPED"];

/** Returns the only values that a port takes, if there are such. */
export function choicesOf({ type, choices }: Port): string[] | undefined {
  if (choices?.length) return choices;
  if (type === "bool") return ["true", "false"];
  return type === "status" ? STATUSES : undefined;
}

/** Reads what was typed as a value of a type. */
export function readLiteral(text: string, type = ""): Value {
  return textual.has(type) ? text : fromTyped(text);
}

/** Says why what was typed cannot be a value of a port or a variable. Nothing at all is always allowed. */
export function whyNotLiteral(text: string, { type, choices }: Port = {}): string | undefined {
  if (text.trim() === "") return undefined;
  const value = readLiteral(text, type);
  const unfit = whyUnfit(value);
  if (unfit) return type === "int" ? "That whole number does not fit in 64 bits." : unfit;
  const word = literalText(value);
  const allowed = choices?.length ? choices : type === "status" && STATUSES;
  if (allowed && !allowed.includes(word)) return `Use one of ${allowed.join(", ")}.`;
  if (type === "bool" && !/^(true|false|0|1)$/i.test(word)) return "Use true or false.";
  if (type === "int" && !Number.isInteger(Number(word))) return "Use a whole number, such as 3.";
  if (type === "number" && !Number.isFinite(Number(word))) return "Use a number, such as 0.5.";
  if (type === "object" && (!isContainer(value) || Array.isArray(value))) return 'Use an object, such as {"x": 1}.';
  return undefined;
}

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

/** Returns the key that is typed in braces, as in XML. */
export function bracedKey(text: string, port: Port): string | undefined {
  return port.type === "script" ? undefined : text.trim().match(/^\{([^{}":]+)\}$/)?.[1];
}

/** Reads what was typed into a port's field. Braces mean a key in either mode, and nothing unsets the port. */
export function readBinding(text: string, asKey: boolean, port: Port, known: ReadonlySet<string>): Binding | null {
  if (text.trim() === "") return null;
  const braced = bracedKey(text, port);
  if (braced === undefined && !asKey) return { value: readLiteral(text, port.type) };
  return splitPath((braced ?? text).trim(), known);
}
