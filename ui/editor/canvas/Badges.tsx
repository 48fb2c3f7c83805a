import { useComputed } from "@preact/signals";
import { Code, Hourglass, TriangleAlert } from "lucide";
import { litBox } from "../find/lit";
import { unapplied } from "../run/unapplied";
import { SimulatedBadge } from "../run-panel/SimulatedBadge";
import { comparison, type Difference } from "../state/comparison";
import { problemsByNode } from "../state/document";
import { Icon } from "../widgets/Icon";
import type { GraphNode } from "../wire.gen";
import type { Box } from "./layout";
import { holdProblems, SIGNS } from "./looks";

export function DifferenceMark({ of }: { of: Difference | undefined }) {
  return of ? (
    <span class="difference" data-difference={of} role="img" aria-label={of} title={of}>
      {SIGNS[of]}
    </span>
  ) : null;
}

export function ProblemBadge({ box: { id, closed } }: { box: Box }) {
  const found = problemsByNode.value.get(id) ?? [];
  if (comparison.value || (found.length === 0 && !(closed && holdProblems.value.has(id)))) return null;
  const severity = found.some((problem) => problem.severity === "error") ? "error" : "warning";
  const title = found.map(({ message }) => message).join("\n") || "There is a problem further in. Press P to see it";
  return (
    <span class="badge" data-severity={severity} title={title}>
      <Icon of={TriangleAlert} size={10} />
    </span>
  );
}

/** The small marks on the upper edge of a card. */
export function Badges({ box, node }: { box: Box; node: GraphNode }) {
  const { id } = box;
  const isUnapplied = useComputed(() => !comparison.value && unapplied.value.has(id)).value;
  const light = litBox.value?.(box);
  const scripts = Object.entries(node.conditions ?? {}).map(([name, script]) => `${name}: ${script}`);
  return (
    <span class="badges">
      {light && light !== "match" && (
        <span class="badge" data-accent>
          {light}
        </span>
      )}
      {isUnapplied && (
        <span class="badge" data-accent title="The run does not have this edit yet">
          <Icon of={Hourglass} size={10} /> not applied
        </span>
      )}
      <ProblemBadge box={box} />
      {scripts.length > 0 && (
        <span class="badge" title={scripts.join("\n")}>
          <Icon of={Code} size={10} />
        </span>
      )}
      {!comparison.value && <SimulatedBadge id={id} node={node} />}
    </span>
  );
}
