import { expect, type Locator } from "@playwright/test";
import type { Editor } from "./editor";

/** Presses keys such as "Shift+A", and types what is in brackets, such as "[seq]". Answers with the keystrokes. */
export async function keys({ page }: Editor, ...steps: string[]): Promise<number> {
  let count = 0;
  for (const step of steps) {
    const text = /^\[(.*)\]$/.exec(step)?.[1];
    if (text === undefined) await page.keyboard.press(step.replace("Mod", "ControlOrMeta"));
    else await page.keyboard.type(text);
    count += text?.length ?? 1;
  }
  return count;
}

export async function selectCards(editor: Editor, ...labels: string[]): Promise<void> {
  for (const [index, label] of labels.entries()) await editor.card(label).click({ modifiers: index ? ["Shift"] : [] });
}

export async function chooseFromMenu(editor: Editor, on: Locator, item: string): Promise<void> {
  await on.click({ button: "right" });
  await editor.page.getByRole("menuitem", { name: item, exact: true }).click();
}

/** Checks that a gesture leads to a shape, as one revision, and that one undo brings back the very same graph. */
export async function expectOneStep(editor: Editor, shape: string, gesture: () => Promise<unknown>): Promise<void> {
  const read = async () => JSON.parse(await editor.api("GET", ""));
  await editor.saved();
  const before = await read();
  await gesture();
  await expect.poll(async () => (await read()).revision).toBe(before.revision + 1);
  await editor.expectShape(shape);
  await keys(editor, "Mod+Z");
  await expect.poll(() => editor.stored()).toEqual(before.graph);
}
