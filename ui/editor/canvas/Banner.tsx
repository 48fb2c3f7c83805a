import { computed } from "@preact/signals";
import { CommandButton } from "../commands/CommandButton";
import { fileNews } from "../files/FileStatus";
import { historyNews } from "../history/news";
import { setup } from "../run/control";
import { pathLabel } from "../run/readings";
import { live, runState } from "../run/watch";
import { comparison } from "../state/comparison";
import { analysis, connection, graph, problems } from "../state/document";
import { goTo, rightTab } from "../state/view";

const OFFLINE =
  "The server cannot be reached. Keep working: this browser holds your edits until “graft serve” is back.";

const faultMessage = computed(() => live().error?.message);
const faultNode = computed(() => live().error?.node);
const runRevision = computed(() => live().revision);

function showProblems(): void {
  rightTab.value = "Problems";
}

function news() {
  if (connection.value === "gone") {
    return (
      <>
        This graph has been deleted. <a href="/">Go to the library</a>
      </>
    );
  }
  const offline = connection.value === "offline" ? OFFLINE : undefined;
  const aboutDocument = historyNews() ?? offline ?? fileNews();
  if (aboutDocument) return aboutDocument;
  const node = faultNode.value;
  if (faultMessage.value) {
    return (
      <>
        {faultMessage.value}{" "}
        <button type="button" class="link" onClick={node ? () => goTo(node) : showProblems}>
          {node ? `Go to ${pathLabel(graph.value, node)}` : "Show problems"}
        </button>
      </>
    );
  }
  const isActive = runState.value === "running" || runState.value === "paused";
  if (!isActive || runRevision.value >= (analysis.value?.revision ?? 0)) return undefined;
  if (problems.value.some(({ severity, unreached }) => severity === "error" && !unreached)) {
    return (
      <>
        The run stays on revision {runRevision.value} until the errors are fixed.{" "}
        <button type="button" class="link" onClick={showProblems}>
          Show problems
        </button>
      </>
    );
  }
  if (!setup.value.real || setup.value.follow_edits) return undefined;
  return (
    <>
      This real run holds revision {runRevision.value}. Applying your edits may halt running actions.{" "}
      <CommandButton id="apply" />
    </>
  );
}

/** The one thing that most needs saying about the connection or the run, with what to do about it. */
export function Banner() {
  const content = news();
  const isFault = connection.value === "online" && !comparison.value && faultMessage.value !== undefined;
  return content ? (
    <p class="banner floating" role="alert" data-fault={isFault}>
      {content}
    </p>
  ) : null;
}
