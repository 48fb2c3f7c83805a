import { CommandButton } from "../commands/CommandButton";
import { pathLabel, progressText, runningTips } from "../run/readings";
import { live } from "../run/watch";
import { graph } from "../state/document";
import { goTo } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { StatusMark } from "../widgets/StatusMark";
import { listeners } from "./SendEvent";

function Tips() {
  const { progress, time, state } = live();
  const running = runningTips(graph.value, progress);
  if (running.length === 0)
    return (
      <p class="hint">
        {state === "running"
          ? "Every node finishes within its step, so none is left running."
          : "Nothing is running. Press Start to run the tree."}
      </p>
    );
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

/** What the tree is doing now. A click goes there. */
export function RunningList() {
  return (
    <>
      {listeners.value.length > 0 && (
        <div class="inspector-block">
          <CommandButton id="event" />
        </div>
      )}
      <Tips />
    </>
  );
}
