// What the palette offers.
import type { NewNode } from "../model/edits";
import { SUBTREE, treeNames } from "../model/graph";
import type { Description, Graph, Kind } from "../wire.gen";

export interface Entry {
  title: string;
  group: string;
  kind: Kind;
  help?: string;
  subject: NewNode;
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
export const OWN = "This graph";
export const GROUP_ORDER = [...new Set(Object.values(groups)), OWN];

export function allEntries(graph: Graph, catalog: Record<string, Description>, tree: string): Entry[] {
  const types = Object.entries(catalog)
    .filter(([type]) => type !== SUBTREE)
    .map(([type, { kind, source, help }]) => {
      const group = source === "graph" || source === "inferred" ? OWN : groups[kind];
      return { title: type, group, kind, help, subject: { node: { type } } };
    });
  const trees = treeNames(graph)
    .filter((name) => name !== tree && name !== graph.main)
    .map(
      (name): Entry => ({
        title: name,
        group: groups.subtree,
        kind: "subtree",
        help: graph.trees[name]?.note,
        subject: { node: { type: SUBTREE, tree: name } },
      }),
    );
  const rank = ({ title }: Entry) => (COMMON.includes(title) ? COMMON.indexOf(title) : COMMON.length);
  return [...types, ...trees].sort((a, b) => rank(a) - rank(b) || a.title.localeCompare(b.title));
}

export function isCommon({ title, group }: Entry): boolean {
  return group === OWN || group === groups.subtree || COMMON.includes(title);
}
