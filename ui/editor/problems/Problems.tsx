import { OctagonAlert, TriangleAlert } from "lucide";
import { pathLabel } from "../run/readings";
import { graph, problems } from "../state/document";
import { goTo, rightTab } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { Icon } from "../widgets/Icon";
import type { Problem } from "../wire.gen";
import "./problems.css";

const isError = ({ severity }: Problem) => severity === "error";

function placeOf({ file, line }: Problem): string {
  return file ? [file, line].filter(Boolean).join(":") : "This graph";
}

function show({ node }: Problem): void {
  if (!node) return;
  goTo(node);
  rightTab.value = "Inspector";
}

export function ProblemCount() {
  const count = problems.value.length;
  return count === 0 ? null : (
    <span class="problem-count" data-errors={problems.value.some(isError)}>
      {count}
    </span>
  );
}

export function Problems() {
  if (problems.value.length === 0) return <p class="hint">No problems. Press Start to run the tree.</p>;
  return (
    <CappedList items={problems.value.toSorted((a, b) => +isError(b) - +isError(a))}>
      {(problem) => (
        <li>
          <button type="button" class="item problem" data-severity={problem.severity} onClick={() => show(problem)}>
            <Icon of={isError(problem) ? OctagonAlert : TriangleAlert} />
            <span>
              <strong>
                {problem.node ? pathLabel(graph.value, problem.node) : (problem.type ?? placeOf(problem))}
              </strong>
              {problem.message}
            </span>
          </button>
        </li>
      )}
    </CappedList>
  );
}
