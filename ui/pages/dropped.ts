const treeFile = /\.(xml|btproj|json)$/i;

/** Listens for files that are dropped on the page, and says when some are held over it. */
export function onDrop(showHeld: (held: boolean) => void, take: (files: FileList) => void): void {
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showHeld(true);
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) showHeld(false);
  });
  // It captures, as a text editor under the pointer would take the file for text.
  const drop = async (event: DragEvent) => {
    showHeld(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(await droppedFiles(event.dataTransfer));
  };
  document.addEventListener("drop", drop, { capture: true });
}

/** The files of a picked folder that may hold trees, named by their paths. */
export function treeFilesOf(folder: File[]): File[] {
  return folder
    .filter(({ webkitRelativePath: path }) => treeFile.test(path) && !path.includes("/."))
    .map((file) => new File([file], file.webkitRelativePath));
}

/** The files of a drop. Those of a folder that may hold trees are named by their paths, which includes need. */
async function droppedFiles(drop: DataTransfer): Promise<FileList> {
  // A drop's items can be read only until its handler first waits.
  const items = [...drop.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = new DataTransfer();
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await addFolder(found, entry as FileSystemDirectoryEntry);
    else if (file) found.items.add(file);
  }
  return found.files;
}

async function addFolder(found: DataTransfer, folder: FileSystemDirectoryEntry): Promise<void> {
  for (const entry of await entriesOf(folder)) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory) {
      await addFolder(found, entry as FileSystemDirectoryEntry);
    } else if (treeFile.test(entry.name)) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      found.items.add(new File([file], entry.fullPath.slice(1)));
    }
  }
}

/** A reader gives a folder's entries in batches, and then an empty one. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries.sort((a, b) => a.name.localeCompare(b.name));
    entries.push(...batch);
  }
}
