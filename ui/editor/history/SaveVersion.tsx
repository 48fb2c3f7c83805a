import { baseName, files, storeAndWrite } from "../files/state";
import { hasDraft } from "../source/state";
import { revision, sent } from "../state/document";
import { attempt } from "../state/toasts";
import { FormDialog } from "../widgets/Dialog";
import type { Version } from "../wire.gen";
import { span } from "./state";

async function save(name: string, note: string): Promise<void> {
  await sent();
  // Without a number the server names its newest revision, and so writes the files even if one has just come in.
  const old = span.value?.to === revision.value ? undefined : span.value?.to;
  const body: Version = { name, note, revision: old };
  await storeAndWrite("/versions", body, { text: `Saved revision ${old ?? revision.value} as “${name}”` }, !old);
}

/** Names the newest revision, or the one that the history has on show. */
export function SaveVersion() {
  const named = span.value?.to ?? revision.value;
  return (
    <FormDialog
      title="Save version"
      action="Save"
      onSubmit={(field) => attempt("save the version", save(field("name"), field("note")))}
    >
      <p class="muted">Every edit is stored already. A name makes revision {named} easy to find and to roll back to.</p>
      {files.value?.served && named === revision.value && (
        <p>Saving also writes {baseName(files.value.name)} on disk.</p>
      )}
      {hasDraft.value && <p role="alert">What you typed in the XML view is not in this version. Apply it first.</p>}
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
