import { pathLabel, progressText } from "../run/readings";
import { live } from "../run/watch";
import { graph } from "../state/document";
import { goTo } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { StatusMark } from "../widgets/StatusMark";

/** The running nodes that have no running child: what the tree is doing now. */
export function RunningList() {
  const { progress, time } = live();
  const leads = (path: string) => {
    const scope = path.slice(0, path.lastIndexOf("/") + 1);
    const node = graph.value.nodes[path.slice(scope.length)];
    return node?.tree || node?.children?.some((child) => progress.has(scope + child));
  };
  const running = [...progress].filter(([path]) => !leads(path));
  if (running.length === 0) return <p class="hint">Nothing is running. Press Start to run the tree.</p>;
  return (
    <CappedList items={running}>
      {([path, node]) => (
        <li key={path}>
          <button type="button" class="item" onClick={() => goTo(path)}>
            <StatusMark tone="running" />
            <span class="clipped">{pathLabel(graph.value, path)}</span>
            <span class="muted">{progressText(node, time, true)}</span>
          </button>
        </li>
      )}
    </CappedList>
  );
}
