// Edits to what a graph defines: node types and variables.
import type { Description, Diff, Graph, NodeType, Port, Variable } from "../wire.gen";
import type { Change, Plan, Scene } from "./edits";
import { keysInScript, replaceMentions, whyNotName } from "./keys";
import { relink, renamed, withPortRenamed } from "./rename";
import { isContainer, numberOf, type Value } from "./value";

export function nodesOfType(graph: Graph, type: string): string[] {
  return Object.keys(graph.nodes).filter((id) => graph.nodes[id]?.type === type);
}

export function setType(name: string, type: NodeType | null, label: string): Change {
  return { diff: { set_types: { [name]: type } }, label };
}

export function setVariable(name: string, variable: Variable | null, label: string): Change {
  return { diff: { set_variables: { [name]: variable } }, label };
}

/** Says why a type cannot be given a name. It has to do as the name of an XML element. */
export function whyNotTypeName({ describe }: Scene, name: string): string | undefined {
  if (describe(name)) return `There is a type “${name}” already. Choose another name`;
  return /^[\p{L}_][\p{L}\d_.-]*$/u.test(name) ? undefined : "Use letters, digits and _, as in OpenDoor";
}

/** Plans keeping what was inferred of a type from its use, as a description that can be edited. */
export function describeType(name: string, { kind, ports }: Description): Change {
  return setType(name, { kind, ports }, `Describe the type “${name}”`);
}

export function renameType(scene: Scene, from: string, to: string): Plan {
  const refusal = whyNotTypeName(scene, to);
  if (refusal) return { refusal };
  const diff: Diff = { set_nodes: Object.fromEntries(nodesOfType(scene.graph, from).map((id) => [id, { type: to }])) };
  const type = scene.graph.types?.[from];
  if (type) diff.set_types = { [from]: null, [to]: type };
  return { diff, label: `Rename the type “${from}” to “${to}”` };
}

/** Says why a type cannot have one more port, state or memory of this name. */
export function whyNotMember({ ports, state, memory }: NodeType, name: string): string | undefined {
  const isTaken = [ports, state, memory].some((members) => Object.hasOwn(members ?? {}, name));
  return isTaken ? `This type has “${name}” already. Choose another name` : whyNotName(name);
}

/** Plans renaming a port, state or memory of a type: in its scripts and, for a port, on its nodes and their links. */
export function renameMember(graph: Graph, name: string, from: string, to: string): Plan {
  const type = graph.types?.[name];
  if (!type) return { refusal: `The type “${name}” has been deleted` };
  const mentions = (script: string, key: string) => keysInScript(script).filter((mention) => mention.key === key);
  const isUsed = (key: string) => mentions(`${type.script ?? ""};${type.on_halt ?? ""}`, key).length > 0;
  const nodes = type.ports?.[from] ? nodesOfType(graph, name) : [];
  const bound = nodes.filter((id) => graph.nodes[id]?.ports?.[from]);
  const isTaken = (isUsed(from) && isUsed(to)) || bound.some((id) => graph.nodes[id]?.ports?.[to]);
  const refusal = whyNotMember(type, to) ?? (isTaken ? `“${to}” is in use already. Choose another name` : undefined);
  if (refusal) return { refusal };

  const rewrite = (script?: string) => script && replaceMentions(script, mentions(script, from), () => to);
  const ports: Record<string, Port> = renamed(type.ports, from, to);
  if (ports[to]?.default_key === "=") ports[to] = { ...ports[to], default_key: from };
  const [state, memory] = [renamed(type.state, from, to), renamed(type.memory, from, to)];
  const changed = { ...type, ports, state, memory, script: rewrite(type.script), on_halt: rewrite(type.on_halt) };
  const rebound = bound.map((id) => [id, { ports: withPortRenamed(graph.nodes[id]?.ports, from, to) }]);
  return {
    diff: {
      ...relink(graph, new Set(nodes), from, to),
      set_types: { [name]: tidy(changed) },
      set_nodes: Object.fromEntries(rebound),
    },
    label: `Rename “${from}” of “${name}” to “${to}”`,
  };
}

/** Leaves out the fields of a definition that are not set, as the server does. A first value may well be empty. */
export function tidy<T extends object>(definition: T): T {
  const isSet = ([name, field]: [string, unknown]) =>
    name === "default" || name === "initial"
      ? field !== undefined
      : Boolean(field) && !(isContainer(field) && Object.keys(field).length === 0);
  return Object.fromEntries(Object.entries(definition).filter(isSet)) as T;
}

/** Returns the type that suits a first value. A whole number is a "number", since it seldom stays whole. */
export function typeFor(value: Value | undefined): string | undefined {
  if (numberOf(value) !== undefined) return "number";
  if (isContainer(value)) return Array.isArray(value) ? "list" : "object";
  if (typeof value === "boolean") return "bool";
  return typeof value === "string" ? "string" : undefined;
}
