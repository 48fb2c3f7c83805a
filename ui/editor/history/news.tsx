import { comparison } from "../state/comparison";
import { revision } from "../state/document";
import { look, span } from "./state";

/** What the canvas's banner says while the canvas shows the history in place of the graph. */
export function historyNews() {
  if (!span.value || !comparison.value) return undefined;
  const { from, to } = span.value;
  const isPreview = from === undefined && to !== revision.value;
  const against = from === undefined || from === to ? "" : `, compared with ${from}`;
  return (
    <>
      {isPreview ? `A preview of rolling back to revision ${to}.` : `This is revision ${to}${against}.`}{" "}
      <button type="button" class="link" onClick={() => look(undefined)}>
        Back to now
      </button>
    </>
  );
}
