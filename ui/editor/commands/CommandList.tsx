import { useSignal } from "@preact/signals";
import { Chooser } from "../widgets/Chooser";
import { closeDialog, Dialog } from "../widgets/Dialog";
import { matches } from "../widgets/SearchField";
import { allCommands, type Command, chordLabel, isEnabled, runCommand } from "./registry";

function choose({ id }: Command): void {
  closeDialog();
  // While the dialog is still open, nothing else can take the focus. Preact removes it in a microtask.
  queueMicrotask(() => runCommand(id));
}

function row({ title, keys = [] }: Command) {
  return (
    <>
      <span class="clipped">{title}</span>
      <span class="chords">
        {keys.map((key) => (
          <kbd key={key} class="chord">
            {chordLabel(key)}
          </kbd>
        ))}
      </span>
    </>
  );
}

export function CommandList() {
  const query = useSignal("");
  const wanted = query.value.trim().toLowerCase();
  const rank = ({ title }: Command) => +(title.toLowerCase() === wanted) + +title.toLowerCase().startsWith(wanted);
  const found = allCommands()
    .filter(({ title }) => wanted.split(/\s+/).every((word) => matches(title, word)))
    .sort((a, b) => rank(b) - rank(a));
  const footer = () =>
    found.length === 0
      ? "No command matches. Try fewer letters."
      : "Arrows choose, and Enter runs. A grey command needs something first, such as a selected node.";
  return (
    <Dialog title="Commands">
      <Chooser
        label="Search commands"
        query={query}
        items={found}
        row={row}
        isDisabled={(command) => !isEnabled(command)}
        onChoose={choose}
        footer={footer}
      />
    </Dialog>
  );
}
