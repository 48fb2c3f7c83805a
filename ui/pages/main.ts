// Conveniences for the library page, whose forms also work without them.

import { droppedFiles } from "./dropped";

function importOnPickOrDrop(picker: HTMLInputElement): void {
  const showVeil = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  picker.addEventListener("change", () => {
    if (picker.files?.length) picker.form?.requestSubmit();
  });
  // A picker that the Back button restores with its file would not report the same file being chosen again.
  window.addEventListener("pageshow", () => picker.form?.reset());
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showVeil(true);
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) showVeil(false);
  });
  document.addEventListener("drop", async (event) => {
    showVeil(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    picker.files = await droppedFiles(event.dataTransfer);
    picker.form?.requestSubmit();
  });
}

const picker = document.querySelector<HTMLInputElement>("#files");
if (picker) importOnPickOrDrop(picker);

for (const popup of document.querySelectorAll("[popover]")) {
  popup.addEventListener("toggle", () => popup.querySelector("input")?.select());
}
