import { useLayoutEffect } from "preact/hooks";
import { CommandButton } from "../commands/CommandButton";
import { pathLabel } from "../run/readings";
import { shown } from "../state/view";
import { StatusMark } from "../widgets/StatusMark";
import { causeKey, followRun, follows, runningKey } from "./following";

/** Says what is running and what failed before it, wherever they are, and goes there. */
export function NowRunning() {
  useLayoutEffect(followRun, []);
  const [running, cause] = [runningKey.value, causeKey.value];
  if (!running && !cause && !follows.value) return null;
  return (
    <div class="now-running floating">
      {cause && (
        <CommandButton id="go-to-cause" look="quiet">
          <StatusMark tone="failure" />
          <span class="clipped">{pathLabel(shown.value, cause)}</span>
        </CommandButton>
      )}
      {(running || follows.value) && (
        <div class="row">
          <CommandButton id="go-to-running" look="quiet">
            <StatusMark tone={running ? "running" : "idle"} />
            <span class="clipped">{running ? pathLabel(shown.value, running) : "Nothing runs here now"}</span>
          </CommandButton>
          <CommandButton id="follow" look="quiet square" pressed={follows.value} />
        </div>
      )}
    </div>
  );
}
