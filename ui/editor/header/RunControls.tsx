import { computed } from "@preact/signals";
import { CommandButton } from "../commands/CommandButton";
import { runCommand } from "../commands/registry";
import { mainAction } from "../commands/running";
import { command, rate, runs, setup } from "../run/control";
import { toneOf } from "../run/marks";
import { live, runState } from "../run/watch";
import { connection, graph } from "../state/document";
import { runName } from "../state/view";
import { Select } from "../widgets/Select";

const RATES = [1, 2, 5, 10, 20, 50, 100, 1000];
// A run's name is part of a URL's path, so none begins with a slash.
const COMMAND = "/";

const tone = computed(() => {
  const { trees, main = "" } = graph.value;
  if (connection.value !== "online") return "idle";
  if (live().error) return "error";
  if (runState.value === "done") return toneOf(live().markAt(trees[main]?.root ?? ""));
  return runState.value === "running" ? "running" : "idle";
});

const status = computed(() => {
  if (connection.value !== "online") return "Not connected";
  const words: Record<string, string> = { error: "Error", success: "Succeeded", failure: "Failed" };
  const word =
    words[tone.value] ?? { stopped: "Stopped", running: "Running", paused: "Paused", done: "Done" }[runState.value];
  return runState.value === "stopped" ? word : `${word} · step ${live().step.toLocaleString()}`;
});

function RunChoice() {
  const options = runs.value.map((run): [string, string] => [
    run.name,
    `${run.name} · ${run.setup.real ? "real" : "simulated"}`,
  ]);
  options.push([`${COMMAND}run`, "New run…"], [`${COMMAND}run-setup`, "Set up or remove…"]);
  const choose = (choice: string) => {
    if (choice.startsWith(COMMAND)) runCommand(choice.slice(1));
    else runName.value = choice;
  };
  return <Select label="Run" value={runName.value} options={options} onChange={choose} />;
}

export function RunControls() {
  const rates = [...new Set([...RATES, rate.value])].sort((a, b) => a - b);
  return (
    <div class="row run-controls">
      {setup.value.real && (
        <strong class="real-run" title="Nothing in this run is simulated">
          REAL
        </strong>
      )}
      <RunChoice />
      <CommandButton id={mainAction[runState.value]} look="main-action" />
      <CommandButton id="step" />
      <CommandButton id="stop" />
      <CommandButton id="loop" look="square" pressed={setup.value.loop ?? false} />
      <Select
        label="Steps a second"
        value={String(rate.value)}
        options={rates.map((hertz) => [String(hertz), `${hertz} Hz`])}
        onChange={(hertz) => command({ rate_hz: Number(hertz) })}
      />
      <span class="run-status">
        <span class="pill" data-tone={tone.value}>
          {status}
        </span>
      </span>
    </div>
  );
}
