import { computed } from "@preact/signals";
import { live } from "../run/watch";
import { goTo } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { StatusMark } from "../widgets/StatusMark";

const lines = computed(() => live().log);

export function Log() {
  if (lines.value.length === 0)
    return <p class="hint">Errors appear here, and the messages of any Log node you add.</p>;
  return (
    <CappedList items={lines.value.toReversed()}>
      {({ serial, step, node, message, error }) => (
        <li key={serial}>
          <button type="button" class="item" onClick={() => node && goTo(node)}>
            {error && <StatusMark tone="error" />}
            <span>{message}</span>
            <span class="muted">step {step.toLocaleString()}</span>
          </button>
        </li>
      )}
    </CappedList>
  );
}
