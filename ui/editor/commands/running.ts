import { Pause, Play, Repeat, Square, StepForward, Zap } from "lucide";
import { NewRunDialog } from "../header/NewRunDialog";
import { command, removeRun, replaceSetup, setup } from "../run/control";
import { runState } from "../run/watch";
import { RunSetup } from "../run-panel/RunSetup";
import { SendEvent } from "../run-panel/SendEvent";
import { exportSetup, importSetup } from "../run-panel/setupFile";
import { cycleResults, resultsFor } from "../run-panel/simulated";
import { graph, online } from "../state/document";
import { MAIN_RUN, runName, runTab, selection } from "../state/view";
import { closeDialog, openDialog } from "../widgets/Dialog";
import { focusSoon } from "../widgets/focus";
import type { RunCommand, State } from "../wire.gen";
import { type Command, runCommand } from "./registry";

function action(id: NonNullable<RunCommand["action"]>, from: State[], rest: Omit<Command, "id" | "run">) {
  return { id, ...rest, enabled: () => online() && from.includes(runState.value), run: () => command({ action: id }) };
}

function showTab(tab: string, title: string): Command {
  const run = () => {
    runTab.value = tab;
    focusSoon(`[aria-label="${tab}"] input`, `[aria-label="${tab}"] button`);
  };
  return { id: `show-${tab.toLowerCase()}`, title, run };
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
    inSheet: true,
    enabled: online,
    run: () => runCommand(mainAction[runState.value]),
  },
  action("start", ["stopped", "done"], { title: "Start", icon: Play }),
  action("pause", ["running"], { title: "Pause", icon: Pause }),
  action("resume", ["paused"], { title: "Resume", icon: Play }),
  action("step", ["stopped", "paused", "done"], { title: "Step", icon: StepForward, keys: ["."] }),
  action("stop", ["running", "paused", "done"], { title: "Stop", icon: Square, keys: ["Mod+."], whileTyping: true }),
  action("apply", ["running", "paused"], { title: "Apply edits" }),
  { id: "loop", title: "Loop", icon: Repeat, enabled: online, run: () => command({ loop: !setup.value.loop }) },
  { id: "run", title: "New run", enabled: online, run: () => openDialog(NewRunDialog) },
  {
    id: "remove-run",
    title: "Remove this run",
    enabled: () => online() && runName.value !== MAIN_RUN,
    run() {
      closeDialog();
      removeRun();
    },
  },
  { id: "run-setup", title: "Set up this run", enabled: online, run: () => openDialog(RunSetup) },
  { id: "export-setup", title: "Export the setup", enabled: online, run: exportSetup },
  { id: "import-setup", title: "Import a setup", enabled: online, run: importSetup },
  { id: "clear-setup", title: "Reset the setup", enabled: online, run: () => replaceSetup({}, "The setup was reset") },
  {
    id: "event",
    title: "Send an event",
    icon: Zap,
    keys: ["V"],
    enabled: () => online() && ["running", "paused"].includes(runState.value),
    run: () => openDialog(SendEvent),
  },
  {
    id: "result",
    title: "Change the simulated result",
    keys: ["R"],
    enabled: () => online() && selection.value.some((id) => resultsFor(graph.value.nodes[id]).length > 0),
    run: () => cycleResults(selection.value),
  },
  { ...showTab("Blackboard", "Go to the blackboard"), keys: ["B"] },
  showTab("Inputs", "Go to the inputs"),
  showTab("Running", "Show what is running"),
  showTab("Log", "Show the log"),
];
