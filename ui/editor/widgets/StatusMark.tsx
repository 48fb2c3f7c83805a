import { ChartPie, Check, CircleSlash, type IconNode, OctagonAlert, SkipForward, X } from "lucide";
import type { Tone } from "../run/marks";
import { Icon } from "./Icon";

const marks: Record<Exclude<Tone, "idle">, IconNode> = {
  running: ChartPie,
  success: Check,
  failure: X,
  skipped: SkipForward,
  halted: CircleSlash,
  error: OctagonAlert,
};

/** A status as a shape, for those who cannot tell it by its colour. */
export function StatusMark({ tone }: { tone: Tone }) {
  if (tone === "idle") return null;
  return (
    <span class="status-mark" data-tone={tone} role="img" aria-label={tone} title={tone}>
      <Icon of={marks[tone]} size={13} />
    </span>
  );
}
