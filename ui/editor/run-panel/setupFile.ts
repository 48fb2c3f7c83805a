// A run's setup as the file that "graft run --setup" reads.
import { isContainer, parseJson, toJson } from "../model/value";
import { fetchSetup, replaceSetup } from "../run/control";
import { attempt } from "../state/toasts";
import { runName } from "../state/view";
import type { Setup } from "../wire.gen";

export async function exportSetup(): Promise<void> {
  const download = `${runName.value}.setup.json`;
  const setup = await fetchSetup();
  if (!setup) return;
  const href = URL.createObjectURL(new Blob([`${toJson(setup, 2)}\n`], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}

/** Unlike File.text, a FileReader goes by the byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

async function take(file: File): Promise<void> {
  const setup = parseJson<unknown>(await textOf(file));
  if (!isContainer(setup) || Array.isArray(setup))
    throw new Error("it holds no setup. Choose a file that was exported here.");
  replaceSetup(setup as Setup, `Imported ${file.name}`);
}

export function importSetup(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.onchange = () => input.files?.[0] && attempt(`import ${input.files[0].name}`, take(input.files[0]));
  input.click();
}
