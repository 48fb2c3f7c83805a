import { graph } from "../state/document";
import { litKey, openTree, scope as scopeOnShow } from "../state/view";

/** Returns the tree of which a scope is an instance. */
export function treeOfScope(scope: string): string {
  const { main, nodes } = graph.value;
  return (scope === "" ? main : nodes[scope.split("/").at(-1) as string]?.tree) ?? "";
}

/** The name of a key. A click lights the nodes that read and write it, going to its scope if need be. */
export function KeyName({ scope, name }: { scope: string; name: string }) {
  const isLit = scopeOnShow.value === scope && litKey.value === name;
  const light = () => {
    if (scopeOnShow.value !== scope) openTree(treeOfScope(scope), scope ? scope.split("/") : []);
    litKey.value = isLit ? undefined : name;
  };
  return (
    <button
      type="button"
      class="key-name mono clipped"
      title={`Show the nodes that use ${name}`}
      aria-pressed={isLit}
      onClick={light}
    >
      {name}
    </button>
  );
}
