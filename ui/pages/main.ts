// Conveniences for the library page, whose forms also work without them.

import { onDrop } from "./dropped";

function importOnPickOrDrop(picker: HTMLInputElement): void {
  const showVeil = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  picker.addEventListener("change", () => {
    if (picker.files?.length) picker.form?.requestSubmit();
  });
  // A picker that the Back button restores with its file would not report the same file being chosen again.
  window.addEventListener("pageshow", () => picker.form?.reset());
  onDrop(showVeil, (files) => {
    picker.files = files;
    picker.form?.requestSubmit();
  });
}

const picker = document.querySelector<HTMLInputElement>("#files");
if (picker) importOnPickOrDrop(picker);

for (const popup of document.querySelectorAll("[popover]")) {
  popup.addEventListener("toggle", () => popup.querySelector("input")?.select());
}
