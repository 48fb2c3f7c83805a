import { FlaskConical } from "lucide";
import { Icon } from "../widgets/Icon";
import type { GraphNode } from "../wire.gen";
import { cycleResults, isSimulated, resultOf, resultsFor } from "./simulated";
import "./run-panel.css";

const WORDS: Record<string, string> = { SUCCESS: "succeeds", FAILURE: "fails", RUNNING: "never ends" };

const keepFromCard = (event: Event) => event.stopPropagation();

/** The mark on the card of a simulated node. On a leaf, a click changes its result, as the R key does. */
export function SimulatedBadge({ id, node }: { id: string; node: GraphNode }) {
  if (!isSimulated(node)) return null;
  const flask = <Icon of={FlaskConical} size={10} />;
  if (resultsFor(node).length === 0) {
    return (
      <span class="badge" title="Simulated: this type has no implementation">
        {flask}
      </span>
    );
  }
  const result = resultOf(id, node);
  const cycle = (event: Event) => {
    keepFromCard(event);
    cycleResults([id]);
  };
  // A card is an option of a list, and so can hold no button.
  return (
    <span
      class="badge simulated"
      data-result={result}
      title="Simulated. Click, or press R, to change its result"
      aria-hidden="true"
      onPointerDown={keepFromCard}
      onDblClick={keepFromCard}
      onClick={cycle}
    >
      <span class="simulated-word">{WORDS[result]}</span>
      {flask}
    </span>
  );
}
