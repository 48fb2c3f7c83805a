import { baseName, files, storeAndWrite } from "../files/state";
import { revision, sent } from "../state/document";
import { attempt } from "../state/toasts";
import { FormDialog } from "../widgets/Dialog";
import type { Version } from "../wire.gen";

async function save(name: string, note: string): Promise<void> {
  await sent();
  const body: Version = { name, note, revision: revision.value };
  await storeAndWrite("/versions", body, { text: `Saved revision ${body.revision} as “${name}”` });
}

export function SaveVersion() {
  return (
    <FormDialog
      title="Save version"
      action="Save"
      onSubmit={(field) => attempt("save the version", save(field("name"), field("note")))}
    >
      <p class="muted">Every edit is stored already. A name makes this revision easy to find and to roll back to.</p>
      {files.value?.served && <p>Saving also writes {baseName(files.value.name)} on disk.</p>}
      <input
        class="field"
        name="name"
        aria-label="Name"
        placeholder="Name, such as Before the demo"
        autocomplete="off"
        required
      />
      <textarea class="field" name="note" aria-label="Note" placeholder="Note (optional)" />
    </FormDialog>
  );
}
