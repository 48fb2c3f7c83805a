import { Pause, Play, Repeat, Square, StepForward } from "lucide";
import { NewRunDialog } from "../header/NewRunDialog";
import { command, removeRun, setup } from "../run/control";
import { runState } from "../run/watch";
import { online } from "../state/document";
import { MAIN_RUN, runName } from "../state/view";
import { openDialog } from "../widgets/Dialog";
import type { RunCommand, State } from "../wire.gen";
import { type Command, runCommand } from "./registry";

function action(id: NonNullable<RunCommand["action"]>, from: State[], rest: Pick<Command, "title" | "icon" | "keys">) {
  return { id, ...rest, enabled: () => online() && from.includes(runState.value), run: () => command({ action: id }) };
}

/** The command that the main run button stands for in each state. */
export const mainAction: Record<State, string> = {
  stopped: "start",
  done: "start",
  running: "pause",
  paused: "resume",
};

export const runningCommands: Command[] = [
  {
    id: "play",
    title: "Start or pause the run",
    keys: ["Mod+Enter"],
    enabled: online,
    run: () => runCommand(mainAction[runState.value]),
  },
  action("start", ["stopped", "done"], { title: "Start", icon: Play }),
  action("pause", ["running"], { title: "Pause", icon: Pause }),
  action("resume", ["paused"], { title: "Resume", icon: Play }),
  action("step", ["stopped", "paused", "done"], { title: "Step", icon: StepForward, keys: ["."] }),
  action("stop", ["running", "paused", "done"], { title: "Stop", icon: Square, keys: ["Mod+."] }),
  action("apply", ["running", "paused"], { title: "Apply edits" }),
  { id: "loop", title: "Loop", icon: Repeat, enabled: online, run: () => command({ loop: !setup.value.loop }) },
  { id: "run", title: "New run", enabled: online, run: () => openDialog(NewRunDialog) },
  { id: "remove-run", title: "Remove this run", enabled: () => online() && runName.value !== MAIN_RUN, run: removeRun },
];
