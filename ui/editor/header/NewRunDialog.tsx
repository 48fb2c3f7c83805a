import { createRun } from "../run/control";
import { FormDialog } from "../widgets/Dialog";

export function NewRunDialog() {
  return (
    <FormDialog title="New run" action="Create" onSubmit={(field) => createRun(field("name"))}>
      <p class="muted">Each run has its own blackboard and simulated results, and follows your edits.</p>
      <input class="field" name="name" aria-label="Name" placeholder="Name, such as low-battery" required />
    </FormDialog>
  );
}
