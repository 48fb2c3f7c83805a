// Files that are picked or dropped into the editor become new graphs, or replace this one.
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onDrop, treeFilesOf } from "../../pages/dropped";
import { graphName, graphUrl, sender, sent, undo } from "../state/document";
import { attempt, tell } from "../state/toasts";
import { request } from "../sync/api";
import { closeDialog, Dialog, openDialog } from "../widgets/Dialog";
import type { Created } from "../wire.gen";

const MOST_LISTED = 6;

const offered = signal<File[]>([]);

function formOf(files: File[]): FormData {
  const form = new FormData();
  for (const file of files) form.append("files", file, file.name);
  return form;
}

function nameOf(files: File[]): string {
  return files.length === 1 ? (files[0]?.name ?? "") : `${files.length} files`;
}

export function pickFiles(what: "files" | "folder", take: (files: File[]) => void): void {
  const picker = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    accept: ".xml,.btproj,.json,.zip",
    webkitdirectory: what === "folder",
  });
  picker.onchange = () => take(what === "folder" ? treeFilesOf([...(picker.files ?? [])]) : [...(picker.files ?? [])]);
  picker.click();
}

export function offerImport(files: File[]): void {
  offered.value = files;
  if (files.length > 0) openDialog(ImportDialog);
  else tell({ text: "There is no .xml, .btproj or .json file in that folder. Choose another.", alarm: true });
}

async function replace(files: File[]): Promise<void> {
  await sent();
  await request("PUT", `${graphUrl}?${new URLSearchParams(sender())}`, formOf(files));
  closeDialog();
  tell({ text: `Replaced the graph with ${nameOf(files)}`, action: { label: "Undo", run: undo } });
}

export function replaceWith(files: File[]): Promise<boolean> {
  return attempt("replace the graph", replace(files));
}

async function openAsNew(files: File[]): Promise<void> {
  const { id, graphs } = await request<Created>("POST", "/api/graphs", formOf(files));
  location.assign(graphs ? "/" : `/graphs/${id}`);
}

function ImportDialog() {
  const files = offered.value;
  const isBusy = useSignal(false);
  const choice = (title: string, note: string, act: () => Promise<boolean>) => {
    const start = async () => {
      if (isBusy.value) return;
      isBusy.value = true;
      isBusy.value = await act();
    };
    return (
      <button type="button" class="import-choice" aria-busy={isBusy.value} onClick={start}>
        <strong>{title}</strong> <span class="muted">{note}</span>
      </button>
    );
  };
  useEffect(() => document.querySelector<HTMLElement>(".import-choice")?.focus(), []);
  return (
    <Dialog title={`Import ${nameOf(files)}`}>
      <div class="file-details">
        {files.length > 1 && (
          <p class="mono muted">
            {files
              .slice(0, MOST_LISTED)
              .map(({ name }) => name)
              .join(", ")}
            {files.length > MOST_LISTED && ` and ${files.length - MOST_LISTED} more`}
          </p>
        )}
        <div class="file-sides">
          {choice("Open as a new graph", `“${graphName.value}” stays as it is, in the library.`, () =>
            attempt("import", openAsNew(files)),
          )}
          {choice("Replace this graph", "One edit, which you can undo. Nodes that match keep running.", () =>
            replaceWith(files),
          )}
        </div>
      </div>
    </Dialog>
  );
}

/** Takes files that are dropped anywhere on the page, and says so while they are held over it. */
export function DropZone() {
  const isHeld = useSignal(false);
  useEffect(() => {
    const show = (shown: boolean) => {
      isHeld.value = shown;
    };
    onDrop(show, (files) => offerImport([...files]));
  }, []);
  return isHeld.value ? <div class="drop-zone">Drop XML, JSON, a folder or a zip to import</div> : null;
}
