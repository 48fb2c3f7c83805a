// What this tab is looking at: a tree, perhaps as one of its instances, and a selection. folds.ts explains keys.
import { batch, computed, signal } from "@preact/signals";
import type { Plan, Scene } from "../model/edits";
import { firstInstance, lineOf, SUBTREE, treeNames, treeOf } from "../model/graph";
import { comparison, refusedByComparison } from "./comparison";
import { catalog, commit, graph, undo } from "./document";
import { callsTo, type Folds, foldsOf, splitKey } from "./folds";
import { tell } from "./toasts";

export const MAIN_RUN = "main";
const FIRST_TREE = "Main";

export const runName = signal(MAIN_RUN);
const chosenTree = signal("");
const chosenWay = signal<string[]>([]);
const chosenNodes = signal<string[]>([]);
const chosenWithin = signal("");

/** The graph on the canvas: the open one, unless two versions are being compared. */
export const shown = computed(() => comparison.value?.graph ?? graph.value);

/** The tree on show. In a graph without trees it is the one that the first node will make. */
export const tree = computed(() =>
  shown.value.trees[chosenTree.value] ? chosenTree.value : (treeNames(shown.value)[0] ?? FIRST_TREE),
);

/** Returns the tree that a row of SubTree nodes leads to, if each is in the tree that the one before calls. */
function follow(from: string | undefined, calls: string[]): string | undefined {
  let reached = from;
  for (const id of calls) {
    const node = shown.value.nodes[id];
    reached = node?.type === SUBTREE && treeOf(shown.value, id) === reached ? node.tree : undefined;
  }
  return reached;
}

/** The SubTree nodes that lead from the main tree to the instance on show; nothing if the main tree never calls it. */
export const way = computed(() =>
  follow(shown.value.main, chosenWay.value) === tree.value ? chosenWay.value : firstInstance(shown.value, tree.value),
);

/** What turns a key into an instance path; nothing if no run has the tree on show. */
export const pathPrefix = computed(() => way.value?.map((id) => `${id}/`).join(""));

export const folds = computed(() => foldsOf(shown.value, tree.value).value);

export function setFolds(change: Partial<Folds>): void {
  foldsOf(shown.value, tree.value).value = { ...folds.value, ...change };
}

/** Returns where on the canvas the nodes of a tree are: within the preferred place if they are there too. */
function placeOf(home: string | undefined, preferred: string): string | undefined {
  const { opened } = folds.value;
  return [preferred, "", ...[...opened].map((key) => `${key}/`)].find(
    (place) =>
      callsTo(place).every((key) => opened.has(key)) && follow(tree.value, place.split("/").slice(0, -1)) === home,
  );
}

/** What the selection is within. All of it is in one instance of one tree. */
export const within = computed(() => {
  const id = chosenNodes.value.findLast((each) => shown.value.nodes[each]);
  return (id && placeOf(treeOf(shown.value, id), chosenWithin.value)) || "";
});

/** The tree that edits go to: the one on show, unless the selection is in a subtree that is open in place. */
const editedTree = computed(() => follow(tree.value, within.value.split("/").slice(0, -1)) ?? tree.value);

/** The blackboard scope of the selection or, without one, of the instance on show. */
export const scope = computed(() =>
  pathPrefix.value === undefined ? undefined : (pathPrefix.value + within.value).slice(0, -1),
);

/** Returns the instance path of a node in that scope, or "" if no run has it. */
export function pathOf(id: string): string {
  return pathAt(within.value + id);
}

/** Returns the instance path of a key, or "" if no run has it. */
export function pathAt(key: string): string {
  return pathPrefix.value === undefined ? "" : pathPrefix.value + key;
}

export const scene = computed<Scene>(() => {
  const types = catalog.value;
  return { graph: graph.value, tree: editedTree.value, describe: (type) => types[type] };
});

export const selection = computed(() =>
  chosenNodes.value.filter((id) => shown.value.nodes[id] && treeOf(shown.value, id) === editedTree.value),
);
/** The node that the inspector shows: the one selected last. */
export const selected = computed(() => selection.value.at(-1));
export const selectedKey = computed(() => selected.value && within.value + selected.value);
export const selectedKeys = computed(() => new Set(selection.value.map((id) => within.value + id)));
/** The node that the canvas was last asked to bring into view. */
export const sought = signal<{ key: string } | undefined>(undefined);

export const leftTab = signal("Nodes");
export const rightTab = signal("Inspector");
export const runTab = signal("Blackboard");
/** The key whose readers and writers are lit, as it is called in the scope on show at the moment when it is set. */
export const litKey = signal<string | undefined>(undefined);

export function select(...ids: string[]): void {
  chosenNodes.value = ids;
}

export function selectWithin(place: string, ids: string[]): void {
  batch(() => {
    chosenWithin.value = place;
    chosenNodes.value = ids;
  });
}

/** Opens whatever hides a key. */
export function uncover(key: string): void {
  const { folded, opened } = folds.value;
  const calls = callsTo(key);
  const above = [...calls, key].flatMap((each) => {
    const { within: place, id } = splitKey(each);
    return lineOf(shown.value, id)
      .slice(1)
      .map((ancestor) => place + ancestor);
  });
  if (!above.some((each) => folded.has(each)) && calls.every((each) => opened.has(each))) return;
  const rest = new Set(folded);
  for (const each of above) rest.delete(each);
  setFolds({ folded: rest, opened: new Set([...opened, ...calls]) });
}

/** Selects the node with a key, and brings it into view. */
export function seekKey(key: string): void {
  const { within: place, id } = splitKey(key);
  batch(() => {
    uncover(key);
    selectWithin(place, [id]);
    sought.value = { key };
  });
}

/** Selects a node that is on the canvas, and brings it into view. */
export function seek(id: string): void {
  seekKey((placeOf(treeOf(shown.value, id), chosenWithin.value) ?? "") + id);
}

export function openTree(name: string, via: string[] = []): void {
  batch(() => {
    chosenTree.value = name;
    chosenWay.value = via;
    selectWithin("", []);
  });
}

/** Goes to a node, given its id or its instance path. It stays in the tree on show if the node is on its canvas. */
export function goTo(path: string): void {
  const via = path.split("/");
  const id = via.pop() as string;
  if (!shown.value.nodes[id]) return;
  const home = treeOf(shown.value, id) ?? "";
  const prefix = pathPrefix.value ?? "/";
  const asked = path.startsWith(prefix) ? splitKey(path.slice(prefix.length)).within : undefined;
  const place = placeOf(home, asked ?? "");
  const isHere = place !== undefined && (via.length === 0 || place === asked);
  batch(() => {
    if (!isHere) openTree(home, via);
    seekKey(isHere ? place + id : id);
  });
}

/** Carries out a plan, or says why it cannot be. With announce, it says what it did and offers to undo it. */
export function perform(plan: Plan, announce = false): boolean {
  if (refusedByComparison()) return false;
  if ("refusal" in plan) {
    tell({ text: `${plan.refusal}.` });
    return false;
  }
  // Not a batch: the new layout is anchored on what was selected before the edit.
  const changed = commit(plan);
  if (changed && plan.focus) seek(plan.focus);
  if (changed && announce) tell({ text: `Done: ${plan.label}`, action: { label: "Undo", run: undo } });
  return changed;
}
