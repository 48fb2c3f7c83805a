import { Redo2, Trash2, Undo2 } from "lucide";
import { changeNode, remove, reorder } from "../model/edits";
import { graph, loaded, nextRedo, nextUndo, redo, undo } from "../state/document";
import { leftTab, perform, rightTab, scene, selected, selection } from "../state/view";
import type { Command } from "./registry";

const hasSelection = () => selected.value !== undefined;

/** Focuses a field once the panel that holds it has been rendered, which Preact does in a microtask. */
function focusSoon(id: string): void {
  queueMicrotask(() => {
    const field = document.getElementById(id) as HTMLInputElement | null;
    field?.focus();
    field?.select();
  });
}

function move(id: string, title: string, key: string, step: -1 | 1): Command {
  const run = () => perform(reorder(scene.value, selected.value as string, step));
  return { id, title, keys: [key], enabled: hasSelection, run };
}

export const editingCommands: Command[] = [
  {
    id: "add",
    title: "Add a node",
    keys: ["A"],
    enabled: () => loaded.value,
    run() {
      leftTab.value = "Nodes";
      focusSoon("palette-search");
    },
  },
  {
    id: "rename",
    title: "Rename the node",
    keys: ["F2"],
    enabled: hasSelection,
    run() {
      rightTab.value = "Inspector";
      focusSoon("node-name");
    },
  },
  {
    id: "delete",
    title: "Delete",
    keys: ["Delete", "Backspace"],
    icon: Trash2,
    enabled: hasSelection,
    run: () => perform(remove(graph.value, selection.value), true),
  },
  {
    id: "disable",
    title: "Disable or enable the node",
    keys: ["D"],
    enabled: hasSelection,
    run() {
      const id = selected.value as string;
      const disabled = !graph.value.nodes[id]?.disabled;
      perform(changeNode(graph.value, id, { disabled }, disabled ? "Disable" : "Enable"));
    },
  },
  move("move-earlier", "Move the node earlier", "Alt+ArrowUp", -1),
  move("move-later", "Move the node later", "Alt+ArrowDown", 1),
  { id: "undo", title: "Undo", keys: ["Mod+Z"], icon: Undo2, enabled: () => Boolean(nextUndo.value), run: undo },
  {
    id: "redo",
    title: "Redo",
    keys: ["Mod+Shift+Z", "Mod+Y"],
    icon: Redo2,
    enabled: () => Boolean(nextRedo.value),
    run: redo,
  },
];
