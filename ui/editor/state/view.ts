// What this tab is looking at: a tree, perhaps as one of its instances, and a selection. The URL holds it.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Plan, Scene } from "../model/edits";
import { firstInstance, SUBTREE, treeNames, treeOf } from "../model/graph";
import { catalog, commit, graph, loaded, undo } from "./document";
import { tell } from "./toasts";

export const MAIN_RUN = "main";
const FIRST_TREE = "Main";
const asked = new URLSearchParams(location.hash.slice(1));

export const runName = signal(asked.get("run") ?? MAIN_RUN);
const chosenTree = signal(asked.get("tree") ?? "");
const chosenWay = signal(asked.get("via")?.split("/") ?? []);
const chosenNodes = signal(asked.getAll("node"));

/** The tree on show. In a graph without trees it is the one that the first node will make. */
export const tree = computed(() =>
  graph.value.trees[chosenTree.value] ? chosenTree.value : (treeNames(graph.value)[0] ?? FIRST_TREE),
);

/** The SubTree nodes that lead from the main tree to the instance on show; nothing if the main tree never calls it. */
export const way = computed(() => {
  let reached = graph.value.main;
  for (const id of chosenWay.value) {
    const node = graph.value.nodes[id];
    reached = node?.type === SUBTREE && treeOf(graph.value, id) === reached ? node.tree : undefined;
  }
  return reached === tree.value ? chosenWay.value : firstInstance(graph.value, tree.value);
});

/** The blackboard scope of the instance on show. */
export const scope = computed(() => way.value?.join("/"));

/** Returns the instance path of a node of the tree on show, or "" if no run has it. */
export function pathOf(id: string): string {
  if (scope.value === undefined) return "";
  return scope.value === "" ? id : `${scope.value}/${id}`;
}

export const scene = computed<Scene>(() => {
  const types = catalog.value;
  return { graph: graph.value, tree: tree.value, describe: (type) => types[type] };
});

export const selection = computed(() =>
  chosenNodes.value.filter((id) => graph.value.nodes[id] && treeOf(graph.value, id) === tree.value),
);
/** The node that the inspector shows: the one selected last. */
export const selected = computed(() => selection.value.at(-1));
/** The node that the canvas was last asked to bring into view. */
export const sought = signal<{ id: string } | undefined>(undefined);

export const leftTab = signal("Nodes");
export const rightTab = signal("Inspector");
export const runTab = signal("Blackboard");
/** The key whose readers and writers are lit, in the scope on show. */
export const litKey = signal<string | undefined>(undefined);

export function select(...ids: string[]): void {
  chosenNodes.value = ids;
}

/** Selects a node of the tree on show, and brings it into view. */
export function seek(id: string): void {
  select(id);
  sought.value = { id };
}

export function openTree(name: string, via: string[] = []): void {
  batch(() => {
    chosenTree.value = name;
    chosenWay.value = via;
    select();
  });
}

/** Goes to a node, given its id or its instance path. */
export function goTo(path: string): void {
  const via = path.split("/");
  const id = via.pop() as string;
  if (!graph.value.nodes[id]) return;
  const home = treeOf(graph.value, id) ?? "";
  batch(() => {
    if (home !== tree.value || via.length > 0) openTree(home, via);
    seek(id);
  });
}

/** Carries out a plan, or says why it cannot be. With announce, it says what it did and offers to undo it. */
export function perform(plan: Plan, announce = false): boolean {
  if ("refusal" in plan) {
    tell({ text: `${plan.refusal}.` });
    return false;
  }
  // Not a batch: the new layout is anchored on what was selected before the edit.
  const changed = commit(plan);
  if (changed && plan.focus) seek(plan.focus);
  if (changed && announce) tell({ text: plan.label, action: { label: "Undo", run: undo } });
  return changed;
}

export function keepUrlCurrent(): void {
  const URL_DELAY_MS = 150; // Browsers limit how often a page may change its URL.
  effect(() => {
    if (!loaded.value) return;
    const parts = {
      run: runName.value === MAIN_RUN ? "" : runName.value,
      tree: tree.value === graph.value.main ? "" : chosenTree.value,
      via: scope.value ?? "",
      node: selected.value ?? "",
    };
    const hash = new URLSearchParams(Object.entries(parts).filter(([, part]) => part)).toString();
    const timer = setTimeout(() => history.replaceState(null, "", hash ? `#${hash}` : location.pathname), URL_DELAY_MS);
    return () => clearTimeout(timer);
  });
}
