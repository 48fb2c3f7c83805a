import { computed, signal } from "@preact/signals";
import { light, stopFinding } from "../find/lit";
import { graph } from "../state/document";
import { litKey, openTree, scope as scopeOnShow } from "../state/view";

const clicked = signal<{ scope: string; name: string } | undefined>(undefined);
/** The key that was lit by a click on its name, for as long as it stays lit. */
export const litHere = computed(() => (clicked.value?.name === litKey.value ? clicked.value : undefined));

/** Returns the tree of which a scope is an instance. */
export function treeOfScope(scope: string): string {
  const { main, nodes } = graph.value;
  return (scope === "" ? main : nodes[scope.split("/").at(-1) as string]?.tree) ?? "";
}

/** The name of a key. A click lights the nodes that read and write it, going to its scope if need be. */
export function KeyName({ scope, name }: { scope: string; name: string }) {
  const isLit = litHere.value?.scope === scope && litHere.value.name === name;
  const toggle = () => {
    if (isLit) return stopFinding();
    if (scopeOnShow.value !== scope) openTree(treeOfScope(scope), scope ? scope.split("/") : []);
    clicked.value = { scope, name };
    light(name);
  };
  return (
    <button
      type="button"
      class="key-name mono clipped"
      title={`Show the nodes that use ${name}`}
      aria-pressed={isLit}
      onClick={toggle}
    >
      {name}
    </button>
  );
}
