import { signal } from "@preact/signals";
import { ChevronsDown, ChevronsUp } from "lucide";
import { analysis } from "../state/document";
import { runTab } from "../state/view";
import { IconButton } from "../widgets/IconButton";
import "./run-panel.css";

const MOST_INPUTS_WHEN_SHORT = 4;
const chosen = signal<Record<string, boolean>>({});

/** Gives the run's panel most of the column, or takes that back. Each tab remembers, and many inputs start tall. */
export function PanelHeight() {
  const tab = runTab.value;
  const isTall =
    chosen.value[tab] ?? (tab === "Inputs" && (analysis.value?.inputs.length ?? 0) > MOST_INPUTS_WHEN_SHORT);
  const toggle = () => {
    chosen.value = { ...chosen.value, [tab]: !isTall };
  };
  return (
    <span class="panel-height">
      <IconButton of={isTall ? ChevronsDown : ChevronsUp} label="Taller panel" expanded={isTall} onClick={toggle} />
    </span>
  );
}
