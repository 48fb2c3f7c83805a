import type { ComponentChildren } from "preact";
import { linkedPorts, portsOf } from "../model/ports";
import { catalog, graph, problemsByNode } from "../state/document";
import { breakable } from "../widgets/breakable";
import type { GraphNode, Problem } from "../wire.gen";

export interface NodeProps {
  id: string;
  node: GraphNode;
}

interface Props {
  name: string;
  /** Said quietly after the name. */
  aside?: string;
  help?: string;
  children: ComponentChildren;
}

/** A row of the inspector. */
export function Property({ name, aside, help, children }: Props) {
  return (
    <div class="property">
      <span class="property-name" title={help ? `${name}: ${help}` : name}>
        {breakable(name)} <span class="muted">{aside}</span>
      </span>
      <div class="property-value">{children}</div>
    </div>
  );
}

/** Returns the problems with one port or condition of a node or, without a field, all the others. */
export function problemsAt(id: string, field?: string): Problem[] {
  const node = graph.value.nodes[id];
  const ports = node ? portsOf(graph.value, node, catalog.value[node.type]) : [];
  const fields = new Set<string | undefined>([
    ...ports.map(([name]) => name),
    ...linkedPorts(graph.value, id),
    ...Object.keys(node?.conditions ?? {}),
  ]);
  const all = problemsByNode.value.get(id) ?? [];
  return all.filter((problem) => (field ? problem.field === field : !fields.has(problem.field)));
}

export function hasError(id: string, field: string): boolean {
  return problemsAt(id, field).some(({ severity }) => severity === "error");
}

export function ProblemNotes({ id, field }: { id: string; field?: string }) {
  return <Notes problems={problemsAt(id, field)} />;
}

export function Notes({ problems }: { problems: Problem[] }) {
  return (
    <>
      {problems.map(({ message, severity }) => (
        <p key={message} class="problem-note" data-severity={severity}>
          {message}
        </p>
      ))}
    </>
  );
}
