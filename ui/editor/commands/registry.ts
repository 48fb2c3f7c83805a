// Every action, with its keys. Buttons, the keyboard and the command list all go through here.
import { signal } from "@preact/signals";
import type { IconNode } from "lucide";
import { focusedPlace } from "../widgets/focus";

export interface Command {
  id: string;
  title: string;
  /** Such as "Mod+Shift+Z", where Mod is Ctrl or ⌘ and the last part is a KeyboardEvent.key. The first is shown. */
  keys?: string[];
  icon?: IconNode;
  /** Whether its keys with Mod work while a text field has the focus. They then work in a sheet too. */
  whileTyping?: boolean;
  /** Whether its keys work in a sheet, which otherwise keeps them from the nodes behind it. */
  inSheet?: boolean;
  /** Whether to leave this press of its key to the browser. */
  yields?(): boolean;
  /** May read signals, so that buttons follow it. */
  enabled?(): boolean;
  /** Tells the user why it is not enabled, where that is not plain to see. */
  explain?(): void;
  run(): void;
}

const registry = new Map<string, Command>();

const commandWith = (key: string) => allCommands().find(({ keys }) => keys?.includes(key));

export function register(commands: Command[]): void {
  for (const command of commands) {
    for (const key of command.keys ?? []) {
      const other = commandWith(key);
      if (other) throw new Error(`${key} is the key of both ${other.id} and ${command.id}`);
    }
    registry.set(command.id, command);
  }
}

export function allCommands(): Command[] {
  return [...registry.values()];
}

export function commandNamed(id: string): Command {
  const command = registry.get(id);
  if (!command) throw new Error(`there is no command ${id}`);
  return command;
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}

export const lastRun = signal<{ id: string } | undefined>(undefined);

export function runCommand(id: string): void {
  const command = commandNamed(id);
  if (isEnabled(command)) {
    lastRun.value = { id };
    command.run();
  } else {
    command.explain?.();
  }
}

/** Returns a key as this keyboard writes it. */
export function chordLabel(chord: string): string {
  const isApple = /Mac|iPad|iPhone/.test(navigator.userAgent);
  const modified = isApple ? chord.replace("Mod", "⌘").replace("Alt", "⌥") : chord.replace("Mod", "Ctrl");
  return modified.replace("Arrow", "").replace("ContextMenu", "Menu");
}

export function keyLabel({ keys }: Command): string {
  return chordLabel(keys?.[0] ?? "");
}

/** Whether keys pressed on an element go into text. */
export function takesText(target: Element): boolean {
  return target.matches("input:not([type=checkbox]), textarea, :read-write, [data-typing]");
}

export function isInSheet(): boolean {
  return focusedPlace().closest("dialog") !== null;
}

function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const isSymbol = /^[^a-z ]$/i.test(key); // Which symbols need Shift differs between keyboards.
  const name = key === " " ? "Space" : key.charAt(0).toUpperCase() + key.slice(1);
  const modifiers = [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shiftKey && !isSymbol && "Shift"];
  return [...modifiers, name].filter(Boolean).join("+");
}

export function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const chord = chordOf(event);
  const command = commandWith(chord);
  const target = event.target as Element;
  if (!command || target.closest("dialog:modal, [popover]") || command.yields?.()) return;
  const worksAnywhere = command.whileTyping && chord.startsWith("Mod");
  if (!worksAnywhere && (takesText(target) || (isInSheet() && !command.inSheet))) return;
  if (target.matches("select") && !chord.startsWith("Mod")) return;
  if (target.matches("button, a, input, summary") && (chord === "Enter" || chord === "Space")) return;
  event.preventDefault();
  runCommand(command.id);
}
