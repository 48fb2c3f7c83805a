import { CommandButton } from "../commands/CommandButton";
import { Property } from "../inspector/Property";
import { changeSetup, command, rate, setup } from "../run/control";
import { runState } from "../run/watch";
import { MAIN_RUN, runName } from "../state/view";
import { Dialog } from "../widgets/Dialog";
import { Select } from "../widgets/Select";
import { TextField } from "../widgets/TextField";
import "./run-panel.css";

export const MODES = {
  simulated: "Stands in for types with no implementation, guesses inputs, and follows every edit.",
  real: "Runs only what is implemented, guesses nothing, and holds its revision until you apply your edits.",
};

const whyNotRate = (text: string) =>
  Number(text) >= 0.001 && Number(text) <= 10_000 ? undefined : "Use a rate from 0.001 to 10000.";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function RunSetup() {
  const { real, follow_edits = false, inputs = {}, nodes = {}, types = {} } = setup.value;
  const mode = real ? "real" : "simulated";
  const isUnderWay = runState.value === "running" || runState.value === "paused";
  const inputCount = Object.values(inputs).flatMap(Object.keys).length;
  const resultCount = Object.keys(nodes).length + Object.keys(types).length;
  return (
    <Dialog title={`Setup of the run “${runName.value}”`}>
      <div class="run-setup">
        <Property name="mode">
          <fieldset disabled={isUnderWay}>
            <Select
              label="Mode"
              value={mode}
              options={Object.keys(MODES)}
              onChange={(choice) => command({ real: choice === "real" })}
            />
          </fieldset>
          <p class="hint">
            {MODES[mode]} {isUnderWay && "Stop the run to change this."}
          </p>
          {real && (
            <label class="row">
              <input
                type="checkbox"
                checked={follow_edits}
                onChange={() => changeSetup(() => ({ follow_edits: !follow_edits }))}
              />
              Apply every edit at once
            </label>
          )}
        </Property>
        <Property name="rate" aside="Hz">
          <TextField
            label="Rate"
            class="mono"
            value={String(rate.value)}
            check={whyNotRate}
            onCommit={(text) => command({ rate_hz: Number(text) })}
          />
        </Property>
        <Property name="file">
          <div class="row">
            <CommandButton id="export-setup" />
            <CommandButton id="import-setup" />
            <CommandButton id="clear-setup" />
          </div>
          <p class="hint">
            Holds the rate, looping, {counted(inputCount, "input")} and {counted(resultCount, "simulated result")}, for{" "}
            <code>graft run --setup</code>.
          </p>
        </Property>
        {runName.value !== MAIN_RUN && (
          <Property name="">
            <div class="row">
              <CommandButton id="remove-run" look="danger" />
            </div>
          </Property>
        )}
      </div>
    </Dialog>
  );
}
