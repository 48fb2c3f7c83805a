import { FlaskConical } from "lucide";
import { setup } from "../run/control";
import { catalog } from "../state/document";
import { Icon } from "../widgets/Icon";
import type { GraphNode } from "../wire.gen";

/** The mark on the card of a node that is simulated. */
export function SimulatedBadge({ id, node }: { id: string; node: GraphNode }) {
  if (!catalog.value[node.type]?.simulated || setup.value.real) return null;
  const result = setup.value.nodes?.[id]?.result ?? setup.value.types?.[node.type]?.result;
  return (
    <span class="badge" data-result={result} title="Simulated: choose its result in the inspector">
      <Icon of={FlaskConical} size={10} />
      {result === "FAILURE" && "fails"}
      {result === "RUNNING" && "never ends"}
    </span>
  );
}
