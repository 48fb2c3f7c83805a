// A mark is one byte a node: its status in bits 0-1, its last answer in bits 2-4, and in bits 5-7 whether it has
// just answered something else, success or failure.

/** What colour and mark a node shows: that it is running, or else its last answer. */
export type Tone = "idle" | "running" | "success" | "failure" | "skipped" | "halted" | "error";

export const RECENT_BITS = 0b1110_0000;
const JUST_SUCCEEDED = 1 << 6;
const JUST_FAILED = 1 << 7;
const RUNNING = 1;

// A node whose last answer was RUNNING, and that runs no more, was halted.
const answers: Tone[] = ["idle", "halted", "success", "failure", "skipped", "halted", "error"];

export function toneOf(mark: number): Tone {
  return (mark & 3) === RUNNING ? "running" : (answers[(mark >> 2) & 7] ?? "idle");
}

/** Returns a result that the node gave a moment ago, even if it has been started again since. */
export function flashOf(mark: number): "success" | "failure" | undefined {
  if (mark & JUST_FAILED) return "failure";
  return mark & JUST_SUCCEEDED ? "success" : undefined;
}

/** Whether the node's answer still counts, because its parent has not yet reset it, or has only just. */
export function isCurrent(mark: number): boolean {
  return (mark & (3 | JUST_SUCCEEDED | JUST_FAILED)) !== 0;
}
