import { OctagonAlert, TriangleAlert } from "lucide";
import { define } from "../definitions/state";
import { treeOf } from "../model/graph";
import { pathLabel } from "../run/readings";
import { graph, problems } from "../state/document";
import { goTo, rightTab } from "../state/view";
import { CappedList } from "../widgets/CappedList";
import { Icon } from "../widgets/Icon";
import type { Problem } from "../wire.gen";
import { showLine } from "./place";
import "./problems.css";

const isError = ({ severity }: Problem) => severity === "error";

/** Says what a problem is of and where that is, and how to go there. */
function subjectOf({ node, type, file, line }: Problem): { name: string; place?: string; show?(): void } {
  const place = file && [file, line].filter(Boolean).join(":");
  if (type) return { name: `Type ${type}`, place, show: () => define({ type }) };
  if (node) {
    const home = Object.keys(graph.value.trees).length > 1 ? treeOf(graph.value, node) : undefined;
    return { name: pathLabel(graph.value, node), place: home, show: () => showNode(node) };
  }
  return file && place ? { name: place, show: () => showLine(file, line ?? 1) } : { name: "This graph" };
}

function showNode(node: string): void {
  goTo(node);
  rightTab.value = "Inspector";
  document.querySelector<HTMLElement>(".surface")?.focus();
}

function Row({ problem }: { problem: Problem }) {
  const { name, place, show } = subjectOf(problem);
  const Tag = show ? "button" : "div";
  return (
    <li>
      <Tag class="item problem" data-severity={problem.severity} onClick={show}>
        <span role="img" aria-label={problem.severity}>
          <Icon of={isError(problem) ? OctagonAlert : TriangleAlert} />
        </span>
        <span>
          <strong>
            {name} {place && <small class="muted">in {place}</small>}
          </strong>
          {problem.message}
        </span>
      </Tag>
    </li>
  );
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
      {(problem) => <Row problem={problem} />}
    </CappedList>
  );
}
