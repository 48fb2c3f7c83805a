import { useLayoutEffect } from "preact/hooks";
import { CommandButton } from "../commands/CommandButton";
import { pathLabel } from "../run/readings";
import { shown } from "../state/view";
import { StatusMark } from "../widgets/StatusMark";
import { followRun, follows, runningKey } from "./following";

/** Says what is running, wherever that is, and goes there. */
export function NowRunning() {
  useLayoutEffect(followRun, []);
  const key = runningKey.value;
  if (!key && !follows.value) return null;
  return (
    <div class="now-running floating">
      <CommandButton id="go-to-running" look="quiet">
        <StatusMark tone={key ? "running" : "idle"} />
        <span class="clipped">{key ? pathLabel(shown.value, key) : "Nothing runs here now"}</span>
      </CommandButton>
      <CommandButton id="follow" look="quiet square" pressed={follows.value} />
    </div>
  );
}
