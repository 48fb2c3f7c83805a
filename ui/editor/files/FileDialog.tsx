import type { ComponentChildren } from "preact";
import { attempt, tell } from "../state/toasts";
import { closeDialog, Dialog } from "../widgets/Dialog";
import type { Conflict, Files, FilesCommand } from "../wire.gen";
import { baseName, commandFiles, files, standingOf } from "./state";

function Action({ command, look = "", children }: { command: FilesCommand; look?: string; children: string }) {
  const fromDisk = command.keep === "disk";
  const act = async () => {
    if (!(await attempt(fromDisk ? "take the file" : "write the file", commandFiles(command)))) return;
    closeDialog();
    const name = baseName(files.value?.name ?? "");
    tell({ text: fromDisk ? `The graph now matches ${name}. Your changes are in History.` : `Wrote ${name}` });
  };
  return (
    <button type="button" class={`button ${look}`} onClick={act}>
      {children}
    </button>
  );
}

function Side({ title, changes, children }: { title: string; changes: string[]; children: ComponentChildren }) {
  return (
    <section class="file-side" aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      {children}
    </section>
  );
}

function Choice({ conflict: { revision, disk, editor } }: { conflict: Conflict }) {
  return (
    <>
      <p>The file has changed on disk, and the graph has changes that are not written. Nothing is overwritten yet.</p>
      <div class="file-sides">
        <Side title="Changed in Graft" changes={editor}>
          <Action command={{ keep: "editor", over: revision }}>Keep these, and overwrite the file</Action>
        </Side>
        <Side title="Changed on disk" changes={disk}>
          <Action command={{ keep: "disk" }}>Keep these, and reload the graph</Action>
        </Side>
      </div>
      <p class="muted">Either way, both stay in History. The side on disk is revision {revision}.</p>
    </>
  );
}

function Details({ of }: { of: Files }) {
  if (of.conflict) return <Choice conflict={of.conflict} />;
  switch (standingOf(of)) {
    case "unserved":
      return (
        <p>
          This server was started without the file, so it neither reads nor writes it. Your edits are stored. To write
          them, start <code>graft serve</code> again with this path.
        </p>
      );
    case "missing":
      return (
        <>
          <p>The file was deleted or moved. If it comes back, the graph follows it again.</p>
          <footer>
            <Action command={{ keep: "editor" }}>Write the file again</Action>
          </footer>
        </>
      );
    case "unreadable":
      return (
        <>
          <code>{of.unreadable}</code>
          <p>
            Nothing is read or written until that is mended. To write the graph in its place, delete the broken file.
          </p>
        </>
      );
    case "unwritten":
      return (
        <>
          <p>
            Your edits are stored in Graft, but not yet in {of.unwritten?.join(", ")}. Saving a version writes them.
          </p>
          <footer>
            <Action command={{ keep: "disk" }}>Go back to the file</Action>
            <Action command={{}} look="primary">
              Write now
            </Action>
          </footer>
        </>
      );
    default:
      return <p>The graph and the file say the same. A change made on disk arrives here by itself.</p>;
  }
}

export function FileDialog() {
  return files.value ? (
    <Dialog title={baseName(files.value.name)}>
      <div class="file-details">
        <code class="muted">{files.value.path}</code>
        <Details of={files.value} />
      </div>
    </Dialog>
  ) : null;
}
