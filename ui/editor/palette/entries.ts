// What the palette offers.
import type { Subject } from "../model/edits";
import { SUBTREE, treeNames } from "../model/graph";
import type { Description, Graph, Kind } from "../wire.gen";

export interface Entry {
  title: string;
  group: string;
  help?: string;
  subject: Extract<Subject, { node: unknown }>;
}

/** Shown before any search, in this order. The rest of the built-in types wait behind "Show all". */
const COMMON = [
  ...["Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback", "Parallel"],
  ...["RetryUntilSuccessful", "Repeat", "Timeout", "Precondition", "Inverter"],
  ...["Script", "ScriptCondition", "Sleep"],
];

const groups: Record<Kind, string> = {
  control: "Controls",
  decorator: "Decorators",
  action: "Leaves",
  condition: "Leaves",
  subtree: "Subtrees",
};
const OWN = "This graph";
export const GROUP_ORDER = [...new Set(Object.values(groups)), OWN];

export function allEntries(graph: Graph, catalog: Record<string, Description>, tree: string): Entry[] {
  const types = Object.entries(catalog)
    .filter(([type]) => type !== SUBTREE)
    .map(([type, { kind, source, help }]) => {
      const group = source === "graph" || source === "inferred" ? OWN : groups[kind];
      return { title: type, group, help, subject: { node: { type } } };
    });
  const trees = treeNames(graph)
    .filter((name) => name !== tree && name !== graph.main)
    .map((name) => ({ title: name, group: groups.subtree, subject: { node: { type: SUBTREE, tree: name } } }));
  const rank = ({ title }: Entry) => (COMMON.includes(title) ? COMMON.indexOf(title) : COMMON.length);
  return [...types, ...trees].sort((a, b) => rank(a) - rank(b) || a.title.localeCompare(b.title));
}

export function isCommon({ title, group }: Entry): boolean {
  return group === OWN || group === groups.subtree || COMMON.includes(title);
}

/** Returns the entries that match, best first, and then offers to make a type of that name if there is none. */
export function search(entries: Entry[], query: string): Entry[] {
  const wanted = query.toLowerCase();
  const position = ({ title }: Entry) => (title.toLowerCase() === wanted ? -1 : title.toLowerCase().indexOf(wanted));
  const found = entries.filter(({ title }) => title.toLowerCase().includes(wanted));
  found.sort((a, b) => position(a) - position(b));
  const isFree = /^[A-Za-z_][\w.-]*$/.test(query) && query !== SUBTREE && !found.some(({ title }) => title === query);
  const kinds = isFree ? (["action", "condition"] as const) : [];
  const offers = kinds.map((kind) => ({
    title: `New ${kind} “${query}”`,
    group: OWN,
    subject: { node: { type: query }, define: { kind } },
  }));
  return [...found, ...offers];
}
