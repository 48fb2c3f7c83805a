import { createRun, setup } from "../run/control";
import { MODES } from "../run-panel/RunSetup";
import { runName } from "../state/view";
import { FormDialog } from "../widgets/Dialog";

export function NewRunDialog() {
  const create = (field: (name: string) => string) =>
    createRun(field("name"), {
      ...(field("copy") === "on" && setup.value),
      real: field("mode") === "real",
      follow_edits: false,
    });
  return (
    <FormDialog title="New run" action="Create" onSubmit={create}>
      <p class="muted">Each run has its own blackboard, clock, inputs and simulated results.</p>
      <input
        class="field"
        name="name"
        aria-label="Name"
        placeholder="Name, such as low-battery"
        autocomplete="off"
        required
      />
      {Object.entries(MODES).map(([mode, help]) => (
        <label key={mode} class="run-mode">
          <input type="radio" name="mode" value={mode} defaultChecked={mode === "simulated"} />
          <strong>{mode}</strong>
          <span class="muted">{help}</span>
        </label>
      ))}
      <label class="run-mode">
        <input type="checkbox" name="copy" />
        Copy the setup of “{runName.value}”
      </label>
    </FormDialog>
  );
}
