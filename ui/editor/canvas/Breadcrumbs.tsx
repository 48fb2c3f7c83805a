import { labelOf } from "../model/graph";
import { goTo, shown, tree, way } from "../state/view";

export function Breadcrumbs() {
  const via = way.value;
  const labels = (via ?? []).map((id) => labelOf(shown.value.nodes[id] ?? { type: id }));
  const crumbs = [via ? shown.value.main : tree.value, ...labels];
  const back = (depth: number) => goTo((via ?? []).slice(0, depth + 1).join("/"));
  return (
    <nav class="breadcrumbs floating" aria-label="Where you are">
      {crumbs.slice(0, -1).map((crumb, depth) => (
        <button key={via?.[depth]} type="button" class="link" onClick={() => back(depth)}>
          {crumb} <span class="muted">›</span>
        </button>
      ))}
      <strong>{crumbs.at(-1)}</strong>
      {via?.length === 0 && <span class="muted">main tree</span>}
      {!via && shown.value.main && <span class="muted">not called by the main tree</span>}
    </nav>
  );
}
