// Making a tree of a branch, and calling it in the branch's place.
import type { Scene } from "../../model/edits";
import { branchOf, canvasTops, freeName, named, quoted, SUBTREE } from "../../model/graph";
import type { Access, KeyUse } from "../../model/keys";
import { AUTOREMAP } from "../../model/ports";
import { isPrivate } from "../../model/scopeRules";
import { dictionary } from "../../model/value";
import type { Binding, Direction, Graph, GraphNode, Port } from "../../wire.gen";
import { siblingsAmong } from "./move";
import { rebind } from "./rebind";
import { groupingType, inPlaceOf, type Outcome, Refusal, rework } from "./rework";
import { ANY_KEY, Scopes } from "./scopes";
import { demandTreeName } from "./trees";

export interface BranchKey {
  key: string;
  direction: Direction;
  /** Whether the branch sets the key and then reads it, and nothing else in the graph knows of it. */
  isOwn: boolean;
}

const DIRECTIONS: Record<Access, Direction> = { read: "in", write: "out", both: "inout", unknown: "inout" };

/** Whether a node's uses of one key begin with a write, and read it only in later statements of the same script. */
function setsBeforeReading(node: GraphNode, [first, ...later]: KeyUse[]): boolean {
  if (first?.access !== "write") return false;
  const script = first.part === "ports" ? node.ports?.[first.field]?.value : node.conditions?.[first.field];
  const follows = ({ field, at }: KeyUse) => field === first.field && String(script).slice(first.at, at).includes(";");
  return later.every((use) => use.access === "write" || follows(use));
}

/** Lists the keys that some branches use. */
export function keysOfBranches(scene: Scene, tops: readonly string[]): BranchKey[] {
  const { graph, tree } = scene;
  const scopes = new Scopes(scene);
  const inside = new Set(tops.flatMap((top) => branchOf(graph, top)));
  const others = canvasTops(graph, tree).flatMap((top) => branchOf(graph, top));
  const outside = scopes.among(others.filter((id) => !inside.has(id)));
  const exposed = scopes.exposed();
  const setFirst = new Map<string, boolean>();
  for (const id of inside) {
    const node = graph.nodes[id] as GraphNode;
    const uses = scopes.uses(node);
    for (const { key } of uses) {
      if (!setFirst.has(key))
        setFirst.set(
          key,
          setsBeforeReading(
            node,
            uses.filter((use) => use.key === key),
          ),
        );
    }
  }
  const keys = scopes.among(inside);
  const sharesAll = keys.delete(ANY_KEY) || outside.has(ANY_KEY) || scopes.isOpen();
  return [...keys].map(([key, access]) => {
    const isKnown = outside.has(key) || exposed.has(key) || (sharesAll && !isPrivate(key));
    return { key, direction: DIRECTIONS[access], isOwn: access === "both" && setFirst.get(key) === true && !isKnown };
  });
}

/** In XML a port is an attribute, and these names of attributes mean something else. */
const NO_PORT_NAME = /^(name|ID)$|^[^\p{L}]|[^\p{L}\d_.-]/u;

/** Moves neighbouring siblings to a new tree. Each of their keys becomes a port, but for those that are kept. */
export function extract(scene: Scene, ids: readonly string[], name: string, kept: ReadonlySet<string>): Outcome {
  const { graph } = scene;
  return rework(scene, (draft) => {
    const siblings = extractable(graph, ids);
    demandTreeName(scene, name);
    const branch = siblings.flatMap((top) => branchOf(graph, top));
    const scopes = new Scopes(scene);
    const keys = scopes.among(branch);
    const [ports, bindings, renamed] = [dictionary<Port>(), dictionary<Binding>(), new Map<string, Binding>()];
    if (keys.delete(ANY_KEY)) bindings[AUTOREMAP] = { value: true };
    for (const [key, access] of keys) {
      if (kept.has(key)) continue;
      const plain = `key_${key.replace(/[^\p{L}\d]+/gu, "_").replace(/^_/, "")}`;
      const port = NO_PORT_NAME.test(key) ? freeName(plain, (free) => !keys.has(free) && !ports[free]) : key;
      ports[port] = { direction: DIRECTIONS[access] };
      bindings[port] = { key };
      if (port !== key) renamed.set(key, { key: port });
    }
    if (renamed.size > 0) for (const id of branch) draft.change(id, rebind(scopes, draft.node(id), renamed));

    const first = siblings[0] as string;
    const root =
      siblings.length > 1 ? draft.add({ type: groupingType(graph, first) ?? "", children: siblings }) : first;
    const call = draft.add({ type: SUBTREE, tree: name, ports: bindings });
    draft.replace(new Map(inPlaceOf(siblings, call)));
    draft.setTree(name, { root, ports });
    return { label: `Extract ${named(graph, siblings)} as “${name}”`, select: [call] };
  });
}

/** Returns the tops of the selected branches, or throws a Refusal if no subtree can stand for them. */
export function extractable(graph: Graph, ids: readonly string[]): string[] {
  const { siblings, parent = "", at } = siblingsAmong(graph, ids);
  if (siblings.length > 1 && graph.nodes[parent]?.children?.[at + siblings.length - 1] !== siblings.at(-1)) {
    throw new Refusal("These nodes are not neighbours. Select those between them too, or move them together");
  }
  if (siblings.length > 1 && !groupingType(graph, siblings[0] as string)) {
    throw new Refusal(`${quoted(graph, parent)} would treat them as one child. Wrap them in a control first`);
  }
  const inside = new Set(siblings.flatMap((top) => branchOf(graph, top)));
  const crossing = graph.links?.find(({ from, to }) => inside.has(from.node) !== inside.has(to.node));
  if (!crossing) return siblings;
  const ends = `${quoted(graph, crossing.from.node)} to ${quoted(graph, crossing.to.node)}`;
  throw new Refusal(`The link from ${ends} cannot leave its tree. Use a key for it, or select both ends`);
}
