import { useSignal } from "@preact/signals";
import { closeDialog, Dialog } from "../widgets/Dialog";
import { matches, SearchField } from "../widgets/SearchField";
import { allCommands, type Command, isEnabled, keyLabel, runCommand } from "./registry";

function choose(command: Command | undefined): void {
  if (!command) return;
  closeDialog();
  // While the dialog is still open, nothing else can take the focus.
  setTimeout(() => runCommand(command.id));
}

export function CommandList() {
  const query = useSignal("");
  const found = allCommands().filter(({ title }) => matches(title, query.value));
  const first = found.find(isEnabled);
  return (
    <Dialog title="Commands">
      <SearchField label="Search commands" query={query} onEnter={() => choose(first)} />
      {found.map((command) => (
        <button
          key={command.id}
          type="button"
          class="item"
          aria-current={command === first}
          disabled={!isEnabled(command)}
          onClick={() => choose(command)}
        >
          {command.title} <span class="muted">{keyLabel(command)}</span>
        </button>
      ))}
      {found.length === 0 && <p class="hint">No command matches. Try fewer letters.</p>}
    </Dialog>
  );
}
